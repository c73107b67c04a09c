// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/logsource.h"
#include "core/result.h"

#include <memory>

namespace tracefold {

/// A regular file, read in place with pread(): a mapping would crash when the file is truncated.
class FileSource : public LogSource
{
public:
    [[nodiscard]] static Result<std::shared_ptr<FileSource>> open(const QString& path);
    ~FileSource() override;
    Q_DISABLE_COPY_MOVE(FileSource)

    [[nodiscard]] std::size_t read(ByteOffset from, std::span<char> into) const override;
    [[nodiscard]] ByteOffset size() const override { return m_size; }
    [[nodiscard]] SourceInfo info() const override;

private:
    FileSource(QString path, int descriptor);

    QString m_path;
    int m_descriptor;
    ByteOffset m_size;
};

} // namespace tracefold

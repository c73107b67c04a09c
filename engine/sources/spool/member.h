// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/filewatch.h"
#include "core/result.h"

#include <filesystem>
#include <string>

namespace tracefold {

/// A text file of a folder or an archive, as it was written: nothing is decoded. It holds no file open.
struct Member
{
    /// From the folder or the archive on. Only a label.
    QString name;
    /// The encoding that the user chose or its start shows; empty if its text must tell.
    QString encoding;
    std::int64_t size = 0;

    /// Where it lies on disk, and what it held. Empty if it had to be unpacked.
    std::filesystem::path path;
    std::optional<FileWatch> watch;
    /// Otherwise it lies in here.
    std::shared_ptr<const LogSource> unpacked;
    ByteOffset offset;
    /// It is all of that source, which may grow.
    bool grows = false;

    /// Up to \a count bytes that lie before size; fewer if it has shrunk. The error is only the reason.
    [[nodiscard]] Result<std::string> read(std::int64_t from, std::int64_t count) const;
    /// Brings size up to date if it has grown. The first call learns which file the path leads to.
    SourceChange refresh();
};

/// The \a name of a file in an archive as a relative path that cannot lead out of it.
[[nodiscard]] QString pathInArchive(const QString& name);

/// Whether the \a name leaves no doubt that the file is a log, so that something is missing if it cannot be read.
[[nodiscard]] bool namesLog(const QString& name);

} // namespace tracefold

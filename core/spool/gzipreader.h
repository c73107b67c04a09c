// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/logsource.h"

#include <string>
#include <zlib.h>

namespace tracefold {

/// Inflates a gzip file up to its end or its damage. libarchive drops the last 64 KiB before damage, and the end of a
/// log that was cut short is the part that matters.
class GzipReader
{
public:
    static constexpr std::string_view Magic = "\x1f\x8b";

    /// \a packed must outlive it.
    explicit GzipReader(const LogSource& packed);
    ~GzipReader();
    Q_DISABLE_COPY_MOVE(GzipReader)

    /// Returns the number of bytes, which is 0 at the end.
    [[nodiscard]] std::size_t read(std::span<char> into);
    [[nodiscard]] bool damaged() const { return m_damaged; }

private:
    const LogSource& m_packed;
    ByteOffset m_at;
    std::string m_input;
    z_stream m_stream = {};
    bool m_ended = false;
    bool m_damaged = false;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <string_view>
#include <vector>

namespace tracefold {

/// Counts the newlines before each 64 KiB block: 1.25 MiB for a 10 GiB log, however short its lines.
/// Append-only. A LineReader turns it into lines.
class LineIndex
{
public:
    static constexpr std::int64_t BlockSize = std::int64_t{64} << 10;

    /// Where to start reading for a line: it begins after \a newlinesToSkip more newlines.
    struct Start
    {
        ByteOffset offset;
        std::int64_t newlinesToSkip = 0;
    };

    /// Bytes that lie in one block, counted.
    struct Piece
    {
        std::int64_t size = 0;
        std::int64_t newlines = 0;
        bool endsInsideLine = false;
    };

    /// The slow half of appending \a bytes at \a offset, which any thread may do ahead of time.
    [[nodiscard]] static std::vector<Piece> count(ByteOffset offset, std::string_view bytes);
    /// Both add the bytes that follow those seen so far.
    void append(const std::vector<Piece>& pieces);
    void append(std::string_view bytes) { append(count(m_size, bytes)); }

    [[nodiscard]] ByteOffset size() const { return m_size; }
    /// An unfinished last line counts; a final newline starts no new line.
    [[nodiscard]] std::int64_t lineCount() const { return m_newlines + (m_endsInsideLine ? 1 : 0); }
    /// O(log n).
    [[nodiscard]] Start startOf(LineNumber line) const;

private:
    std::vector<std::int64_t> m_newlinesBefore;
    std::int64_t m_newlines = 0;
    ByteOffset m_size;
    bool m_endsInsideLine = false;
};

} // namespace tracefold

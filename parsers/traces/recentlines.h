// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/storedline.h"

#include <span>
#include <vector>

namespace tracefold {

/// Copies of the latest lines that no open trace took. Once warm, it allocates nothing.
/// Every answer depends only on the lines within reach of the line that is asked about.
class RecentLines
{
public:
    /// \a reach is in lines of the file.
    explicit RecentLines(std::int64_t reach);

    void add(const LogLine& line);
    /// A trace of \a stream turned out to hold \a range. Lines without a stream count as any stream's.
    void claim(std::string_view stream, LineRange range);
    /// The unclaimed lines of \a line's stream, oldest first. Valid until the next call of any function.
    /// A record may have a prefix on its first line only, so a line without one gets that first line too.
    [[nodiscard]] std::span<const LogLine> before(const LogLine& line);

private:
    struct Entry
    {
        StoredLine line;
        bool claimed = false;
    };

    /// 0 is the latest.
    [[nodiscard]] Entry& at(std::size_t age);

    std::int64_t m_reach;
    std::vector<Entry> m_ring;
    std::size_t m_added = 0;
    std::vector<LogLine> m_answer;
};

} // namespace tracefold

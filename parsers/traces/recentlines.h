// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/storedline.h"

#include <span>
#include <vector>

namespace tracefold {

/// Where a line is in the log.
struct LinePlace
{
    /// See LineNotes.
    int series = 0;
    /// Tells it from every other line, even from one that was in the same line of the file.
    std::uint64_t id = 0;
};

/// Copies of the latest lines that no open trace took for itself alone. Once warm, it allocates nothing.
/// Every answer depends only on the lines within reach of the line that is asked about.
class RecentLines
{
public:
    /// \a reach is in lines of the file.
    explicit RecentLines(std::int64_t reach);

    void add(const LogLine& line, LinePlace place);
    /// A trace of \a stream turned out to hold \a range. Lines without a stream count as any stream's.
    void claim(int series, std::string_view stream, LineRange range);
    /// The unclaimed lines of \a line's stream, oldest first. Valid until the next call of any function.
    /// A record may have a prefix on its first line only, so a line without one gets that first line too.
    [[nodiscard]] std::span<const LogLine> before(const LogLine& line, int series);
    /// A hash of all that bears on the answers from line \a now on.
    [[nodiscard]] std::uint64_t state(LineNumber now) const;

private:
    struct Entry
    {
        StoredLine line;
        LinePlace place;
        bool claimed = false;
    };

    /// 0 is the latest.
    [[nodiscard]] Entry& at(std::size_t age);
    [[nodiscard]] const Entry& at(std::size_t age) const;
    [[nodiscard]] std::size_t countInReach(LineNumber now) const;

    std::int64_t m_reach;
    std::vector<Entry> m_ring;
    std::size_t m_added = 0;
    std::vector<LogLine> m_answer;
};

} // namespace tracefold

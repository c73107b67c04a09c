// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/recentlines.h"

#include "core/bytes.h"
#include "core/text.h"

#include <algorithm>

namespace tracefold {
namespace {

// One line of the file may hold many.
constexpr std::size_t Capacity = 128;
// A stream that printed this recently is alive, so a prefixed line in between is another stream's.
constexpr std::int64_t LiveStreamLines = 8;

} // namespace

RecentLines::RecentLines(std::int64_t reach)
    : m_reach(reach)
    , m_ring(Capacity)
{
}

RecentLines::Entry& RecentLines::at(std::size_t age)
{
    return m_ring[(m_added - 1 - age) % Capacity];
}

const RecentLines::Entry& RecentLines::at(std::size_t age) const
{
    return m_ring[(m_added - 1 - age) % Capacity];
}

std::size_t RecentLines::countInReach(LineNumber now) const
{
    std::size_t count = 0;
    while (count < std::min(m_added, Capacity) && now - at(count).line.lines().begin <= m_reach)
        ++count;
    return count;
}

void RecentLines::add(const LogLine& line, LinePlace place)
{
    ++m_added;
    Entry& entry = at(0);
    entry.line.assign(line);
    entry.place = place;
    entry.claimed = false;
}

void RecentLines::claim(int series, std::string_view stream, LineRange range)
{
    for (std::size_t age = 0; age < std::min(m_added, Capacity) && at(age).line.lines().begin >= range.begin; ++age) {
        Entry& entry = at(age);
        if (entry.line.lines().begin < range.end && entry.place.series == series
            && (entry.line.stream().empty() || entry.line.stream() == stream))
            entry.claimed = true;
    }
}

std::span<const LogLine> RecentLines::before(const LogLine& line, int series)
{
    const auto isFree = [series](const Entry& entry) { return !entry.claimed && entry.place.series == series; };
    m_answer.clear();
    for (std::size_t age = countInReach(line.number); age-- > 0;) {
        if (const Entry& entry = at(age); isFree(entry) && entry.line.stream() == line.stream)
            m_answer.push_back(entry.line.view());
    }

    if (line.stream.empty() && m_added > 0 && isFree(at(0)) && !at(0).line.stream().empty()
        && at(0).line.lines().end >= line.number) {
        const bool alive = std::ranges::any_of(m_answer, [&](const LogLine& own) {
            return line.number - own.number <= LiveStreamLines && !trimmed(own.text).empty();
        });
        if (!alive)
            m_answer.push_back(at(0).line.view());
    }
    return m_answer;
}

std::uint64_t RecentLines::state(LineNumber now) const
{
    std::uint64_t state = 0;
    for (std::size_t age = countInReach(now); age-- > 0;)
        state = mixed(state + (at(age).claimed ? 1 : 0), at(age).place.id);
    return state;
}

} // namespace tracefold

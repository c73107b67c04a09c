// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/linelist.h"

#include <algorithm>

namespace tracefold {

void appendLines(LineList& list, LineRange range)
{
    if (range.empty())
        return;
    if (!list.empty() && range.begin <= list.back().end)
        list.back().end = std::max(list.back().end, range.end);
    else
        list.push_back(range);
}

void appendLines(LineList& list, const LineList& from, LineRange window)
{
    auto range = std::ranges::upper_bound(from, window.begin, {}, &LineRange::end);
    for (; range != from.end() && range->begin < window.end; ++range)
        appendLines(list, {std::max(range->begin, window.begin), std::min(range->end, window.end)});
}

LineList unitedLines(const LineList& one, const LineList& other)
{
    LineList all(one.size() + other.size());
    std::ranges::merge(one, other, all.begin(), {}, &LineRange::begin, &LineRange::begin);
    LineList united;
    for (const LineRange range : all)
        appendLines(united, range);
    return united;
}

void removeLines(LineList& list, LineRange range)
{
    const auto first = std::ranges::upper_bound(list, range.begin, {}, &LineRange::end);
    const auto last = std::ranges::lower_bound(list, range.end, {}, &LineRange::begin);
    if (range.empty() || first >= last)
        return;
    LineList rest;
    appendLines(rest, {first->begin, range.begin});
    appendLines(rest, {range.end, (last - 1)->end});
    list.insert(list.erase(first, last), rest.begin(), rest.end());
}

bool holdsLine(const LineList& list, LineNumber line)
{
    const auto range = std::ranges::upper_bound(list, line, {}, &LineRange::end);
    return range != list.end() && range->contains(line);
}

std::int64_t countLines(const LineList& list)
{
    std::int64_t count = 0;
    for (const LineRange range : list)
        count += range.size();
    return count;
}

} // namespace tracefold

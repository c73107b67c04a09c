// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/compare/alignment.h"

#include <algorithm>
#include <iterator>
#include <limits>

namespace tracefold {
namespace {

using Side = LineNumber LinePair::*;

/// The longest chain whose good lines rise, by patience sorting.
std::vector<LinePair> longestChain(std::span<const LinePair> matches)
{
    constexpr std::size_t None = std::numeric_limits<std::size_t>::max();
    // For each length, the match that ends the chain of that length with the lowest good line.
    std::vector<std::size_t> ends;
    std::vector<std::size_t> before(matches.size());
    for (std::size_t at = 0; at < matches.size(); ++at) {
        const auto place = std::ranges::lower_bound(ends, matches[at].goodLine, {},
                                                    [matches](std::size_t end) { return matches[end].goodLine; });
        before[at] = place == ends.begin() ? None : place[-1];
        if (place == ends.end())
            ends.push_back(at);
        else if (matches[*place].goodLine != matches[at].goodLine)
            *place = at;
    }
    std::vector<LinePair> chain;
    for (std::size_t at = ends.empty() ? None : ends.back(); at != None; at = before[at])
        chain.push_back(matches[at]);
    std::ranges::reverse(chain);
    return chain;
}

LineNumber across(const std::vector<LinePair>& anchors, LineNumber line, Side from, Side to)
{
    if (anchors.empty())
        return {};
    const auto next
        = std::clamp(std::ranges::upper_bound(anchors, line, {}, from), anchors.begin() + 1, anchors.end() - 1);
    const LinePair& previous = next[-1];
    const LineNumber inStep = std::min(previous.*to + (line - previous.*from), (*next).*to);
    return std::max(std::min(inStep, anchors.back().*to - 1), anchors.front().*to + 1);
}

} // namespace

Alignment::Alignment(std::span<const LinePair> sure, std::span<const LinePair> likely, LineRange lines,
                     LineRange goodLines)
{
    const std::vector<LinePair> frame = longestChain(sure);
    std::vector<LinePair> fitting;
    std::ranges::copy_if(likely, std::back_inserter(fitting), [&frame](LinePair match) {
        const auto next = std::ranges::upper_bound(frame, match.line, {}, &LinePair::line);
        return (next == frame.end() || match.goodLine < next->goodLine)
            && (next == frame.begin() || next[-1].goodLine < match.goodLine);
    });
    std::vector<LinePair> chain;
    std::ranges::merge(frame, longestChain(fitting), std::back_inserter(chain), {}, &LinePair::line, &LinePair::line);

    m_anchors.push_back({lines.begin - 1, goodLines.begin - 1});
    for (const LinePair match : chain) {
        const LinePair last = m_anchors.back();
        if (match.line > last.line && match.line - last.line != match.goodLine - last.goodLine)
            m_anchors.push_back(match);
    }
    m_anchors.push_back({lines.end, goodLines.end});
}

LineNumber Alignment::goodLineFor(LineNumber line) const
{
    return across(m_anchors, line, &LinePair::line, &LinePair::goodLine);
}

LineNumber Alignment::lineFor(LineNumber goodLine) const
{
    return across(m_anchors, goodLine, &LinePair::goodLine, &LinePair::line);
}

} // namespace tracefold

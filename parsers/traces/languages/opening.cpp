// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/languages/opening.h"

#include "core/pattern.h"
#include "core/text.h"

#include <algorithm>

namespace tracefold {
namespace {

// How far above a mention or a cause a proper header is still believed to be the same trace's.
constexpr std::size_t HeaderReach = 12;

std::size_t firstFrameIn(std::span<const LogLine> before, Opening (*classify)(std::string_view))
{
    std::size_t first = before.size();
    for (std::size_t at = first; at-- > 0;) {
        const std::string_view text = trimmed(before[at].body);
        if (text.empty())
            continue;
        if (classify(text) != Opening::Frame)
            break;
        first = at;
    }
    return first;
}

} // namespace

std::span<const LogLine> openingOf(const LogLine& frame, std::span<const LogLine> before,
                                   Opening (*classify)(std::string_view))
{
    const std::size_t firstFrame = firstFrameIn(before, classify);
    std::optional<std::size_t> best;
    bool mentioned = false;
    for (std::size_t at = firstFrame; at-- > 0;) {
        if (best && *best - at > HeaderReach)
            break;
        const LogLine& line = before[at];
        // Some loggers, such as logcat, give every line of a record its header.
        if (frame.hasHeader() && line.level != frame.level)
            break;
        const Opening opening = classify(trimmed(line.body));
        if (opening == Opening::Header)
            return before.subspan(at);
        if (opening == Opening::Frame)
            break;
        if (opening == Opening::Cause || (opening == Opening::Mention && !mentioned)) {
            best = at;
            mentioned = opening == Opening::Mention;
        }
        // A message's own line may start with "ERROR: ", but not with the time. A prefix's time does not count.
        const std::string_view header = line.text.substr(0, line.text.size() - line.body.size());
        if (line.time && std::ranges::any_of(header, isDigit) && !frame.hasHeader())
            break;
    }
    if (best)
        return before.subspan(*best);
    const bool described = firstFrame > 0 && std::ranges::any_of(before[firstFrame - 1].body, isLetter);
    return before.subspan(described ? firstFrame - 1 : firstFrame);
}

std::span<const LogLine> fromLast(std::span<const LogLine> before, const Pattern& pattern, int reach)
{
    for (std::size_t at = before.size(); at-- > 0 && reach >= 0;) {
        const std::string_view text = trimmed(before[at].body);
        if (text.empty())
            continue;
        if (pattern.matches(text))
            return before.subspan(at);
        --reach;
    }
    return {};
}

} // namespace tracefold

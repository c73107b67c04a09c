// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/metrics/metricpattern.h"

#include "core/text.h"
#include "parsers/metrics/quantity.h"

#include <cmath>

namespace tracefold {
namespace {

std::optional<double> numberIn(std::string_view text)
{
    text = trimmed(text);
    const std::size_t size = numberSize(text);
    return size > 0 ? std::optional(numberValue(text.substr(0, size))) : std::nullopt;
}

} // namespace

std::optional<MetricPattern::Reading> MetricPattern::read(std::string_view text) const
{
    const Match match = pattern.match(text);
    if (!match)
        return std::nullopt;
    const std::string_view step = match.named("step");
    std::string_view number = match.named("value");
    for (int group = 1; group < Match::MaxGroups && number.empty(); ++group) {
        if (match[group].data() != step.data())
            number = match[group];
    }
    const auto value = numberIn(number.empty() ? match[0] : number);
    if (!value)
        return std::nullopt;
    const auto count = numberIn(step);
    return Reading{*value, count && std::isfinite(*count) && *count >= 0 ? count : std::nullopt};
}

} // namespace tracefold

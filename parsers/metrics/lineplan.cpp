// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/metrics/lineplan.h"

#include "core/text.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/lines/timestamp.h"
#include "parsers/metrics/metricrows.h"

#include <algorithm>
#include <functional>

namespace tracefold {
namespace {

std::optional<TextSpan> placeOf(std::string_view part, std::string_view line)
{
    const std::less_equal<const char*> notAfter;
    if (!notAfter(line.data(), part.data()) || !notAfter(part.data() + part.size(), line.data() + line.size()))
        return std::nullopt;
    const auto begin = static_cast<std::size_t>(part.data() - line.data());
    return TextSpan::between(begin, begin + part.size());
}

bool findClock(LinePlan& plan, std::string_view line, std::int64_t time, Calendar calendar)
{
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool startsNumber = isDigit(line[at]) && (at == 0 || !isDigit(line[at - 1]));
        const bool startsWord = line[at] >= 'A' && line[at] <= 'Z';
        if (!startsNumber && !startsWord)
            continue;
        for (const auto& [clock, found] :
             {std::pair{LinePlan::Clock::Timestamp, scanTimestamp(line.substr(at), calendar)},
              {LinePlan::Clock::Epoch, scanEpoch(line.substr(at))}}) {
            if (found.size > 0 && found.milliseconds == time) {
                plan.clock = clock;
                plan.time = TextSpan::between(at, at + found.size);
                return true;
            }
        }
    }
    return false;
}

void findNamingDigits(LinePlan& plan, std::string_view line)
{
    const auto add = [&](TextSpan span) {
        for (std::uint32_t at = span.begin; at < span.end(); ++at) {
            if (isDigit(line[at]) || line.substr(at).starts_with("a1"))
                plan.namingDigits.push_back(at);
        }
    };
    add(plan.stream);
    for (const MetricField& field : plan.found.fields) {
        if (field.role == NumberRole::Value || field.role == NumberRole::Rank)
            add(field.role == NumberRole::Rank ? field.number : field.name);
    }
    plan.naming = layoutKeyOf(plan.found, line, plan.stream.in(line));
}

} // namespace

LinePlan planFor(std::string_view ones, LineDecoder& decoder)
{
    const std::span<const LogLine> decoded = decoder.decodeAlone(ones);
    if (decoded.size() != 1)
        return {.usable = false};
    const LogLine& only = decoded.front();
    const auto record = recordStart(ones, decoded);
    const auto body = record ? TextSpan::between(*record, ones.size()) : placeOf(only.body, ones);
    const auto stream = only.stream.empty() ? TextSpan() : placeOf(only.stream, ones);
    if (!body)
        return {.usable = false};
    LinePlan plan;
    findMetricFields(ones.substr(0, body->end()), body->begin, plan.found);
    if (plan.found.fields.empty())
        return plan;
    if (!stream || (only.time && !findClock(plan, ones, *only.time, decoder.calendar())))
        return {.usable = false};
    plan.stream = *stream;
    findNamingDigits(plan, ones);
    return plan;
}

std::optional<std::size_t> recordStart(std::string_view line, std::span<const LogLine> decoded)
{
    // The states of a bar inside a record are better read one by one.
    if (decoded.empty() || !line.ends_with('}') || placeOf(decoded.front().text, line) || contains(line, "\\r")
        || contains(line, "\r"))
        return std::nullopt;
    const std::size_t start = line.find("{\"");
    return start == std::string_view::npos ? std::nullopt : std::optional(start);
}

} // namespace tracefold

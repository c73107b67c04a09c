// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/metrics/metricrows.h"

#include "core/bytes.h"

namespace tracefold {
namespace {

bool isDoubtful(const MetricField& field)
{
    return field.kind == MetricKind::Other && (field.whole || field.tie != Tie::Assigned);
}

MetricColumn columnOf(const MetricField& field, std::string_view line, bool bar)
{
    const std::string_view unit = field.unit.in(line);
    if (field.name.size > 0)
        return {std::string(field.name.in(line)), std::string(unit), field.kind, false, isDoubtful(field)};
    const std::string above(unit.substr(0, unit.find('/')));
    const std::string below(unit.substr(above.size() + 1));
    if (unitNamed(above).dimension != Dimension::Time)
        return {.name = std::string(unit), .kind = MetricKind::Rate};
    if (bar && above == "s")
        return {.name = below + "/s", .kind = MetricKind::Rate, .reciprocal = true};
    return {"time/" + below, above, MetricKind::Duration};
}

} // namespace

MetricLayout layoutOf(const MetricFields& found, std::string_view line, std::string_view stream)
{
    MetricLayout layout{.key = layoutKeyOf(found, line, stream), .stream = std::string(stream), .bar = found.bar};
    for (const MetricField& field : found.fields) {
        if (field.role == NumberRole::Value)
            layout.columns.push_back(columnOf(field, line, found.bar));
        else if (field.role == NumberRole::Rank && stream.empty())
            layout.stream = "rank" + std::string(field.number.in(line));
    }
    return layout;
}

std::uint64_t layoutKeyOf(const MetricFields& found, std::string_view line, std::string_view stream)
{
    std::uint64_t key = mixed(hashOf(stream), found.bar ? 1 : 0);
    for (const MetricField& field : found.fields) {
        if (field.role == NumberRole::Value) {
            key = mixed(mixed(key, hashOf(field.name.in(line))), hashOf(field.unit.in(line)));
            key = mixed(key, isDoubtful(field) ? 1 : 0);
        } else if (field.role == NumberRole::Rank) {
            key = mixed(key, hashOf(field.number.in(line)));
        }
    }
    return key;
}

} // namespace tracefold

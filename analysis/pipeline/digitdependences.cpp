// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/digitdependences.h"

#include "core/bytes.h"

#include <algorithm>

namespace tracefold {
namespace {

constexpr std::size_t Recent = 32;

} // namespace

std::optional<DigitDependences::Id> DigitDependences::find(std::string_view raw, const LineReading& reading,
                                                           bool search)
{
    std::string buffer;
    const std::string_view shape = withDigitsZeroed(raw, buffer);
    DigitProbe probe(raw, reading);
    for (std::size_t id = m_all.size() - 1; id != None && id + Recent >= m_all.size(); --id) {
        if (shape.starts_with(m_all[id].start) && probe.dependsOnlyOn(m_all[id].numbers))
            return static_cast<Id>(id);
    }
    if (probe.dependsOnlyOn({}))
        return None;
    if (!search)
        return std::nullopt;

    Dependence& found = m_all.emplace_back(Dependence{.numbers = probe.significantNumbers()});
    for (const NumberField& number : found.numbers) {
        found.start = shape.substr(0, number.end() + 1);
        if (number.hasRange())
            found.ranged.push_back(number);
        for (std::uint16_t at = number.begin; !number.hasRange() && at < number.end(); ++at)
            found.exact.push_back(at);
    }
    return static_cast<Id>(m_all.size() - 1);
}

std::uint64_t DigitDependences::variantOf(std::string_view raw, Id id) const
{
    const Dependence& dependence = m_all[id];
    std::uint64_t variant = 0;
    const auto add
        = [&variant](int value) { variant = (variant + static_cast<std::uint64_t>(value)) * 0x100000001b3U; };
    const auto valueOf
        = [raw](const NumberField& number) { return 10 * (raw[number.begin] - '0') + raw[number.begin + 1] - '0'; };
    const auto inRange = [&](const NumberField& number) {
        return valueOf(number) >= number.lowest && valueOf(number) <= number.highest;
    };
    for (const std::uint16_t at : dependence.exact)
        add(raw[at]);
    if (std::ranges::all_of(dependence.ranged, inRange))
        return variant;
    // Whether a 31st is valid may depend on the month; minutes and seconds are valid on any day.
    for (const NumberField& number : dependence.ranged)
        add(number.highest == 59 && inRange(number) ? 1 : 2 + valueOf(number));
    return variant;
}

void DigitDependences::forgetOld()
{
    if (m_all.size() > Recent + 1)
        m_all.erase(m_all.begin() + 1, m_all.end() - Recent);
}

} // namespace tracefold

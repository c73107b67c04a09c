// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/digitprobe.h"

#include "core/text.h"

#include <algorithm>
#include <array>

namespace tracefold {

DigitProbe::DigitProbe(std::string_view raw, const LineReading& reading)
    : m_raw(raw)
    , m_reading(reading)
    , m_expected(reading(raw))
{
    for (std::size_t at = 0; at < raw.size(); ++at) {
        if (!isDigit(raw[at]))
            continue;
        if (at == 0 || !isDigit(raw[at - 1]))
            m_numbers.push_back({.begin = static_cast<std::uint16_t>(at)});
        ++m_numbers.back().size;
    }
}

std::vector<NumberField> DigitProbe::significantNumbers()
{
    std::vector<NumberField> found;
    search(m_numbers, found);
    for (NumberField& field : found) {
        if (field.size == 2)
            findRange(field);
    }
    return found;
}

bool DigitProbe::dependsOnlyOn(const std::vector<NumberField>& fields)
{
    std::vector<NumberField> others;
    const auto extent = [](const NumberField& field) { return std::pair(field.begin, field.size); };
    std::ranges::set_difference(m_numbers, fields, std::back_inserter(others), {}, extent, extent);
    return !matter(others);
}

/// Tries round numbers, as levels and statuses are, and two that are not.
bool DigitProbe::matter(const std::vector<NumberField>& numbers)
{
    if (numbers.empty())
        return false;
    std::string variant(m_raw);
    for (const std::string_view digits : {"99", "11", "00", "10", "20", "30", "40", "50", "60", "70", "80", "90"}) {
        for (const NumberField& number : numbers) {
            std::fill_n(variant.begin() + number.begin, number.size, digits[1]);
            variant[number.begin] = digits[0];
        }
        if (m_reading(variant) != m_expected)
            return true;
    }
    return false;
}

/// Halves the suspects, unless they only matter together.
bool DigitProbe::search(const std::vector<NumberField>& suspects, std::vector<NumberField>& found)
{
    if (!matter(suspects))
        return false;
    const auto middle = suspects.begin() + std::ssize(suspects) / 2;
    const bool inFirstHalf = suspects.size() > 1 && search({suspects.begin(), middle}, found);
    const bool inSecondHalf = suspects.size() > 1 && search({middle, suspects.end()}, found);
    if (!inFirstHalf && !inSecondHalf)
        found.insert(found.end(), suspects.begin(), suspects.end());
    return true;
}

/// The parts of a time matter only in that they must be valid.
void DigitProbe::findRange(NumberField& field)
{
    // Minutes and seconds; the days that every month has; hours; months.
    constexpr std::array<std::pair<std::uint8_t, std::uint8_t>, 4> Ranges{{{0, 59}, {1, 28}, {0, 23}, {1, 12}}};
    std::string variant(m_raw);
    const auto decodesAlike = [&](int value) {
        variant[field.begin] = static_cast<char>('0' + value / 10);
        variant[field.begin + 1] = static_cast<char>('0' + value % 10);
        return m_reading(variant) == m_expected;
    };
    for (const auto& [lowest, highest] : Ranges) {
        int value = highest;
        while (value >= lowest && decodesAlike(value))
            --value;
        if (value < lowest) {
            field.lowest = lowest;
            field.highest = highest;
            return;
        }
    }
}

} // namespace tracefold

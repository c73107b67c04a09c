// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/digitprobe.h"

#include "core/bytes.h"
#include "core/text.h"
#include "parsers/lines/linedecoder.h"

#include <algorithm>
#include <array>

namespace tracefold {

DigitProbe::DigitProbe(std::string_view raw, LineDecoder& decoder)
    : m_raw(raw)
    , m_decoder(decoder)
    , m_expected(decodingOf(raw))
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
    std::ranges::set_difference(m_numbers, fields, std::back_inserter(others), {}, &NumberField::begin,
                                &NumberField::begin);
    return !matter(others);
}

/// All that the scan takes from a decoding, apart from the text's digits.
std::uint64_t DigitProbe::decodingOf(std::string_view raw)
{
    std::uint64_t hash = 0;
    for (const LogLine& line : m_decoder.decode({}, raw)) {
        hash = mixed(mixed(hash, static_cast<std::uint64_t>(line.level)), hashOf(line.stream));
        hash = mixed(mixed(hash, line.body.size()), hashOf(withDigitsZeroed(line.text, m_buffer)));
    }
    return hash;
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
        if (decodingOf(variant) != m_expected)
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
        return decodingOf(variant) == m_expected;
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

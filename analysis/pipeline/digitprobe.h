// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tracefold {

/// Decodes a line, and returns a hash of all that is wanted of the result.
using LineReading = std::function<std::uint64_t(std::string_view)>;

/// A run of digits in a line.
struct NumberField
{
    std::uint16_t begin = 0;
    std::uint16_t size = 0;
    /// For two digits of a date or time: the values that are all decoded alike. Otherwise, each value counts.
    std::uint8_t lowest = 1;
    std::uint8_t highest = 0;

    [[nodiscard]] bool hasRange() const { return lowest <= highest; }
    [[nodiscard]] std::size_t end() const { return std::size_t{begin} + size; }
};

/// Finds the numbers of a line that bear on how it is decoded, such as a rank or a numeric level, by decoding
/// variants of the line. So it needs to know nothing of the formats, which users may add to.
class DigitProbe
{
public:
    /// \a raw is shorter than 64 KiB. Both outlive the probe.
    DigitProbe(std::string_view raw, const LineReading& reading);

    /// In order. It costs up to a few hundred decodings.
    [[nodiscard]] std::vector<NumberField> significantNumbers();
    /// Whether no number but \a fields is significant. It costs twelve decodings.
    [[nodiscard]] bool dependsOnlyOn(const std::vector<NumberField>& fields);

private:
    [[nodiscard]] bool matter(const std::vector<NumberField>& numbers);
    bool search(const std::vector<NumberField>& suspects, std::vector<NumberField>& found);
    void findRange(NumberField& field);

    std::string_view m_raw;
    const LineReading& m_reading;
    std::uint64_t m_expected;
    std::vector<NumberField> m_numbers;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/bytes.h"

#include <cstdint>
#include <optional>
#include <string>

namespace tracefold {

/// Hashes of the digits that a masked text has.
struct KeptDigits
{
    std::uint64_t inShape = 0;
    std::uint64_t inWording = 0;

    void add(char digit, bool toShape)
    {
        inWording = mixed(inWording, static_cast<unsigned char>(digit));
        inShape = toShape ? mixed(inShape, static_cast<unsigned char>(digit)) : inShape;
    }
};

/// A line's text with what differs between any two runs taken out.
struct MaskedText
{
    /// Without times, ids, padding and numbers, but with the numbers that matter: versions, codes and failure counts.
    std::string shape;
    /// Without times, durations, ids and padding, but with every other number.
    std::string wording;
    /// Whether it has a word or a number, as opposed to a blank line or a ruler.
    bool saysSomething = false;
    KeptDigits digits;
    /// Bit n is set if the text's nth run of digits is in the wording, and bit n + MaxRuns if it is in the shape too.
    /// Nothing if a text that differs only in digits might be masked otherwise.
    std::optional<std::uint64_t> keptRuns;

    static constexpr int MaxRuns = 32;
};

/// \a masked is replaced; its buffers are reused.
void mask(std::string_view text, MaskedText& masked);

} // namespace tracefold

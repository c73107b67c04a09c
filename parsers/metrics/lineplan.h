// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/logline.h"
#include "parsers/metrics/metricfields.h"

#include <span>
#include <string>

namespace tracefold {

class LineDecoder;

/// Where the numbers stand in every line of one shape, that is, in lines that differ only in which digits and
/// hexadecimal ids they have.
struct LinePlan
{
    enum class Clock : std::uint8_t { None, Timestamp, Epoch };

    /// False if the decoder takes such lines apart, so that each must be decoded.
    bool usable = true;
    /// Such lines start with a prefix, such as a rank's. Known only of cleaned lines.
    bool prefixed = false;
    MetricFields found;
    TextSpan stream;
    Clock clock = Clock::None;
    TextSpan time;
    /// The places of the digits and ids in the stream and the names, which tell the layouts of one shape apart.
    std::vector<std::uint32_t> namingDigits;
    /// Equal for plans whose layouts are equal if those digits are.
    std::uint64_t naming = 0;
};

/// \a ones is a shape whose digits are all 1. So a plan is the same whichever line of the shape it was made for, and no
/// result depends on what a cache has seen.
[[nodiscard]] LinePlan planFor(std::string_view ones, LineDecoder& decoder);

/// Where the JSON record starts that \a decoded was unpacked from, if it was. The record has fields that it lacks.
[[nodiscard]] std::optional<std::size_t> recordStart(std::string_view line, std::span<const LogLine> decoded);

} // namespace tracefold

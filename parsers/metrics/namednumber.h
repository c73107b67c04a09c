// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/metrics/metricname.h"

#include <optional>

namespace tracefold {

/// A part of a line.
struct TextSpan
{
    std::uint32_t begin = 0;
    std::uint32_t size = 0;

    [[nodiscard]] static TextSpan between(std::size_t begin, std::size_t end)
    {
        return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end - begin)};
    }
    [[nodiscard]] std::size_t end() const { return std::size_t{begin} + size; }
    [[nodiscard]] std::string_view in(std::string_view line) const { return {line.data() + begin, size}; }
};

/// How a number is tied to its name.
enum class Tie : std::uint8_t {
    /// loss=0.3, "loss": 0.3
    Assigned,
    /// loss: 0.3, loss is 0.3
    Stated,
    /// loss:0.3, and also train.py:30
    Glued,
    /// loss 0.3, and also any word before any number
    Adjacent,
};

/// What stands before a number.
struct NumberName
{
    TextSpan name;
    /// From "time (ms): 5"; mostly empty.
    TextSpan unit;
    Tie tie = Tie::Adjacent;
    /// The number is the first in a bracket: "lr=[0.1]".
    bool bracketed = false;
    /// The name starts a cell: "| wps 220 |", "[total 0.11]".
    bool startsCell = false;
};

/// Reads backwards from the number at \a at in \a line, but not before \a floor.
[[nodiscard]] std::optional<NumberName> nameBefore(std::string_view line, std::size_t at, std::size_t floor);

} // namespace tracefold

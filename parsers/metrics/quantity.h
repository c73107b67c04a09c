// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>
#include <string_view>

/// Numbers and their units, as programs print them.
namespace tracefold {

/// The size of the number that \a text starts with, or 0: "-1.5e-3", "12,345", "nan", "-Infinity".
[[nodiscard]] std::size_t numberSize(std::string_view text);

/// The value of what numberSize() has measured. One too large for a double is infinite.
[[nodiscard]] double numberValue(std::string_view number);

enum class Dimension { None, Time, Bytes };

struct Unit
{
    Dimension dimension = Dimension::None;
    /// In seconds or bytes.
    double size = 1;
};

/// The size of the unit that \a text starts with, or 0: "%", "ms", "GiB", "tokens/s".
[[nodiscard]] std::size_t unitSize(std::string_view text);

[[nodiscard]] Unit unitNamed(std::string_view name);

} // namespace tracefold

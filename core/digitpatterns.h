// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <string_view>

namespace tracefold {

/// Whether the pattern \a source may take one digit where it does not take another.
[[nodiscard]] bool tellsDigitsApart(std::string_view source);

/// A pattern that matches a text with its digits zeroed whenever \a source matches the text itself. \a source has no
/// digit in a negated class or a group's name, nor before a possessive quantifier.
[[nodiscard]] std::string forZeroedDigits(std::string_view source);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/text.h"

#include <string>

/// Prepares plain text for use in, or against, a Pattern. Patterns work on bytes, so only ASCII is touched.
namespace tracefold {

/// A regular expression that matches exactly \a text.
[[nodiscard]] inline std::string escapedForPattern(std::string_view text)
{
    std::string pattern;
    for (const char c : text) {
        if (contains(R"(\^$.|?*+()[]{})", {&c, 1}))
            pattern += '\\';
        pattern += c;
    }
    return pattern;
}

[[nodiscard]] inline std::string inLowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower)
        c = isLetter(c) ? static_cast<char>(c | 0x20) : c;
    return lower;
}

} // namespace tracefold

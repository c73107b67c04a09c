// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <bitset>
#include <string_view>

namespace tracefold {

/// Finds the bytes that may make a line read otherwise than it is written. A colour's reset that lacks its escape
/// byte always counts, and so does a spelled message.
struct DoubtfulBytes
{
    static constexpr char Escape = '\x1b';
    /// The journal spells a message with control characters as a list of its bytes.
    static constexpr std::string_view SpelledMessage = R"("MESSAGE":[)";

    /// Colour codes count only between two of these.
    std::bitset<256> aroundColours;
    bool backslashes = false;
    bool beyondAscii = false;

    /// The first from \a at on, or npos.
    [[nodiscard]] std::size_t next(std::string_view text, std::size_t at) const;
};

} // namespace tracefold

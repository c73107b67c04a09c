// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/layoutstep.h"

#include <string>

/// The key=value pairs of logfmt.
namespace tracefold {

struct Pair
{
    enum class Role { Other, Time, Level, Message, Error };

    /// Empty if there is no pair.
    std::string_view key;
    /// As written, with its quotes.
    std::string_view value;

    [[nodiscard]] std::size_t size() const { return key.size() + 1 + value.size(); }
    [[nodiscard]] bool isQuoted() const;
    /// The value without its quotes, but with its escapes.
    [[nodiscard]] std::string_view inner() const { return isQuoted() ? value.substr(1, value.size() - 2) : value; }
    [[nodiscard]] Role role() const;
};

/// The next pair that starts a word of \a text, which is moved past it.
[[nodiscard]] Pair takePair(std::string_view& text);

/// Reads the pairs that \a text starts with up to the one that gives a level, and returns their size; or NoMatch.
[[nodiscard]] std::size_t scanPairsToLevel(WatchedText text, LayoutFields& fields);

/// The value of the first pair in \a text that has a time's key, or nothing.
[[nodiscard]] std::string_view timeAmongPairs(std::string_view text);

/// What a structured logger's \a text says went wrong, without its other fields: "save failed: disk full" for
/// `msg="save failed" id=4 err="disk full"`. Empty unless it has a message's or an error's pair.
[[nodiscard]] std::string statementAmongPairs(std::string_view text);

} // namespace tracefold

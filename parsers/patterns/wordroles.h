// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string_view>

namespace tracefold {

/// What a word means for the pattern of its message.
enum class WordRole {
    Ordinary,
    /// refused, timeout, TypeError, ENOENT: it says what went wrong, even in quotes.
    Failure,
    /// in, out, started, update: another word in its place makes another message.
    State,
    /// user, tenant, queue: a name is likely to follow.
    Owner,
    /// reason, result, msg: as a key, its value is part of what the message says.
    Statement,
};

/// Case does not matter, except in the names of exceptions and of system errors.
[[nodiscard]] WordRole roleOfWord(std::string_view word);

/// Whether a number of up to MaxCodeDigits after \a word is an exit code or a status.
[[nodiscard]] bool namesCode(std::string_view word);
constexpr std::size_t MaxCodeDigits = 3;

/// Whether one of the words in \a text is a WordRole::Failure.
[[nodiscard]] bool tellsOfFailure(std::string_view text);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string_view>

namespace tracefold {

/// Stands for a value in a masked message, which has no other control character.
constexpr char ValueMark = '\x01';

/// The bytes of the name that \a text starts with, or 0: letters of any script that has spaces, digits, underscores and
/// marks of values, and the signs that join them in "db-1.example.org" or "ann+1@example.org".
[[nodiscard]] std::size_t nameLength(std::string_view text);

/// The bytes of the first character of \a text, which need not be valid UTF-8.
[[nodiscard]] std::size_t characterLength(std::string_view text);

/// What patterns compare at one place of a masked message.
struct MessagePiece
{
    enum class Kind {
        /// A blank or a punctuation mark.
        Sign,
        /// It may turn out to vary: a word, "Mary Ann Lee", or one character of a long stretch of Chinese or Japanese.
        Word,
        /// A word that never varies: "refused", "out", "GET".
        Keyword,
        /// An exit code or an HTTP status.
        Code,
        Value,
    };

    Kind kind = Kind::Sign;
    std::string_view text;
};

/// Cuts the text of a MaskedMessage into pieces, without allocating.
class MessagePieces
{
public:
    explicit MessagePieces(std::string_view masked)
        : m_rest(masked)
    {
    }

    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }
    [[nodiscard]] MessagePiece next();

private:
    [[nodiscard]] MessagePiece take(std::size_t length, MessagePiece::Kind kind);
    [[nodiscard]] MessagePiece takeIdeographs();
    [[nodiscard]] MessagePiece takeWord(std::size_t length);

    std::string_view m_rest;
    bool m_hadWord = false;
    bool m_inLongStretch = false;
};

/// Whether a pattern says enough for its \a wildcards to stand for words, and not only for what has the form of a
/// value.
[[nodiscard]] constexpr bool wordsMayVary(std::size_t fixedWords, std::size_t wildcards)
{
    return fixedWords >= 2 && fixedWords >= wildcards;
}

} // namespace tracefold

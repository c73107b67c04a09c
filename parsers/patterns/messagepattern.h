// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <string_view>

namespace tracefold {

/// What the messages that one statement of a program logs have in common: "payment for <*> failed after <*> ms".
///
/// A wildcard stands for one value. If at least two words and half of the pattern are fixed, it also stands for a word
/// or a name, though never for one that tells an outcome, such as "failed". Immutable, so any thread may use it.
class MessagePattern
{
public:
    static constexpr std::string_view Wildcard = "<*>";

    explicit MessagePattern(std::string_view text);

    [[nodiscard]] const std::string& text() const { return m_text; }
    /// Looks at the first line of \a message. It allocates nothing.
    [[nodiscard]] bool matches(std::string_view message) const;

    friend bool operator==(const MessagePattern&, const MessagePattern&) = default;

private:
    std::string m_text;
    /// As MaskedMessage would spell it.
    std::string m_masked;
    /// Letters that every matching message has, which rules most others out at once.
    std::string m_longestWord;
};

} // namespace tracefold

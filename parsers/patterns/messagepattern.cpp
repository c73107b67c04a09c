// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/patterns/messagepattern.h"

#include "core/text.h"
#include "parsers/patterns/maskedmessage.h"
#include "parsers/patterns/messagepieces.h"

namespace tracefold {

MessagePattern::MessagePattern(std::string_view text)
    : m_text(trimmed(text))
{
    std::string word;
    for (std::string_view rest = m_text; !rest.empty();) {
        const bool isWildcard = rest.starts_with(Wildcard);
        const char c = isWildcard ? ValueMark : rest.front();
        rest.remove_prefix(isWildcard ? Wildcard.size() : 1);
        if (c != ' ' || !m_masked.ends_with(' '))
            m_masked += c;
        if (isLetter(c))
            word += c;
        else
            word.clear();
        if (word.size() > m_longestWord.size())
            m_longestWord = word;
    }
}

bool MessagePattern::matches(std::string_view message) const
{
    if (!contains(message, m_longestWord))
        return false;
    const MaskedMessage masked(message);
    if (masked.text() == m_masked)
        return true;
    std::string_view rest = m_masked;
    std::size_t fixedWords = 0;
    std::size_t wildcards = 0;
    bool tookWord = false;
    for (MessagePieces pieces(masked.text()); !pieces.atEnd();) {
        const auto [kind, text] = pieces.next();
        if (rest.starts_with(ValueMark) && kind != MessagePiece::Kind::Sign && kind != MessagePiece::Kind::Keyword) {
            rest.remove_prefix(1);
            ++wildcards;
            tookWord = tookWord || kind == MessagePiece::Kind::Word;
        } else if (rest.starts_with(text)) {
            rest.remove_prefix(text.size());
            fixedWords += kind == MessagePiece::Kind::Sign ? 0 : 1;
        } else {
            return false;
        }
    }
    return rest.empty() && (!tookWord || wordsMayVary(fixedWords, wildcards));
}

} // namespace tracefold

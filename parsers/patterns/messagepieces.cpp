// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/patterns/messagepieces.h"

#include "core/text.h"
#include "parsers/patterns/httpstatus.h"
#include "parsers/patterns/wordroles.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tracefold {
namespace {

constexpr std::size_t IdeographBytes = 3;
/// Up to so many ideographs between other characters are one word, as a person's name is.
constexpr std::size_t MaxWordIdeographs = 4;

/// UTF-8 from U+2000 to U+9FFF and from U+F000 to U+FFFF has signs and the scripts without spaces.
constexpr auto InName = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
        const auto c = static_cast<char>(byte);
        table[byte] = isLetter(c) || isDigit(c) || c == '_' || c == ValueMark
            || (byte >= 0x80 && (byte < 0xe2 || byte > 0xe9) && byte != 0xef);
    }
    return table;
}();

unsigned byteAt(std::string_view text, std::size_t at)
{
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U;
}

/// Kana and Chinese characters: U+3040 to U+9FFF.
bool isIdeographAt(std::string_view text, std::size_t at)
{
    const unsigned first = byteAt(text, at);
    return first <= 0xe9 && (first > 0xe3 || (first == 0xe3 && byteAt(text, at + 1) > 0x80))
        && characterLength(text.substr(at)) == IdeographBytes;
}

bool isCapitalised(std::string_view word)
{
    return word.size() > 1 && word[0] >= 'A' && word[0] <= 'Z' && (word[1] >= 'a' || byteAt(word, 1) >= 0x80);
}

bool isKeyword(std::string_view word)
{
    const WordRole role = roleOfWord(word);
    return role == WordRole::Failure || role == WordRole::State || isHttpMethod(word);
}

} // namespace

std::size_t nameLength(std::string_view text)
{
    std::size_t at = 0;
    while (InName[byteAt(text, at)]) {
        const unsigned next = byteAt(text, ++at);
        if ((next == '.' || next == '-' || next == '@' || next == '+') && InName[byteAt(text, at + 1)])
            ++at;
    }
    return at;
}

std::size_t characterLength(std::string_view text)
{
    std::size_t length = 1;
    while (byteAt(text, 0) >= 0xc0 && (byteAt(text, length) & 0xc0U) == 0x80)
        ++length;
    return length;
}

MessagePiece MessagePieces::next()
{
    if (isIdeographAt(m_rest, 0))
        return takeIdeographs();
    m_inLongStretch = false;
    const std::size_t length = nameLength(m_rest);
    if (length == 0)
        return take(characterLength(m_rest), MessagePiece::Kind::Sign);
    if (m_rest[0] == ValueMark)
        return take(1, MessagePiece::Kind::Value);
    return isDigit(m_rest[0]) ? take(length, MessagePiece::Kind::Code) : takeWord(length);
}

MessagePiece MessagePieces::take(std::size_t length, MessagePiece::Kind kind)
{
    const std::string_view text = m_rest.substr(0, length);
    m_rest.remove_prefix(text.size());
    return {kind, text};
}

MessagePiece MessagePieces::takeIdeographs()
{
    std::size_t count = 1;
    while (!m_inLongStretch && count <= MaxWordIdeographs && isIdeographAt(m_rest, count * IdeographBytes))
        ++count;
    m_inLongStretch = m_inLongStretch || count > MaxWordIdeographs;
    const std::size_t length = (m_inLongStretch ? 1 : count) * IdeographBytes;
    // 登录失败 ends in its outcome.
    const std::size_t ending = std::min(length, 2 * IdeographBytes);
    return take(length,
                isKeyword(m_rest.substr(length - ending, ending)) ? MessagePiece::Kind::Keyword
                                                                  : MessagePiece::Kind::Word);
}

MessagePiece MessagePieces::takeWord(std::size_t length)
{
    const bool isFirst = !std::exchange(m_hadWord, true);
    const std::string_view word = m_rest.substr(0, length);
    if (isKeyword(word))
        return take(length, MessagePiece::Kind::Keyword);
    // customer Mary Ann Lee has left
    while (!isFirst && isCapitalised(word) && byteAt(m_rest, length) == ' ') {
        const std::string_view further = m_rest.substr(length + 1, nameLength(m_rest.substr(length + 1)));
        if (!isCapitalised(further) || isKeyword(further))
            break;
        length += 1 + further.size();
    }
    return take(length, MessagePiece::Kind::Word);
}

} // namespace tracefold

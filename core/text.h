// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <string_view>

/// Steps on the engine's UTF-8 bytes that std::string_view lacks. None depends on the locale.
namespace tracefold {

[[nodiscard]] constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

[[nodiscard]] constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

[[nodiscard]] constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

[[nodiscard]] constexpr bool contains(std::string_view text, std::string_view part)
{
    return (part.size() == 1 ? text.find(part.front()) : text.find(part)) != std::string_view::npos;
}

/// The number of digits in a row from \a from on.
[[nodiscard]] constexpr std::size_t digitsAt(std::string_view text, std::size_t from)
{
    std::size_t at = from;
    while (at < text.size() && isDigit(text[at]))
        ++at;
    return at - from;
}

/// The number of blanks that \a text starts with.
[[nodiscard]] constexpr std::size_t indentOf(std::string_view text)
{
    std::size_t indent = 0;
    while (indent < text.size() && isSpace(text[indent]))
        ++indent;
    return indent;
}

[[nodiscard]] constexpr std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(indentOf(text));
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

/// The last part of a Unix or Windows path.
[[nodiscard]] constexpr std::string_view baseName(std::string_view path)
{
    // find_last_of() would make a call for each character.
    std::size_t begin = path.size();
    while (begin > 0 && path[begin - 1] != '/' && path[begin - 1] != '\\')
        --begin;
    return path.substr(begin);
}

/// Invalid bytes become U+FFFD.
[[nodiscard]] inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace tracefold

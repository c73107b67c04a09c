// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/patterns/httpstatus.h"

#include "core/text.h"
#include "parsers/patterns/messagepieces.h"

#include <algorithm>
#include <array>

namespace tracefold {
namespace {

constexpr std::size_t StatusDigits = 3;
/// So much of a line is searched for a method, on each side of a status.
constexpr std::size_t MaxContextBytes = 1024;

bool endsWithStatusWord(std::string_view text)
{
    constexpr std::array<std::string_view, 7> Words{"status",    "code",     "http",     "response",
                                                    "responded", "returned", "completed"};
    const auto ends = [text](std::string_view word) {
        const auto same = [](char wanted, char c) { return wanted == (c | ' '); };
        return text.size() >= word.size() && std::ranges::equal(word, text.substr(text.size() - word.size()), same);
    };
    return std::ranges::any_of(Words, ends);
}

bool namesRequest(std::string_view line)
{
    for (std::size_t begin = 0, end = 0; begin < line.size(); begin = ++end) {
        while (end < line.size() && line[end] >= 'A' && line[end] <= 'Z')
            ++end;
        const std::string_view word = line.substr(begin, end - begin);
        if (isHttpMethod(word) || word == "HTTP")
            return true;
    }
    return false;
}

bool isServerErrorAt(std::string_view text, std::size_t at)
{
    if (!isStatusAt(text, at))
        return false;
    const std::string_view before = text.substr(0, at).substr(at - std::min(at, MaxContextBytes));
    const std::string_view lead = before.substr(0, before.find_last_not_of(" \t\"'\\:=(") + 1);
    if (lead.size() < before.size() && endsWithStatusWord(lead))
        return true;
    // A size or a duration comes after the status.
    return before.ends_with(' ') && firstStatusIn(before) == std::string_view::npos
        && (namesRequest(before) || namesRequest(text.substr(at, MaxContextBytes)));
}

} // namespace

bool isHttpMethod(std::string_view word)
{
    constexpr std::array<std::string_view, 7> Methods{"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"};
    return word.size() > 2 && word[1] <= 'Z' && std::ranges::find(Methods, word) != Methods.end();
}

bool isStatusAt(std::string_view text, std::size_t at)
{
    return digitsAt(text, at) == StatusDigits && text[at] >= '1' && text[at] <= '5'
        && nameLength(text.substr(at)) == StatusDigits;
}

std::size_t firstStatusIn(std::string_view text)
{
    for (std::size_t at = text.find(' '); at != std::string_view::npos; at = text.find(' ', at + 1)) {
        if (isStatusAt(text, at + 1))
            return at + 1;
    }
    return std::string_view::npos;
}

std::size_t findServerError(std::string_view text)
{
    for (std::size_t at = text.find('5', 1); at < text.size() - 1; at = text.find('5', at + 1)) {
        // From 500 to 529, and not after a digit or a point.
        if (text[at + 1] <= '2' && !isDigit(text[at - 1]) && text[at - 1] != '.' && isServerErrorAt(text, at))
            return at;
    }
    return std::string_view::npos;
}

} // namespace tracefold

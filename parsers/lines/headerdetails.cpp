// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/headerdetails.h"

#include "core/text.h"
#include "parsers/lines/levelnames.h"
#include "parsers/lines/timestamp.h"

#include <algorithm>
#include <array>

namespace tracefold {
namespace {

constexpr int MaxItems = 5;
constexpr std::size_t MaxTagBytes = 200;
/// Levels are padded to the width of CRITICAL at most.
constexpr std::size_t WidestLevel = 8;

constexpr auto NameBytes = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = 0; byte < 128; ++byte) {
        const auto c = static_cast<char>(byte);
        table[byte] = isLetter(c) || isDigit(c) || contains("_.$/-<>@#", {&c, 1});
    }
    return table;
}();

char at(std::string_view text, std::size_t index)
{
    return index < text.size() ? text[index] : '\0';
}

bool isNameByte(char c)
{
    return NameBytes[static_cast<unsigned char>(c)];
}

std::size_t skipBlanks(std::string_view text, std::size_t from)
{
    while (at(text, from) == ' ')
        ++from;
    return from;
}

// com.app.Server, app::db, train.py:88, __main__:run:12, mindformers[monitor.py:43], Main.run(Main.java:97)
std::size_t scanName(std::string_view text)
{
    if (text.starts_with('-'))
        return 0;
    std::size_t size = 0;
    while (true) {
        while (isNameByte(at(text, size)))
            ++size;
        const std::size_t colons = at(text, size + 1) == ':' ? 2 : 1;
        if (size == 0 || at(text, size) != ':' || !isNameByte(at(text, size + colons))
            || scanLevel(text.substr(size + colons), true).level != Level::None)
            break;
        size += colons;
    }
    if (size > 0 && at(text, size) == '(') {
        const std::size_t close = text.substr(0, MaxTagBytes).find_first_of(") ", size);
        return at(text, close) == ')' ? close + 1 : size;
    }
    return size > 0 ? size + scanTag(text.substr(size)) : 0;
}

struct Separator
{
    /// Just past its own blank.
    std::size_t end = 0;
    /// '-', '|' or ':', or 0 if there is none.
    char mark = 0;
};

// " - ", " --- ", " | ", "|", ": ", " : "
Separator scanSeparator(std::string_view text, std::size_t from, std::size_t maxBlanks)
{
    std::size_t end = skipBlanks(text, from);
    const char mark = at(text, end);
    const bool spaced = end > from;
    if (end - from > maxBlanks || (mark != '-' && mark != '|' && mark != ':'))
        return {};
    const std::size_t first = end;
    while (at(text, end) == mark && end - first < 3)
        ++end;
    if (at(text, end) == ' ')
        return {end + 1, mark};
    return end == text.size() || !spaced ? Separator{end, mark} : Separator{};
}

/// Whether "name: " is a logger, as in "app::db: ", and not the start of the message, as in "ValueError: ".
bool isLowerCaseLogger(std::string_view name)
{
    const auto fits = [](char c) { return (c >= 'a' && c <= 'z') || isDigit(c) || c == '_' || c == '.' || c == ':'; };
    return std::ranges::all_of(name, fits) && isLetter(name.back()) && levelNamed(name) == Level::None;
}

/// After a mark, only what ends in another mark belongs to the header: " - app.db - ", " | app:run:12 - ".
std::size_t skipMarkedItems(std::string_view text, Separator last)
{
    for (int items = 0; items < MaxItems && last.mark != ':'; ++items) {
        const std::string_view rest = text.substr(last.end);
        const std::size_t size = rest.starts_with('[') ? scanTag(rest) : scanName(rest);
        const Separator next = size > 0 ? scanSeparator(text, last.end + size, MaxTagBytes) : Separator{};
        if (next.mark != last.mark && next.mark != '-')
            break;
        if (next.end == last.end + size + 1 && next.mark == '-')
            break;
        last = next;
    }
    return last.end;
}

/// \a padding is how many blanks may follow the level besides the separating one.
std::size_t originSize(std::string_view text, std::size_t padding, bool afterLevel)
{
    std::size_t end = 0;
    for (int items = 0; items < MaxItems; ++items, padding = 0, afterLevel = false) {
        if (const Separator separator = scanSeparator(text, end, padding + 1); separator.mark)
            return skipMarkedItems(text, separator);
        const std::size_t next = at(text, end) == '\t' ? end + 1 : skipBlanks(text, end);
        if (next - end > padding + 1)
            break;
        const std::string_view rest = text.substr(next);
        if (const std::size_t tag = scanTag(rest); tag > 0 && !rest.starts_with("[Errno")) {
            end = next + tag;
            continue;
        }
        const std::size_t name = scanName(rest);
        if (name == 0)
            break;
        const Separator separator = scanSeparator(text, next + name, MaxTagBytes);
        const bool spaced = at(rest, name) == ' ';
        if (separator.mark
            && (spaced || (afterLevel && at(rest, name + 1) == ' ' && isLowerCaseLogger(rest.substr(0, name)))))
            return skipMarkedItems(text, separator);
        break;
    }
    return end + (at(text, end) == ' ' || at(text, end) == '\t' ? 1 : 0);
}

// [info], [WARN ], <Error>, (DEBUG)
HeaderPart scanEnclosedLevel(std::string_view text)
{
    const char open = at(text, 0);
    if (open != '[' && open != '<' && open != '(')
        return {};
    const std::size_t begin = skipBlanks(text, 1);
    const HeaderPart word = scanLevel(text.substr(begin), false);
    const std::size_t end = skipBlanks(text, begin + word.size);
    const char close = at(text, end);
    return close == ']' || close == '>' || close == ')' ? HeaderPart{end + 1, word.level} : HeaderPart{};
}

/// A level in small letters could be the message's first word, unless it fills a column.
HeaderPart scanBareLevel(std::string_view text)
{
    const HeaderPart word = scanLevel(text, false);
    if (word.level == Level::None || at(text, word.size) == '!')
        return {};
    const bool capitals = text[1] < 'a';
    const bool column = at(text, word.size) == '\t' || at(text, skipBlanks(text, word.size)) == '|';
    return capitals || column ? word : HeaderPart{};
}

} // namespace

HeaderPart scanLevel(std::string_view text, bool capitalsOnly)
{
    std::size_t size = 0;
    while (isLetter(at(text, size)))
        ++size;
    const char next = at(text, size);
    if (size < 3 || (capitalsOnly && text[1] >= 'a') || isDigit(next) || next == '_' || next == '.' || next == '=')
        return {};
    const bool padded = size == 4 && next == ' ' && at(text, size + 1) == ' ';
    return {size + (padded ? 1 : 0), levelNamed(text.substr(0, size))};
}

HeaderPart scanDetails(std::string_view text)
{
    std::size_t end = 0;
    int looseWords = 0;
    for (int items = 0; items <= MaxItems; ++items) {
        const Separator separator = scanSeparator(text, end, MaxTagBytes);
        end = separator.mark ? separator.end : end;
        while (at(text, end) == ' ' || at(text, end) == '\t')
            ++end;
        const std::string_view rest = text.substr(end);
        const HeaderPart level = isLetter(at(rest, 0)) ? scanBareLevel(rest) : scanEnclosedLevel(rest);
        if (level.level != Level::None) {
            // A second time means that the first was put before a whole line: "12:00:02 INFO 05-01 12:00:01 ready".
            if (isDigit(at(rest, level.size + 1)) && scanTimestamp(rest.substr(level.size + 1)).size > 0)
                break;
            const std::size_t padding = WidestLevel - std::min(level.size, WidestLevel);
            return {end + level.size + originSize(rest.substr(level.size), padding, true), level.level};
        }
        const std::size_t size = rest.starts_with('[') ? scanTag(rest) : scanName(rest);
        // "[rank0]:" is a prefix.
        if (rest.starts_with('[') && at(rest, size) == ':')
            break;
        // Two words in a row are a sentence: "12:00:01 job reports ERROR".
        if (size == 0 || (isLetter(rest.front()) && !separator.mark && ++looseWords > 1))
            break;
        // So is a word after a mark that is followed by none: "12:00:01 - Status ERROR".
        if (separator.mark && isLetter(rest.front()) && !scanSeparator(rest, size, MaxTagBytes).mark
            && at(rest, skipBlanks(rest, size)) != '[')
            break;
        end += size;
    }
    return {};
}

std::size_t scanOrigin(std::string_view text)
{
    return originSize(text, 0, false);
}

std::size_t scanTag(std::string_view text)
{
    if (!text.starts_with('['))
        return 0;
    int depth = 0;
    for (std::size_t size = 0; size < std::min(text.size(), MaxTagBytes); ++size) {
        if (text[size] == '[')
            ++depth;
        else if (text[size] == ']' && --depth == 0)
            return size + 1;
    }
    return 0;
}

} // namespace tracefold

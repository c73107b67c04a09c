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

bool isNameByte(char c)
{
    return NameBytes[static_cast<unsigned char>(c)];
}

std::size_t skipBlanks(WatchedText text, std::size_t from)
{
    return from + text.from(from).runOf([](char c) { return c == ' '; });
}

// com.app.Server, app::db, train.py:88, __main__:run:12, mindformers[monitor.py:43], Main.run(Main.java:97)
std::size_t scanName(WatchedText text)
{
    if (text[0] == '-')
        return 0;
    std::size_t size = 0;
    while (true) {
        size += text.from(size).runOf([](char c) { return isNameByte(c); });
        if (size == 0 || text[size] != ':')
            break;
        const std::size_t colons = text[size + 1] == ':' ? 2 : 1;
        if (!isNameByte(text[size + colons]) || scanLevel(text.from(size + colons), true).level != Level::None)
            break;
        size += colons;
    }
    if (size > 0 && text[size] == '(') {
        const std::size_t close
            = size + text.from(size).runOf([](char c) { return c != ')' && c != ' '; }, MaxTagBytes);
        return close < MaxTagBytes && text[close] == ')' ? close + 1 : size;
    }
    return size > 0 ? size + scanTag(text.from(size)) : 0;
}

struct Separator
{
    /// Just past its own blank.
    std::size_t end = 0;
    /// '-', '|' or ':', or 0 if there is none.
    char mark = 0;
};

// " - ", " --- ", " | ", "|", ": ", " : "
Separator scanSeparator(WatchedText text, std::size_t from, std::size_t maxBlanks)
{
    std::size_t end = skipBlanks(text, from);
    const char mark = text[end];
    const bool spaced = end > from;
    if (end - from > maxBlanks || (mark != '-' && mark != '|' && mark != ':'))
        return {};
    const std::size_t first = end;
    while (text[end] == mark && end - first < 3)
        ++end;
    if (text[end] == ' ')
        return {end + 1, mark};
    return text.endsBy(end) || !spaced ? Separator{end, mark} : Separator{};
}

/// Whether "name: " is a logger, as in "app::db: ", and not the start of the message, as in "ValueError: ".
bool isLowerCaseLogger(std::string_view name)
{
    const auto fits = [](char c) { return (c >= 'a' && c <= 'z') || isDigit(c) || c == '_' || c == '.' || c == ':'; };
    return std::ranges::all_of(name, fits) && isLetter(name.back()) && levelNamed(name) == Level::None;
}

/// After a mark, only what ends in another mark belongs to the header: " - app.db - ", " | app:run:12 - ".
std::size_t skipMarkedItems(WatchedText text, Separator last)
{
    for (int items = 0; items < MaxItems && last.mark != ':'; ++items) {
        const WatchedText rest = text.from(last.end);
        const std::size_t size = rest[0] == '[' ? scanTag(rest) : scanName(rest);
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
std::size_t originSize(WatchedText text, std::size_t padding, bool afterLevel)
{
    std::size_t end = 0;
    for (int items = 0; items < MaxItems; ++items, padding = 0, afterLevel = false) {
        if (const Separator separator = scanSeparator(text, end, padding + 1); separator.mark)
            return skipMarkedItems(text, separator);
        const std::size_t next = text[end] == '\t' ? end + 1 : skipBlanks(text, end);
        if (next - end > padding + 1)
            break;
        const WatchedText rest = text.from(next);
        if (const std::size_t tag = scanTag(rest); tag > 0 && !rest.startsWith("[Errno")) {
            end = next + tag;
            continue;
        }
        const std::size_t name = scanName(rest);
        if (name == 0)
            break;
        const Separator separator = scanSeparator(text, next + name, MaxTagBytes);
        const bool spaced = rest[name] == ' ';
        if (separator.mark && (spaced || (afterLevel && rest[name + 1] == ' ' && isLowerCaseLogger(rest.first(name)))))
            return skipMarkedItems(text, separator);
        break;
    }
    return end + (text[end] == ' ' || text[end] == '\t' ? 1 : 0);
}

// [info], [WARN ], <Error>, (DEBUG)
HeaderPart scanEnclosedLevel(WatchedText text)
{
    const char open = text[0];
    if (open != '[' && open != '<' && open != '(')
        return {};
    const std::size_t begin = skipBlanks(text, 1);
    const HeaderPart word = scanLevel(text.from(begin), false);
    const std::size_t end = skipBlanks(text, begin + word.size);
    const char close = text[end];
    return close == ']' || close == '>' || close == ')' ? HeaderPart{end + 1, word.level} : HeaderPart{};
}

/// A level in small letters could be the message's first word, unless it fills a column.
HeaderPart scanBareLevel(WatchedText text)
{
    const HeaderPart word = scanLevel(text, false);
    if (word.level == Level::None || text[word.size] == '!')
        return {};
    const bool capitals = text[1] < 'a';
    const bool column = text[word.size] == '\t' || text[skipBlanks(text, word.size)] == '|';
    return capitals || column ? word : HeaderPart{};
}

} // namespace

HeaderPart scanLevel(WatchedText text, bool capitalsOnly)
{
    const std::size_t size = text.runOf([](char c) { return isLetter(c); });
    const char next = text[size];
    if (size < 3 || (capitalsOnly && text[1] >= 'a') || isDigit(next) || next == '_' || next == '.' || next == '=')
        return {};
    const bool padded = size == 4 && next == ' ' && text[size + 1] == ' ';
    return {size + (padded ? 1 : 0), levelNamed(text.first(size))};
}

HeaderPart scanDetails(WatchedText text)
{
    std::size_t end = 0;
    int looseWords = 0;
    for (int items = 0; items <= MaxItems; ++items) {
        const Separator separator = scanSeparator(text, end, MaxTagBytes);
        end = separator.mark ? separator.end : end;
        while (text[end] == ' ' || text[end] == '\t')
            ++end;
        const WatchedText rest = text.from(end);
        const HeaderPart level = isLetter(rest[0]) ? scanBareLevel(rest) : scanEnclosedLevel(rest);
        if (level.level != Level::None) {
            // A second time means that the first was put before a whole line: "12:00:02 INFO 05-01 12:00:01 ready".
            if (isDigit(rest[level.size + 1]) && scanWatchedTimestamp(rest.from(level.size + 1)).size > 0)
                break;
            const std::size_t padding = WidestLevel - std::min(level.size, WidestLevel);
            return {end + level.size + originSize(rest.from(level.size), padding, true), level.level};
        }
        const std::size_t size = rest[0] == '[' ? scanTag(rest) : scanName(rest);
        // "[rank0]:" is a prefix.
        if (rest[0] == '[' && rest[size] == ':')
            break;
        // Two words in a row are a sentence: "12:00:01 job reports ERROR".
        if (size == 0 || (isLetter(rest[0]) && !separator.mark && ++looseWords > 1))
            break;
        // So is a word after a mark that is followed by none: "12:00:01 - Status ERROR".
        if (separator.mark && isLetter(rest[0]) && !scanSeparator(rest, size, MaxTagBytes).mark
            && rest[skipBlanks(rest, size)] != '[')
            break;
        end += size;
    }
    return {};
}

std::size_t scanOrigin(WatchedText text)
{
    return originSize(text, 0, false);
}

std::size_t scanTag(WatchedText text)
{
    if (text[0] != '[')
        return 0;
    int depth = 0;
    const auto inside = [&depth](char c) {
        depth += c == '[' ? 1 : 0;
        return c != ']' || --depth > 0;
    };
    const std::size_t size = text.runOf(inside, MaxTagBytes);
    return depth == 0 ? size + 1 : 0;
}

} // namespace tracefold

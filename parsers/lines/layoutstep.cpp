// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/layoutstep.h"

#include "core/text.h"
#include "parsers/lines/headerdetails.h"
#include "parsers/lines/levelnames.h"
#include "parsers/lines/pairs.h"
#include "parsers/lines/timestamp.h"

#include <algorithm>
#include <array>

namespace tracefold {
namespace {

using Kind = LayoutStep::Kind;
constexpr std::size_t NoMatch = LayoutStep::NoMatch;
constexpr std::size_t MaxFieldBytes = 200;
constexpr std::size_t MaxElementBytes = 4096;

constexpr auto FieldNames = std::to_array<std::pair<std::string_view, Kind>>({
    {"time", Kind::Time},         {"nanotime", Kind::NanoTime},  {"epoch", Kind::Epoch},
    {"level", Kind::Level},       {"LEVEL", Kind::CapitalLevel}, {"small_level", Kind::SmallLevel},
    {"letter", Kind::Letter},     {"priority", Kind::Priority},  {"details", Kind::Details},
    {"origin", Kind::Origin},     {"pairs", Kind::Pairs},        {"tag", Kind::Tag},
    {"label", Kind::Label},       {"elements", Kind::Elements},  {"attributes", Kind::Attributes},
    {"source", Kind::Source},     {"number", Kind::Number},      {"word", Kind::Word},
    {"instance", Kind::Instance}, {"address", Kind::Address},    {"token", Kind::Token},
    {"text", Kind::Text},         {"blanks", Kind::Blanks},      {"pad", Kind::Pad},
    {"end", Kind::End},
});

template <typename Predicate>
constexpr ByteClass classOf(Predicate fits)
{
    ByteClass bytes{};
    for (std::size_t index = 0; index < bytes.size(); ++index)
        bytes[index] = fits(static_cast<char>(index));
    return bytes;
}

constexpr ByteClass Digits = classOf(isDigit);
constexpr ByteClass Letters = classOf(isLetter);
constexpr ByteClass Capitals = classOf([](char c) { return c >= 'A' && c <= 'Z'; });
constexpr ByteClass Blanks = classOf([](char c) { return c == ' '; });
constexpr ByteClass NonBlanks = classOf([](char c) { return c != ' '; });
constexpr ByteClass WordBytes
    = classOf([](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '.' || c == '-'; });
constexpr ByteClass AddressBytes
    = classOf([](char c) { return isDigit(c) || (c >= 'a' && c <= 'f') || c == ':' || c == '.'; });
constexpr ByteClass PathBytes = classOf([](char c) { return c != ':' && c != ' ' && c != '['; });
constexpr ByteClass TimeStarts
    = classOf([](char c) { return isLetter(c) || isDigit(c) || static_cast<unsigned char>(c) >= 0x80; });

std::size_t runOf(WatchedText text, const ByteClass& bytes)
{
    return text.runOf([&bytes](char c) { return bytes[static_cast<unsigned char>(c)]; }, MaxFieldBytes);
}

std::size_t unlessEmpty(std::size_t size)
{
    return size > 0 ? size : NoMatch;
}

std::size_t store(Timestamp time, WatchedText text, LayoutFields& fields)
{
    fields.timeText = text.first(time.size);
    if (time.isPossible)
        fields.time = time.milliseconds;
    return unlessEmpty(time.size);
}

std::size_t store(HeaderPart part, LayoutFields& fields)
{
    fields.level = part.level;
    return part.level == Level::None ? NoMatch : part.size;
}

// 2024-05-01T12:00:01.1234567Z
bool startsWithNanoTime(WatchedText text)
{
    constexpr std::size_t FractionStart = 20;
    constexpr std::size_t LeastDigits = 7;
    return text[10] == 'T' && text[FractionStart - 1] == '.' && runOf(text.from(FractionStart), Digits) >= LeastDigits
        && !text.endsBy(FractionStart + LeastDigits);
}

// src/train.py:88
std::size_t scanSource(WatchedText text)
{
    const std::size_t file = runOf(text, PathBytes);
    if (file == 0 || text[file] != ':')
        return NoMatch;
    const std::size_t digits = runOf(text.from(file + 1), Digits);
    return digits > 0 ? file + 1 + digits : NoMatch;
}

std::size_t scanUpTo(WatchedText text, char stop)
{
    const std::size_t size = text.runOf([stop](char c) { return c != stop; }, MaxFieldBytes);
    return size < MaxFieldBytes && !text.endsBy(size) ? size : NoMatch;
}

// web-1, gpu07, 10.0.0.2
std::size_t scanInstance(WatchedText text)
{
    const std::size_t size = runOf(text, WordBytes);
    return size > 0 && isDigit(text[size - 1]) && runOf(text, Digits) < size ? size : NoMatch;
}

// 34, of <34>
HeaderPart scanPriority(WatchedText text)
{
    const std::size_t size = runOf(text, Digits);
    if (size > 3)
        return {};
    text.noteThatDigitsMatter();
    int priority = 0;
    for (const char digit : text.first(size))
        priority = priority * 10 + (digit - '0');
    return {size, levelOfPriority(priority)};
}

std::size_t scanLabel(WatchedText text)
{
    const std::size_t size = runOf(text, WordBytes);
    return levelNamed(text.first(size)) == Level::None ? size : NoMatch;
}

// [timeQuality tzKnown="1"][origin note="a \] b"]
std::size_t scanElements(WatchedText text)
{
    std::size_t size = 0;
    while (text[size] == '[') {
        bool quoted = false;
        bool escaped = false;
        const auto inside = [&](char c) {
            quoted ^= c == '"' && !escaped;
            escaped = !escaped && c == '\\';
            return quoted || c != ']';
        };
        size += text.from(size).runOf(inside, MaxElementBytes);
        if (text[size++] != ']')
            return NoMatch;
    }
    return size;
}

// <JDBC> <node1> <<WLS Kernel>> <> <BEA-000360>
std::size_t scanAttributes(WatchedText text)
{
    constexpr int MaxAttributes = 12;
    constexpr std::size_t IdDigits = 6;
    std::size_t size = 0;
    for (int count = 0; count < MaxAttributes && text[size] == '<'; ++count) {
        const std::size_t prefix = runOf(text.from(size + 1), Capitals);
        const std::size_t digits = size + 1 + (prefix > 0 && text[size + 1 + prefix] == '-' ? prefix + 1 : 0);
        if (runOf(text.from(digits), Digits) == IdDigits && text[digits + IdDigits] == '>')
            return digits + IdDigits + 1;
        const std::size_t inside = scanUpTo(text.from(size), '>');
        if (inside == NoMatch)
            break;
        size += inside + (text[size + inside + 1] == '>' ? 2 : 1);
        size += text[size] == ' ' ? 1 : 0;
    }
    return NoMatch;
}

} // namespace

std::optional<Kind> LayoutStep::kindNamed(std::string_view name)
{
    const auto* found = std::ranges::find(FieldNames, name, &std::pair<std::string_view, Kind>::first);
    return found == FieldNames.end() ? std::nullopt : std::optional(found->second);
}

ByteClass LayoutStep::firstBytes() const
{
    switch (kind) {
    case Kind::Byte:
        return classOf([this](char c) { return c == byte; });
    case Kind::Tag:
    case Kind::Elements:
        return classOf([](char c) { return c == '['; });
    case Kind::Attributes:
        return classOf([](char c) { return c == '<'; });
    case Kind::Time:
        return TimeStarts;
    case Kind::NanoTime:
    case Kind::Epoch:
    case Kind::Number:
    case Kind::Priority:
        return Digits;
    case Kind::Level:
    case Kind::SmallLevel:
    case Kind::Label:
    case Kind::Pairs:
        return Letters;
    case Kind::Letter:
        return classOf([](char c) { return isLetter(c) && levelOfLetter(c) != Level::None; });
    case Kind::CapitalLevel:
        return Capitals;
    case Kind::Word:
    case Kind::Instance:
        return WordBytes;
    case Kind::Address:
        return AddressBytes;
    case Kind::Source:
    case Kind::Token:
        return NonBlanks;
    case Kind::Blanks:
    case Kind::End:
        return Blanks;
    default:
        return classOf([](char) { return true; });
    }
}

std::size_t LayoutStep::scanField(WatchedText text, LayoutFields& fields) const
{
    if (isDigit(byte))
        text.noteThatDigitsMatter();
    switch (kind) {
    case Kind::Byte:
        break;
    case Kind::Time:
        return store(scanWatchedTimestamp(text), text, fields);
    case Kind::NanoTime:
        return startsWithNanoTime(text) ? store(scanWatchedTimestamp(text), text, fields) : NoMatch;
    case Kind::Epoch:
        return store(scanWatchedEpoch(text), text, fields);
    case Kind::Level:
    case Kind::CapitalLevel:
        return store(scanLevel(text, kind == Kind::CapitalLevel), fields);
    case Kind::Letter:
        return text.endsBy(0) ? NoMatch : store(HeaderPart{1, levelOfLetter(text[0])}, fields);
    case Kind::SmallLevel:
        return text[0] >= 'a' ? store(scanLevel(text, false), fields) : NoMatch;
    case Kind::Priority:
        return store(scanPriority(text), fields);
    case Kind::Label:
        return scanLabel(text);
    case Kind::Elements:
        return scanElements(text);
    case Kind::Attributes:
        return scanAttributes(text);
    case Kind::Details:
        return store(scanDetails(text), fields);
    case Kind::Origin:
        return scanOrigin(text);
    case Kind::Pairs:
        return scanPairsToLevel(text, fields);
    case Kind::Tag:
        return unlessEmpty(scanTag(text));
    case Kind::Source:
        return scanSource(text);
    case Kind::Number:
        return unlessEmpty(runOf(text, Digits));
    case Kind::Word:
        return unlessEmpty(runOf(text, WordBytes));
    case Kind::Instance:
        return scanInstance(text);
    case Kind::Address:
        return unlessEmpty(runOf(text, AddressBytes));
    case Kind::Token:
        return unlessEmpty(text.runOf([this](char c) { return c != ' ' && c != byte; }, MaxFieldBytes));
    case Kind::Text:
        return scanUpTo(text, byte);
    case Kind::Blanks:
        return text.endsBy(0) ? 0 : unlessEmpty(runOf(text, Blanks));
    case Kind::Pad:
        return runOf(text, Blanks);
    case Kind::End:
        return text.endsBy(0) ? 0 : NoMatch;
    }
    return NoMatch;
}

} // namespace tracefold

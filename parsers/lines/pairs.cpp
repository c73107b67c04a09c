// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/pairs.h"

#include "core/text.h"
#include "parsers/lines/levelnames.h"

#include <utility>

namespace tracefold {
namespace {

constexpr std::size_t MaxKeyBytes = 100;
/// A level that comes later than this is not looked for.
constexpr std::size_t MaxBytesBeforeLevel = 4096;

bool isKeyByte(char c)
{
    return isLetter(c) || isDigit(c) || c == '_' || c == '.' || c == '-';
}

/// With both quotes; 0 if the second is missing.
std::size_t quotedSize(WatchedText text)
{
    const char quote = text[0];
    bool escaped = false;
    const std::size_t size = text.from(1).runOf([&](char c) {
        const bool inside = escaped || c != quote;
        escaped = !escaped && c == '\\';
        return inside;
    });
    return text.endsBy(size + 1) ? 0 : size + 2;
}

Pair scanPair(WatchedText text)
{
    const std::size_t key = isLetter(text[0]) || text[0] == '_' ? text.runOf(isKeyByte, MaxKeyBytes) : 0;
    if (key == 0 || text[key] != '=' || text[key + 1] == '=')
        return {};
    const WatchedText rest = text.from(key + 1);
    std::size_t value = rest[0] == '"' || rest[0] == '\'' ? quotedSize(rest) : 0;
    if (value == 0)
        value = rest.runOf([](char c) { return !isSpace(c); });
    return {text.first(key), rest.first(value)};
}

} // namespace

bool Pair::isQuoted() const
{
    return value.size() >= 2 && (value.front() == '"' || value.front() == '\'') && value.back() == value.front();
}

Pair::Role Pair::role() const
{
    if (key == "time" || key == "ts" || key == "t" || key == "timestamp")
        return Role::Time;
    if (key == "level" || key == "lvl" || key == "severity" || key == "at")
        return Role::Level;
    if (key == "err" || key == "error" || key == "exception" || key == "exc")
        return Role::Error;
    return key == "msg" || key == "message" ? Role::Message : Role::Other;
}

Pair takePair(std::string_view& text)
{
    for (std::size_t equals = text.find('='); equals != std::string_view::npos; equals = text.find('=', equals + 1)) {
        std::size_t begin = equals;
        while (begin > 0 && isKeyByte(text[begin - 1]))
            --begin;
        if (begin > 0 && !isSpace(text[begin - 1]))
            continue;
        TextWatch watch(text);
        if (const Pair pair = scanPair(WatchedText(watch, begin)); !pair.key.empty()) {
            text.remove_prefix(begin + pair.size());
            return pair;
        }
    }
    text = {};
    return {};
}

std::size_t scanPairsToLevel(WatchedText text, LayoutFields& fields)
{
    for (std::size_t at = 0; at < MaxBytesBeforeLevel; ++at) {
        const Pair pair = scanPair(text.from(at));
        if (pair.key.empty())
            break;
        at += pair.size();
        fields.level = pair.role() == Pair::Role::Level ? levelNamed(pair.inner()) : Level::None;
        if (fields.level != Level::None)
            return at;
        if (text[at] != ' ')
            break;
    }
    return LayoutStep::NoMatch;
}

std::string_view timeAmongPairs(std::string_view text)
{
    for (Pair pair = takePair(text); !pair.key.empty(); pair = takePair(text)) {
        if (pair.role() == Pair::Role::Time)
            return pair.inner();
    }
    return {};
}

std::string statementAmongPairs(std::string_view text)
{
    const std::string_view whole = text;
    const char* unread = text.data();
    std::optional<std::string_view> lead;
    std::string_view message;
    std::string_view error;
    // Some loggers do not quote an error, which then runs up to the next pair.
    bool errorIsOpen = false;
    for (Pair pair = takePair(text); !pair.key.empty(); pair = takePair(text)) {
        const std::string_view between(std::exchange(unread, text.data()), pair.key.data());
        if (std::exchange(errorIsOpen, false))
            error = {error.data(), pair.key.data()};
        // The pairs of a span may come before the message.
        else if (!lead || (contains(*lead, "=") && !trimmed(between).empty()))
            lead = between;
        if (pair.role() == Pair::Role::Message) {
            message = pair.inner();
        } else if (pair.role() == Pair::Role::Error) {
            errorIsOpen = !pair.isQuoted();
            error = errorIsOpen ? std::string_view(pair.value.data(), whole.data() + whole.size()) : pair.inner();
        }
    }
    // A number is a measurement or a code, and no reason.
    error = error.empty() || isDigit(error.front()) || error.front() == '-' ? std::string_view() : trimmed(error);
    if (!lead || (error.empty() && (message.empty() || !lead->empty())))
        return {};
    std::string statement;
    for (const std::string_view part : {trimmed(*lead), message, error}) {
        if (!part.empty())
            statement.append(statement.empty() ? "" : statement.ends_with(':') ? " " : ": ").append(part);
    }
    return statement;
}

} // namespace tracefold

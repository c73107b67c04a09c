// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/patterns/maskedmessage.h"

#include "core/text.h"
#include "parsers/patterns/httpstatus.h"
#include "parsers/patterns/messagepieces.h"
#include "parsers/patterns/wordroles.h"
#include "parsers/tokens/tokens.h"
#include "parsers/tokens/vocabulary.h"

#include <algorithm>

namespace tracefold {
namespace {

constexpr std::size_t MaxReadBytes = 4096;
/// Blanks, signs, words and values. The start of a long line says enough.
constexpr int MaxSteps = 120;
/// A longer name is a key or a token.
constexpr std::size_t MaxNameBytes = 100;
/// A longer quotation is a message of its own.
constexpr std::ptrdiff_t MaxQuotedBlanks = 7;
/// Fewer, such as "=" and "...", are signs that mean something.
constexpr std::size_t MinBarBytes = 4;
constexpr std::string_view Mark{&ValueMark, 1};

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> Quotes{
    {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}, {"「", "」"}}};
constexpr std::array<std::string_view, 10> Domains{".com",   ".net",      ".org",   ".io",  ".dev",
                                                   ".cloud", ".internal", ".local", ".lan", ".svc"};

std::string_view firstLineOf(std::string_view text)
{
    return text.substr(0, text.find('\n'));
}

bool isBlank(char c)
{
    return static_cast<unsigned char>(c) <= ' ';
}

bool isAlphanumeric(char c)
{
    return isLetter(c) || isDigit(c);
}

/// Up to the blank or sign that ends a path or a URL, without the punctuation of the sentence.
std::size_t placeLength(std::string_view text)
{
    const auto ends = [](char c) { return isBlank(c) || c == '"' || c == '\'' || c == ')' || c == ']' || c == ','; };
    std::string_view place(text.begin(), std::ranges::find_if(text, ends));
    while (place.size() > 1 && (place.ends_with(':') || place.ends_with('.') || place.ends_with(';')))
        place.remove_suffix(1);
    return place.size();
}

/// The length of the path, URL, host or e-mail address that starts with \a name, the start of \a text; or 0.
std::size_t addressLength(std::string_view text, std::string_view name, bool isDotted)
{
    const std::string_view after = text.substr(name.size());
    if (after.starts_with("://") || after.starts_with(":\\"))
        return placeLength(text);
    // data/train.csv, but not "read/write"
    if (after.starts_with('/') || after.starts_with('\\')) {
        const std::string_view path = text.substr(0, placeLength(text));
        const bool isPath = isDotted || path.find_first_of("./\\0123456789", name.size() + 1) != std::string_view::npos;
        return isPath ? path.size() : 0;
    }
    if (!isDotted)
        return 0;
    if (after.starts_with(':') && digitsAt(after, 1) > 0)
        return placeLength(text);
    const auto ends = [name](std::string_view domain) { return name.ends_with(domain); };
    return contains(name, "@") || std::ranges::any_of(Domains, ends) ? name.size() : 0;
}

/// Where the quotation that \a text is the inside of ends, or npos.
std::size_t closingQuote(std::string_view text, std::string_view quote)
{
    std::size_t at = text.find(quote);
    // \" and the apostrophe of O'Neil close nothing.
    while (at != std::string_view::npos && at > 0
           && (text[at - 1] == '\\' || (quote == "'" && at + 1 < text.size() && isLetter(text[at + 1]))))
        at = text.find(quote, at + 1);
    return at;
}

/// The value after "key=", which goes on over the blanks in quotes and brackets.
std::size_t keyedValueLength(std::string_view text)
{
    if (text.starts_with('"') || text.starts_with('\''))
        return std::min(closingQuote(text.substr(1), text.substr(0, 1)), text.size() - 1) + 2;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        depth += c == '(' || c == '[' || c == '{' ? 1 : c == ')' || c == ']' || c == '}' ? -1 : 0;
        const bool endsItem = (c == ',' || c == ';') && digitsAt(text, at + 1) == 0;
        if (depth < 0 || (depth == 0 && (isBlank(c) || endsItem || c == '"')))
            return at;
    }
    return text.size();
}

} // namespace

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only m_size bytes are read
MaskedMessage::MaskedMessage(std::string_view message)
    : m_line(firstLineOf(trimmed(message.substr(0, MaxReadBytes))))
    , m_rest(m_line)
{
    for (int step = 0; step < MaxSteps && !m_rest.empty(); ++step)
        takeNext();
    m_size -= text().ends_with(' ') ? 1 : 0;
}

void MaskedMessage::takeNext()
{
    if (isBlank(m_rest[0])) {
        m_rest = {std::ranges::find_if_not(m_rest, isBlank), m_rest.end()};
        if (m_size > 0 && !text().ends_with(' '))
            append(" ");
    } else if (isDigit(m_rest[0]) || ((m_rest[0] == '-' || m_rest[0] == '+') && digitsAt(m_rest, 1) > 0)) {
        takeNumber();
    } else if (const std::size_t length = nameLength(m_rest)) {
        takeName(m_rest.substr(0, length));
    } else if (!takeQuoted()) {
        takeSign();
    }
}

void MaskedMessage::takeName(std::string_view name)
{
    bool hasDigit = false;
    bool isDotted = false;
    for (const char c : name) {
        hasDigit |= isDigit(c);
        isDotted |= c == '.' || c == '@';
    }
    const std::string_view after = m_rest.substr(name.size());
    if (name == "HTTP" && after.starts_with('/') && digitsAt(after, 1) > 0) {
        keep(name.size() + 1);
        mask(nameLength(m_rest));
        m_lastWord = name;
        return;
    }
    if (const std::size_t length = addressLength(m_rest, name, isDotted)) {
        mask(length);
        return;
    }
    // Mon Dec 28
    const bool isDate = name[0] <= 'Z' && kindOfWord(name) == WordKind::Calendar;
    if (isDate || name.size() > MaxNameBytes) {
        mask(name.size());
        return;
    }
    if (hasDigit && fixedNameLength(name) != name.size()) {
        takeNameWithDigits(name);
        return;
    }
    keep(name.size());
    m_lastWord = name;
    if (after.starts_with('=') && !after.starts_with("==") && !after.starts_with("=>"))
        takeKeyedValue(name);
    else if (isHttpMethod(name) && (after.starts_with(" /") || after.starts_with(" http")))
        takeRequest();
}

void MaskedMessage::takeNumber()
{
    // With its unit, and all that is joined to it: 1.5ms   2026-03-02T08:00:05Z   3/10
    std::string_view rest = m_rest;
    do {
        rest.remove_prefix(rest.starts_with('/') ? 1 : 0);
        if (!takeToken(rest).text.ends_with(','))
            rest.remove_prefix(nameLength(rest));
    } while (rest.size() > 1 && contains(":/-.@", rest.substr(0, 1)) && isAlphanumeric(rest[1]));
    std::string_view number = m_rest.substr(0, m_rest.size() - rest.size());
    number.remove_suffix(number.ends_with(',') ? 1 : 0);
    const bool isCode = number.size() <= MaxCodeDigits && digitsAt(number, 0) == number.size() && namesCode(m_lastWord);
    if (isCode || fixedNameLength(number) == number.size()) {
        keep(number.size());
        m_lastWord = {};
    } else {
        mask(number.size());
    }
}

void MaskedMessage::takeNameWithDigits(std::string_view name)
{
    // node12 keeps its letters, and web-7d9f8-x2k4q does not.
    const std::size_t before = m_size;
    for (std::string_view rest = name; !rest.empty();) {
        const Token token = takeToken(rest);
        if (token.kind == TokenKind::Id || (token.varies() && m_size == before)) {
            m_size = before;
            // An address of IPv6 or of a network card goes on after the name.
            std::string_view whole = m_rest;
            const std::string_view first = takeToken(whole).text;
            mask(std::max(name.size(), first.size() - (first.ends_with(',') ? 1 : 0)));
            return;
        }
        if (token.varies() && token.text.starts_with('-'))
            append("-");
        append(token.varies() ? Mark : token.text);
    }
    m_rest.remove_prefix(std::min(name.size(), m_rest.size()));
    m_lastWord = {};
    if (m_rest.starts_with('='))
        takeKeyedValue(name);
}

bool MaskedMessage::takeQuoted()
{
    const auto opens
        = [this](const auto& pair) { return m_rest[0] == pair.first[0] && m_rest.starts_with(pair.first); };
    const auto* const quotes = std::ranges::find_if(Quotes, opens);
    if (quotes == Quotes.end() || m_rest.data() == m_closingQuote
        || (m_rest[0] == '\'' && m_size > 0 && isAlphanumeric(text().back())))
        return false;
    const std::string_view inside = m_rest.substr(quotes->first.size());
    const std::size_t end = closingQuote(inside, quotes->second);
    if (end == std::string_view::npos)
        return false;
    const std::string_view quoted = inside.substr(0, end);
    const std::string_view after = inside.substr(end + quotes->second.size());
    const std::string_view before = trimmed(text());
    const std::string_view firstWord = quoted.substr(0, quoted.find(' '));
    if (isHttpMethod(firstWord) && (contains(quoted, " HTTP/") || contains(quoted, " /")) && takeAccess(quoted, after))
        return true;
    const bool isKey = after.starts_with(':') && (before.ends_with('{') || before.ends_with(','));
    const bool isAll = (before.empty() && firstWord != quoted) || quoted.starts_with("HTTP/");
    const bool isStated
        = (before.ends_with('=') || before.ends_with(':')) && roleOfWord(m_lastWord) == WordRole::Statement;
    if (isKey || isAll || isStated || std::ranges::count(quoted, ' ') > MaxQuotedBlanks || tellsOfFailure(quoted)) {
        m_closingQuote = inside.data() + end;
        return false;
    }
    keep(quotes->first.size());
    mask(end);
    keep(quotes->second.size());
    return true;
}

void MaskedMessage::takeKeyedValue(std::string_view key)
{
    keep(1);
    if (m_rest.empty())
        return;
    const std::string_view value = m_rest.substr(0, keyedValueLength(m_rest));
    const WordRole role = isDigit(m_rest[0]) ? WordRole::Ordinary : roleOfWord(key);
    if (role == WordRole::Statement || role == WordRole::Failure || namesCode(key))
        return;
    const bool isRoute = (key == "path" || key == "route" || key == "uri" || key == "url") && value.starts_with('/');
    if (isRoute && contains(text(), "method=")) {
        m_rest.remove_prefix(value.size());
        appendRoute(value);
    } else if (contains(value, "/") || !tellsOfFailure(value)) {
        mask(value.size());
    }
}

bool MaskedMessage::takeAccess(std::string_view request, std::string_view after)
{
    // "GET /cart HTTP/1.1" 200 512 "-" "curl/8.5". A load balancer has the status before the request.
    const std::string_view before(m_line.data(), m_rest.data());
    const bool follows = after.starts_with(' ') && isStatusAt(after, 1);
    const std::size_t status = follows ? 1 : firstStatusIn(before);
    // An error may quote the request that it was met in.
    if (status == std::string_view::npos || trimmed(before).ends_with(':') || tellsOfFailure(text()))
        return false;
    const std::size_t target = request.find(' ') + 1;
    m_size = 0;
    append(request.substr(0, target));
    appendRoute(request.substr(target, request.find(' ', target) - target));
    append((follows ? after : before).substr(status - 1, 1 + MaxCodeDigits));
    m_rest = {};
    return true;
}

void MaskedMessage::takeRequest()
{
    // GET /cart -> 200
    keep(1);
    const std::string_view target = m_rest.substr(0, m_rest.find_first_of(" \""));
    m_rest.remove_prefix(target.size());
    m_lastWord = {};
    appendRoute(target);
    const std::size_t status = std::min(m_rest.find_first_not_of(" \"->"), m_rest.size());
    if (isStatusAt(m_rest, status) && !m_rest.substr(status + MaxCodeDigits).starts_with(" ms"))
        keep(status + MaxCodeDigits);
}

void MaskedMessage::appendRoute(std::string_view target)
{
    // https://example.org/api/v2/users/17?full=1 is /api/v2/users/<*>
    if (const std::size_t scheme = target.find("://"); !target.starts_with('/') && scheme != std::string_view::npos)
        target.remove_prefix(std::min(target.find('/', scheme + 3), target.size()));
    target = target.substr(0, target.find_first_of("?#"));
    while (!target.empty()) {
        const std::string_view segment = target.substr(0, target.starts_with('/') ? 1 : target.find('/'));
        const bool isVersion = segment.size() == 2 && segment[0] == 'v' && isDigit(segment[1]);
        const auto isOfValue = [](char c) { return isDigit(c) || c == '%' || c == '@' || c == '<' || isBlank(c); };
        append(!isVersion && std::ranges::any_of(segment, isOfValue) ? Mark : segment);
        target.remove_prefix(segment.size());
    }
}

void MaskedMessage::takeSign()
{
    const bool startsWord = m_size == 0 || !(isAlphanumeric(text().back()) || text().back() == ValueMark);
    const auto startsWith = [this](std::string_view start) { return m_rest.starts_with(start); };
    if (startsWord && (absolutePathLength(m_rest) > 0 || startsWith("./") || startsWith("../") || startsWith("~/"))) {
        mask(placeLength(m_rest));
        return;
    }
    if (startsWith("<*>")) {
        mask(3);
        return;
    }
    std::string_view rest = m_rest;
    const Token token = takeToken(rest);
    const bool isWide = static_cast<unsigned char>(m_rest[0]) >= 0x80;
    if (token.kind == TokenKind::Filler && (isWide || token.text.size() >= MinBarBytes)) {
        // The empty part of a progress bar belongs to it.
        const std::size_t blanks = indentOf(rest);
        const bool isPadded = rest.substr(blanks).starts_with('|') || rest.substr(blanks).starts_with(']');
        mask(token.text.size() + (isPadded ? blanks : 0));
    } else {
        keep(characterLength(m_rest));
    }
}

void MaskedMessage::keep(std::size_t length)
{
    const std::string_view kept = m_rest.substr(0, length);
    m_rest.remove_prefix(kept.size());
    append(kept);
}

void MaskedMessage::mask(std::size_t length)
{
    m_rest.remove_prefix(std::min(length, m_rest.size()));
    // fe80::1c:ab
    if (m_rest.starts_with("::")) {
        const std::size_t end = std::min(m_rest.find_first_not_of("0123456789abcdef:"), m_rest.size());
        m_rest.remove_prefix(nameLength(m_rest.substr(end)) == 0 ? end : 0);
    }
    m_lastWord = {};
    // A list of values is one value, however long it is.
    if (text().ends_with("\x01, "))
        m_size -= 2;
    else if (!text().ends_with(ValueMark))
        append(Mark);
}

void MaskedMessage::append(std::string_view text)
{
    if (text.size() > m_bytes.size() - m_size) {
        m_rest = {};
        return;
    }
    if (text.size() == 1)
        m_bytes[m_size] = text[0];
    else
        std::ranges::copy(text, m_bytes.data() + m_size);
    m_size += text.size();
}

} // namespace tracefold

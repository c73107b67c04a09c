// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/events/eventmatcher.h"

#include "core/bytes.h"
#include "core/datafile.h"
#include "core/literalset.h"
#include "core/patterntext.h"
#include "core/text.h"
#include "core/userfolders.h"
#include "parsers/events/eventrulefile.h"
#include "parsers/lines/levelnames.h"
#include "parsers/lines/pairs.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <map>

#include <QVarLengthArray>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// Tools say what is wrong early in a line; a longer one is a command line or data.
constexpr std::size_t MatchedBytes = 2000;
constexpr std::size_t WordBits = 64;

Level severityOf(const EventRule& rule, Level level)
{
    switch (rule.role) {
    case EventRole::Cause:
    case EventRole::Cascade:
    case EventRole::Wrapper:
    case EventRole::Unhandled:
        return isQuiet(level) ? Level::Warning : Level::Error;
    case EventRole::Test:
    case EventRole::Listed:
    case EventRole::Death:
    case EventRole::Suspect:
    case EventRole::Failed:
    case EventRole::RunFailed:
    case EventRole::StepFailed:
        return Level::Error;
    case EventRole::Warning:
        return Level::Warning;
    default:
        return Level::None;
    }
}

Event eventOf(const EventRule& rule, const LogLine& line, const Match& match, std::string_view matched)
{
    const auto orElse = [](std::string_view text, std::string_view fallback) { return text.empty() ? fallback : text; };
    Event event{.rule = &rule,
                .line = line.number,
                .severity = severityOf(rule, line.level),
                .level = line.level,
                .type = std::string(orElse(match.named("type"), rule.type)),
                .message = std::string(trimmed(orElse(match.named("message"), matched))),
                .file = std::string(match.named("file")),
                .stream = std::string(line.stream),
                .time = line.time};
    if (const std::string_view status = match.named("http_status"); !status.empty()) {
        event.type = "HTTP " + std::string(status);
        event.message = trimmed(std::string(match.named("method")).append(1, ' ') += match.named("path"));
        event.severity = line.level == Level::None ? Level::Error : Level::None;
    } else if ((rule.role == EventRole::Suspect || line.level >= Level::Error) && !rule.byUser) {
        if (std::string statement = statementAmongPairs(event.message); !statement.empty())
            event.message = std::move(statement);
    }
    const std::string_view digits = match.named("line");
    std::from_chars(digits.data(), digits.data() + digits.size(), event.fileLine);
    return event;
}

std::string_view matchedPart(std::string_view text)
{
    return trimmed(text.substr(0, MatchedBytes));
}

/// \a mayFitBody is false if the rule's literals are only in the header.
Match matchOf(const EventRule& rule, const LogLine& line, bool mayFitBody = true)
{
    // The logger's word on how bad a line is beats a guess from its wording.
    if (rule.role == EventRole::Suspect && isQuiet(line.level))
        return {};
    const auto has = [&line](const std::string& part) { return findBytes(line.text, part) != std::string_view::npos; };
    if (!rule.needs.empty() && std::ranges::none_of(rule.needs, has))
        return {};
    if (const Match match = mayFitBody ? rule.pattern.match(matchedPart(line.body)) : Match())
        return match;
    return line.text.size() == line.body.size() ? Match() : rule.pattern.match(matchedPart(line.text));
}

std::optional<Event> apply(const EventRule& rule, const LogLine& line, bool mayFitBody = true)
{
    const Match match = matchOf(rule, line, mayFitBody);
    // A pattern that takes any digits can be tried before they are known.
    const std::string_view status = match ? match.named("http_status") : std::string_view();
    if (!match || (!status.empty() && levelOfStatus(status) != Level::Error))
        return std::nullopt;
    const std::string_view body = matchedPart(line.body);
    return eventOf(rule, line, match, body.empty() ? matchedPart(line.text) : body);
}

} // namespace

struct EventMatcher::Tables
{
    std::vector<EventRule> rules;
    /// For a line that no rule knows, but whose header calls it an error.
    EventRule loggedError{.id = "logged-error", .role = EventRole::Suspect, .weight = 1};
    /// For each of the scanner's literals, the rules that ask for it.
    std::vector<std::vector<std::size_t>> rulesOfLiteral;
    LiteralSet scanner;

    void index()
    {
        std::map<std::string, std::vector<std::size_t>> byLiteral;
        for (std::size_t rule = 0; rule < rules.size(); ++rule) {
            for (const std::string& literal : rules[rule].literals)
                byLiteral[inLowerCase(literal)].push_back(rule);
        }
        std::vector<std::string> literals;
        for (auto& [literal, askers] : byLiteral) {
            literals.push_back(literal);
            rulesOfLiteral.push_back(std::move(askers));
        }
        scanner = LiteralSet(literals, LiteralSet::Case::Ignored);
    }
};

EventMatcher::EventMatcher(const UserFolders& folders, QStringList& problems)
    : m_tables(std::make_unique<Tables>())
{
    const QStringList own = folders.data.isEmpty() ? QStringList() : dataFilesIn(folders.data + u"/events"_s);
    for (const QString& path : own + builtInEventFiles()) {
        for (EventRule& rule : readEventRules(path, problems)) {
            rule.byUser = own.contains(path);
            m_tables->rules.push_back(std::move(rule));
        }
    }
    m_tables->index();
}

EventMatcher::~EventMatcher() = default;

const std::vector<EventRule>& EventMatcher::rules() const
{
    return m_tables->rules;
}

std::optional<Event> EventMatcher::match(const LogLine& line) const
{
    // A bit for each rule that has a literal in the line, and for each that has one beyond the header.
    const std::size_t words = m_tables->rules.size() / WordBits + 1;
    QVarLengthArray<std::pair<std::uint64_t, std::uint64_t>, 8> room(static_cast<qsizetype>(words), {0, 0});
    const std::span asked(room);
    const std::size_t headerSize = line.text.size() - line.body.size();
    const auto ask = [&](std::size_t literal, std::size_t end) {
        for (const std::size_t rule : m_tables->rulesOfLiteral[literal]) {
            const std::uint64_t bit = std::uint64_t{1} << rule % WordBits;
            asked[rule / WordBits].first |= bit;
            asked[rule / WordBits].second |= end > headerSize ? bit : 0;
        }
    };
    m_tables->scanner.scan(line.text.substr(0, headerSize + MatchedBytes), std::cref(ask));
    for (std::size_t word = 0; word < words; ++word) {
        for (auto [rules, inBody] = asked[word]; rules != 0; rules &= rules - 1) {
            const int bit = std::countr_zero(rules);
            if (auto event = apply(m_tables->rules[word * WordBits + bit], line, (inBody >> bit & 1U) != 0))
                return event;
        }
    }
    return matchLevel(line);
}

std::optional<Event> EventMatcher::matchLevel(const LogLine& line) const
{
    const std::string_view body = matchedPart(line.body);
    if (line.level >= Level::Error && std::ranges::any_of(body, [](char c) { return isLetter(c) || (c & 0x80) != 0; }))
        return eventOf(m_tables->loggedError, line, {}, body);
    return std::nullopt;
}

std::optional<Event> EventMatcher::matchLoosely(const LogLine& line) const
{
    auto event = match(line);
    for (auto rule = m_tables->rules.begin(); !event && rule != m_tables->rules.end(); ++rule) {
        if (rule->literals.empty())
            event = apply(*rule, line);
    }
    return event;
}

bool fitsRule(const LogLine& line, const EventRule& rule)
{
    return static_cast<bool>(matchOf(rule, line));
}

bool bearsOnDiagnosis(EventRole role, Level level)
{
    return role != EventRole::Warning && (role != EventRole::Harmless || level >= Level::Error);
}

} // namespace tracefold

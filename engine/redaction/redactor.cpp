// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/redaction/redactor.h"

#include "core/datafile.h"
#include "core/storedfile.h"
#include "core/text.h"
#include "core/userfolders.h"
#include "engine/redaction/valueshape.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Redacting
{
    Q_DECLARE_TR_FUNCTIONS(Redacting)
};

constexpr int RulesVersion = 1;
/// No value that is looked for everywhere is shorter.
constexpr std::size_t StartBytes = 3;
/// The start of a value that was cut short is known by this many bytes before it.
constexpr std::size_t LeadBytes = 4;
constexpr std::size_t MaxCutBytes = 500;

QString rulesPath(const UserFolders& folders)
{
    return folders.config + u"/redaction.json"_s;
}

std::string standInName(SecretKind kind)
{
    switch (kind) {
    case SecretKind::Token:
        return "token";
    case SecretKind::Password:
        return "password";
    case SecretKind::PrivateKey:
        return "private-key";
    case SecretKind::Email:
        return "email";
    case SecretKind::Address:
        return "ip";
    case SecretKind::UserName:
        return "user";
    case SecretKind::Custom:
        break;
    }
    return "redacted";
}

/// Whether a word, or a number with dots in it, goes on across the place \a at.
bool insideWord(std::string_view text, std::size_t at)
{
    if (at == 0 || at >= text.size())
        return false;
    const auto dotInNumber = [text](std::size_t dot) {
        return text[dot] == '.' && dot > 0 && dot + 1 < text.size() && isDigit(text[dot - 1]) && isDigit(text[dot + 1]);
    };
    return (isLetterOrDigit(text[at - 1]) && isLetterOrDigit(text[at])) || dotInNumber(at) || dotInNumber(at - 1);
}

/// Whether \a value is unusual enough to mean the same wherever it turns up. The password "postgres" is not.
bool isDistinctive(std::string_view value)
{
    if (std::ranges::all_of(value, isDigit))
        return value.size() >= 8;
    // python3, Error404
    static const Pattern wordAndNumber(R"(^(?:[a-z]+\d|\w*(?:Error|Exception)\d*)$)");
    return value.size() >= 6 && !wordAndNumber.matches(value)
        && (!isWords(value) || (value.size() >= 16 && !contains(value, "_") && !contains(value, ".")));
}

/// The first place from \a from on where \a part stands in \a text without cutting a word, or npos.
std::size_t findWhole(std::string_view text, std::string_view part, std::size_t from = 0)
{
    std::size_t at = text.find(part, from);
    while (at != std::string_view::npos && (insideWord(text, at) || insideWord(text, at + part.size())))
        at = text.find(part, at + 1);
    return at;
}

template <typename Visit>
void forEachLineOf(std::string_view text, const Visit& visit)
{
    for (std::size_t at = 0; at <= text.size();) {
        const std::string_view line = text.substr(at, text.find('\n', at) - at);
        at += line.size() + 1;
        visit(line);
    }
}

} // namespace

std::string hideInField(std::string_view name, std::string_view value, std::string shown, const HiddenTexts& hidden)
{
    constexpr std::size_t Nowhere = std::string_view::npos;
    if (value.empty() || hidden.empty())
        return shown;
    if (const auto same = hidden.find(std::string(value)); same != hidden.end())
        return same->second;
    // A field that was read out of a hidden stretch is known by its name, however short or escaped its value is.
    const std::string lead = std::string(name) + '=';
    for (const auto& [text, standIn] : hidden) {
        if (findWhole(text, lead) != Nowhere || (value.size() > StartBytes && findWhole(text, value) != Nowhere))
            return standIn;
    }
    for (const auto& [text, standIn] : hidden) {
        std::size_t at = text.size() < StartBytes ? Nowhere : findWhole(shown, text);
        while (at != Nowhere) {
            // The "token" of <token-1> stays.
            const bool inStandIn = at > 0 && shown[at - 1] == '<' && shown[at + text.size()] == '-';
            if (!inStandIn)
                shown.replace(at, text.size(), standIn);
            at = findWhole(shown, text, at + (inStandIn ? text.size() : standIn.size()));
        }
    }
    return shown;
}

Result<void> checkRedactionPattern(const QString& pattern)
{
    const std::string error = Pattern(pattern.toStdString()).error();
    if (!error.empty())
        return Error{Redacting::tr("The pattern %1 is not a regular expression: %2").arg(pattern, toQString(error))};
    return {};
}

Result<RedactionRules> loadRedactionRules(const UserFolders& folders)
{
    RedactionRules rules;
    const QString path = rulesPath(folders);
    if (folders.config.isEmpty() || !QFileInfo::exists(path))
        return rules;
    const auto content = readDataFile(path, RulesVersion);
    if (!content)
        return content.error();
    for (const std::string& pattern : stringsOf(content->value("patterns"_L1))) {
        rules.patterns.append(toQString(pattern));
        if (const auto checked = checkRedactionPattern(rules.patterns.last()); !checked)
            return Error{Redacting::tr("Cannot use %1: %2").arg(path, checked.error().message)};
    }
    return rules;
}

Result<void> saveRedactionRules(const RedactionRules& rules, const QStringList& patternsBefore,
                                const UserFolders& folders)
{
    if (folders.config.isEmpty())
        return Error{Redacting::tr("Cannot save the patterns: there is no settings folder")};
    if (const auto stored = loadRedactionRules(folders); !stored)
        return stored.error();
    const auto change = [&](QJsonObject& content) {
        content.insert("patterns"_L1,
                       withChange(content.value("patterns"_L1), QJsonArray::fromStringList(patternsBefore),
                                  QJsonArray::fromStringList(rules.patterns)));
        return Result<void>();
    };
    QStringList notices;
    return StoredFile(rulesPath(folders), RulesVersion).update(change, notices);
}

Redactor::Redactor(const RedactionRules& rules, RedactionScope scope)
    : m_scanner(scope)
    , m_kept(rules.kept)
{
    for (const QString& pattern : rules.patterns)
        m_patterns.emplace_back(pattern.toStdString());
}

void Redactor::learn(std::string_view text)
{
    forEachLineOf(text, [this](std::string_view line) { recognise(line); });
}

std::string Redactor::redact(std::string_view text)
{
    return replace(text, true);
}

QString Redactor::redact(const QString& text)
{
    return toQString(replace(text.toStdString(), true));
}

std::string Redactor::redact(std::string_view text, HiddenTexts& hidden)
{
    return replace(text, true, &hidden);
}

QString Redactor::redactSetting(const QString& name, const QString& value)
{
    const QString lead = name + u'=';
    const QString setting = redact(lead + value);
    return setting.startsWith(lead) ? setting.mid(lead.size()) : redact(value);
}

QString Redactor::strip(const QString& text)
{
    return toQString(replace(text.toStdString(), false));
}

Result<void> Redactor::checkPatterns() const
{
    for (const QString& source : m_costly.sources()) {
        if (std::ranges::count(m_patterns, source.toStdString(), &Pattern::source) > 0)
            return Error{
                Redacting::tr("The redaction pattern %1 takes too long on this log. Simplify it.").arg(source)};
    }
    return {};
}

std::size_t Redactor::remember(SecretKind kind, std::string_view value)
{
    if (const auto known = m_byValue.find(value); known != m_byValue.end())
        return known->second;
    const std::string standIn = '<' + standInName(kind) + '-' + std::to_string(++m_countOfKind[kind]) + '>';
    m_found.push_back({.kind = kind, .value = std::string(value), .standIn = standIn});
    m_found.back().kept = m_kept.contains(m_found.back().value);
    addSpelling(value, m_found.size() - 1);
    return m_found.size() - 1;
}

void Redactor::addSpelling(std::string_view spelling, std::size_t redaction)
{
    if (m_byValue.contains(spelling))
        return;
    m_byValue.emplace(spelling, redaction);
    const SecretKind kind = m_found[redaction].kind;
    if (kind == SecretKind::UserName ? spelling.size() >= StartBytes
                                     : kind != SecretKind::Custom && isDistinctive(spelling))
        m_sizesByStart[std::string(spelling.substr(0, StartBytes))].insert(spelling.size());
}

std::vector<Redactor::Hit> Redactor::recognise(std::string_view line)
{
    std::vector<Sighting> sightings = m_scanner.next(line);
    for (const Pattern& pattern : m_patterns) {
        for (Match match = pattern.match(line); match;
             match = pattern.match(line, std::max(match.end(), match.begin() + 1))) {
            if (match.end() > match.begin())
                sightings.push_back({.kind = SecretKind::Custom, .written = match[0], .value = std::string(match[0])});
        }
    }
    // In text order, the longest first, so that the host in "password@host" is not taken for part of an e-mail address.
    std::ranges::stable_sort(sightings, {}, [](const Sighting& each) {
        return std::tuple(each.written.data(), each.kind == SecretKind::Email, -std::ssize(each.written),
                          each.kind != SecretKind::PrivateKey, each.earlierParts.empty(), each.kind);
    });

    std::vector<Hit> hits;
    for (const Sighting& sighting : sightings) {
        const auto begin = static_cast<std::size_t>(sighting.written.data() - line.data());
        const std::size_t end = begin + sighting.written.size();
        if (!hits.empty() && begin < hits.back().end) {
            const Redaction& outer = m_found[hits.back().redaction];
            if (sighting.kind == SecretKind::Email || sighting.kind == SecretKind::UserName)
                continue;
            if (end <= hits.back().end && !outer.kept && outer.kind != SecretKind::Custom) {
                addSpelling(sighting.value, hits.back().redaction);
                continue;
            }
        }
        const std::size_t redaction = sighting.continuesKey ? m_latestKey : remember(sighting.kind, sighting.value);
        if (sighting.kind == SecretKind::PrivateKey)
            m_latestKey = redaction;
        hits.push_back({begin, end, redaction});
        addSpelling(sighting.written, redaction);
        if (begin >= LeadBytes)
            m_byLeadAndValue.emplace(line.substr(begin - LeadBytes, LeadBytes + end - begin), redaction);
        if (sighting.fromContext)
            m_byLine[std::string(line)].insert(hits.back());
        for (const auto& [earlier, from] : sighting.earlierParts) {
            m_byLine[earlier].insert({from, earlier.size(), redaction});
            addSpelling(std::string_view(earlier).substr(from), redaction);
        }
    }
    return hits;
}

void Redactor::addKnownValues(std::string_view line, std::vector<Hit>& hits) const
{
    if (m_sizesByStart.empty())
        return;
    for (std::size_t at = 0; at + StartBytes <= line.size(); ++at) {
        // A value may follow a written escape or a flag without a gap: \nVALUE, %20VALUE, -pVALUE
        const bool glued
            = (at >= 2 && (line[at - 2] == '\\' || line[at - 2] == '-')) || (at >= 3 && line[at - 3] == '%');
        if (insideWord(line, at) && !glued)
            continue;
        const auto sizes = m_sizesByStart.find(line.substr(at, StartBytes));
        if (sizes == m_sizesByStart.end())
            continue;
        for (const std::size_t size : sizes->second) {
            const std::string_view value = line.substr(at, size);
            const auto known = m_byValue.find(value);
            if (known == m_byValue.end() || value.size() < size || insideWord(line, at + size))
                continue;
            if (m_found[known->second].kind != SecretKind::UserName || namesUser(line, value))
                hits.push_back({at, at + size, known->second});
        }
    }
}

void Redactor::addCutValues(std::string_view line, std::vector<Hit>& hits) const
{
    static const Pattern ellipsis(R"( \[…\]|…)");
    if (m_byLeadAndValue.empty())
        return;
    for (Match cut = ellipsis.match(line); cut; cut = ellipsis.match(line, cut.end())) {
        for (std::size_t size = std::min(cut.begin(), MaxCutBytes); size > LeadBytes; --size) {
            const std::string_view start = line.substr(cut.begin() - size, size);
            const auto known = m_byLeadAndValue.lower_bound(start);
            if (known != m_byLeadAndValue.end() && known->first.starts_with(start)) {
                hits.push_back({cut.begin() - size + LeadBytes, cut.begin(), known->second});
                break;
            }
        }
    }
}

std::string Redactor::replace(std::string_view text, bool withStandIns, HiddenTexts* hidden)
{
    // A later line may give away what an earlier one holds, so all are read first.
    std::vector<std::pair<std::string_view, std::vector<Hit>>> lines;
    forEachLineOf(text, [&](std::string_view line) { lines.emplace_back(line, recognise(line)); });
    std::string result;
    for (auto& [line, hits] : lines) {
        replaceInLine(line, std::move(hits), withStandIns, result, hidden);
        result += '\n';
    }
    result.pop_back();
    return result;
}

void Redactor::replaceInLine(std::string_view line, std::vector<Hit> hits, bool withStandIns, std::string& result,
                             HiddenTexts* hidden)
{
    if (const auto known = m_byLine.find(line); known != m_byLine.end())
        hits.insert(hits.end(), known->second.begin(), known->second.end());
    addKnownValues(line, hits);
    addCutValues(line, hits);
    std::ranges::sort(hits, {},
                      [line](const Hit& hit) { return std::tuple(hit.begin, line.size() - hit.end, hit.redaction); });

    std::size_t copied = 0;
    std::size_t counted = 0;
    for (const Hit& hit : hits) {
        Redaction& redaction = m_found[hit.redaction];
        if (hit.end <= (redaction.kept ? counted : copied))
            continue;
        ++redaction.count;
        counted = std::max(counted, hit.end);
        if (redaction.kept)
            continue;
        if (hit.begin > copied)
            result += line.substr(copied, hit.begin - copied);
        result += withStandIns ? redaction.standIn : " ";
        if (hidden)
            hidden->emplace(line.substr(hit.begin, hit.end - hit.begin), redaction.standIn);
        copied = hit.end;
    }
    result += line.substr(copied);
}

} // namespace tracefold

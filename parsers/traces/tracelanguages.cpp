// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/tracelanguages.h"

#include "parsers/traces/toollead.h"

#include <algorithm>

namespace tracefold {

TraceLanguages::TraceLanguages(std::vector<TraceLanguage> languages)
    : m_languages(std::move(languages))
{
    Q_ASSERT(m_languages.size() <= MaxLanguages);
    for (std::size_t language = 0; language < m_languages.size(); ++language) {
        m_fallback[language] = m_languages[language].isFallback;
        for (const std::string& trigger : m_languages[language].triggers) {
            const auto place = static_cast<std::size_t>(std::ranges::find(m_triggers, trigger) - m_triggers.begin());
            if (place == m_triggers.size()) {
                m_triggers.push_back(trigger);
                m_askers.emplace_back();
            }
            m_askers[place].set(language);
        }
    }
    m_literals = LiteralSet(m_triggers, LiteralSet::Case::Sensitive);
}

std::vector<TraceKind> TraceLanguages::kinds() const
{
    std::vector<TraceKind> kinds(CodedTraceKinds.begin(), CodedTraceKinds.end());
    for (const TraceLanguage& language : m_languages) {
        if (language.describedKind && std::ranges::count(kinds, *language.describedKind) == 0)
            kinds.push_back(*language.describedKind);
    }
    return kinds;
}

TraceLanguages::Set TraceLanguages::triggeredBy(const LogLine& line) const
{
    Set found;
    m_literals.scan(line.body, [&](std::size_t literal, std::size_t) { found |= m_askers[literal]; });
    return found;
}

std::unique_ptr<TraceParser> TraceLanguages::startFirst(Set languages, const LogLine& line,
                                                        const LinesBefore& before) const
{
    for (std::size_t language = 0; language < m_languages.size(); ++language) {
        if (auto parser = languages[language] ? m_languages[language].start(line, before) : nullptr)
            return parser;
    }
    return nullptr;
}

std::unique_ptr<TraceParser> TraceLanguages::start(Set languages, const LogLine& line, const LinesBefore& before) const
{
    const Set known = languages & ~m_fallback;
    if (auto parser = startFirst(known, line, before))
        return parser;
    const auto startKnown
        = [&](const LogLine& inner, const LinesBefore& earlier) { return startFirst(known, inner, earlier); };
    if (auto parser = known.any() ? startBehindLead(line, before, std::cref(startKnown)) : nullptr)
        return parser;
    return startFirst(languages & m_fallback, line, before);
}

bool TraceLanguages::startsAt(const LogLine& line) const
{
    return startFirst(triggeredBy(line) & ~m_fallback, line, [] { return std::span<const LogLine>(); }) != nullptr;
}

bool TraceLanguages::mayStartAt(const LogLine& line) const
{
    bool looksBack = false;
    const auto before = [&looksBack] {
        looksBack = true;
        return std::span<const LogLine>();
    };
    return start(triggeredBy(line), line, before) || looksBack;
}

bool startsTrace(const LogLine& line)
{
    return builtInTraceLanguages()->startsAt(line);
}

} // namespace tracefold

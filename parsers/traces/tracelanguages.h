// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/literalset.h"
#include "parsers/traces/traceparser.h"

#include <QStringList>

#include <bitset>

namespace tracefold {

struct UserFolders;

/// The languages that are read, in the order in which they are offered a line. Immutable, so any thread may use it.
/// It must outlive the parsers that it starts.
class TraceLanguages
{
public:
    static constexpr std::size_t MaxLanguages = 128;
    /// Places in all().
    using Set = std::bitset<MaxLanguages>;

    explicit TraceLanguages(std::vector<TraceLanguage> languages);

    [[nodiscard]] const std::vector<TraceLanguage>& all() const { return m_languages; }
    /// Of every language, without repeats.
    [[nodiscard]] const std::vector<std::string>& triggers() const { return m_triggers; }
    /// Every kind of trace that they give, without repeats.
    [[nodiscard]] std::vector<TraceKind> kinds() const;

    /// The languages that have a trigger in \a line.
    [[nodiscard]] Set triggeredBy(const LogLine& line) const;
    /// The parser of the first of \a languages that starts at \a line, or null. If none does, they are tried behind
    /// another tool's lead, and only then is the fallback tried.
    [[nodiscard]] std::unique_ptr<TraceParser> start(Set languages, const LogLine& line,
                                                     const LinesBefore& before) const;
    /// Whether a language other than the fallback starts at \a line, whatever came before.
    [[nodiscard]] bool startsAt(const LogLine& line) const;
    /// False if no language starts at \a line, whatever came before.
    [[nodiscard]] bool mayStartAt(const LogLine& line) const;

private:
    [[nodiscard]] std::unique_ptr<TraceParser> startFirst(Set languages, const LogLine& line,
                                                          const LinesBefore& before) const;

    std::vector<TraceLanguage> m_languages;
    std::vector<std::string> m_triggers;
    /// For each trigger.
    std::vector<Set> m_askers;
    LiteralSet m_literals;
    Set m_fallback;
};

[[nodiscard]] const std::shared_ptr<const TraceLanguages>& builtInTraceLanguages();

/// The user's descriptions, then the built-in languages. What is wrong with a file goes to \a problems, and the rest
/// still loads.
[[nodiscard]] std::shared_ptr<const TraceLanguages> loadTraceLanguages(const UserFolders& folders,
                                                                       QStringList& problems);

/// For a parser that reads free text: whether \a line is rather the start of a trace in a built-in language.
[[nodiscard]] bool startsTrace(const LogLine& line);

} // namespace tracefold

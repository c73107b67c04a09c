// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/redaction/logredactor.h"

#include "core/commandstatus.h"
#include "core/text.h"
#include "engine/compare/baseline.h"
#include "engine/model/comparison.h"
#include "engine/model/history.h"
#include "engine/model/joboverview.h"
#include "engine/model/snapshot.h"
#include "parsers/lines/ansi.h"
#include "parsers/lines/jsonline.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::int64_t StartBytes = std::int64_t{1} << 20;
constexpr std::int64_t Neighbours = 3;
/// A finding's details are among the lines that are this near to it.
constexpr std::int64_t DetailLines = 10;

void learnLine(Redactor& redactor, const RawLine& line)
{
    redactor.learn(displayLine(line.text).text);
}

/// The lines that the analysis quotes from.
LineSet quotedLines(const Snapshot& snapshot)
{
    LineSet lines;
    const auto add = [&lines](LineNumber line, std::int64_t around) {
        lines.insert({std::max(line - around, LineNumber{}), line + around + 1});
    };
    const auto addClaim = [&add](const Claim& claim) {
        if (!claim.lines.empty())
            add(claim.lines.front(), 1);
    };
    const Diagnosis& diagnosis = snapshot.analysis->diagnosis;
    addClaim(diagnosis.evidence);
    addClaim(diagnosis.failedStep);
    for (const auto* findings : {&diagnosis.failures, &diagnosis.survived}) {
        for (const Finding& finding : *findings) {
            add(finding.line, DetailLines);
            for (const auto* claims : {&finding.effects, &finding.observations, &finding.reasons})
                std::ranges::for_each(*claims, addClaim);
            std::ranges::for_each(circumstancesOf(finding), addClaim);
        }
    }
    if (const auto& job = snapshot.analysis->job) {
        for (const JobStatement& statement : job->statements) {
            for (const LineNumber line : statement.claim.lines)
                add(line, 1);
        }
    }
    if (snapshot.comparison && snapshot.comparison->divergence)
        add(snapshot.comparison->divergence->line, 1);
    return lines;
}

/// Reads the start of a log, and then the \a wanted lines past it.
void learnLog(Redactor& redactor, const LineReader& reader, const LineSet& wanted, const std::stop_token& stop)
{
    // Past this many unwanted lines, seeking is cheaper than reading on.
    constexpr std::int64_t SeekDistance = 500;
    std::optional<LineNumber> next = LineNumber{};
    const auto visit = [&](const RawLine& line) {
        if (line.number == next) {
            learnLine(redactor, line);
            next = line.offset.value < StartBytes ? line.number + 1 : wanted.firstFrom(line.number + 1);
        }
        return next && *next - line.number < SeekDistance && !stop.stop_requested();
    };
    for (std::optional<LineNumber> from; next && next != from && !stop.stop_requested();) {
        from = next;
        reader.forEach({*from, std::max(*from, reader.all().end)}, visit);
    }
}

/// A value that an error's records have in common is shown without the rest of its line, which may be all that marks it
/// as a secret. Such a value gets a pattern of its own.
RedactionRules withSharedSecrets(RedactionRules rules, const Snapshot& snapshot)
{
    Redactor redactor(rules, RedactionScope::Secrets);
    const Diagnosis& diagnosis = snapshot.analysis->diagnosis;
    for (const auto* findings : {&diagnosis.failures, &diagnosis.survived}) {
        for (const Finding& finding : *findings) {
            if (!finding.history)
                continue;
            for (const SharedValue& shared : finding.history->inCommon) {
                if (Redactor(rules, RedactionScope::Secrets).redactSetting(shared.field, shared.value) != shared.value)
                    continue;
                const std::string value = shared.value.toStdString();
                HiddenTexts hidden;
                addSecretsOfLine(displayLine(snapshot.reader.line(shared.line)).text, redactor, hidden);
                if (hideInField(shared.field.toStdString(), value, value, hidden) != value)
                    rules.patterns += QRegularExpression::escape(shared.field) + uR"(=\K)"_s
                        + QRegularExpression::escape(shared.value);
            }
        }
    }
    return rules;
}

} // namespace

Redactor redactorFor(const Snapshot& snapshot, const RedactionRules& rules, RedactionScope scope,
                     const std::stop_token& stop)
{
    Redactor redactor(withSharedSecrets(rules, snapshot), scope);
    if (const auto& command = snapshot.source.command)
        redactor.learn(command->commandLine.toStdString());
    learnLog(redactor, snapshot.reader, quotedLines(snapshot), stop);
    if (const auto& comparison = snapshot.comparison) {
        LineSet quoted;
        for (const MissingStretch& stretch : comparison->missing)
            quoted.insert(LineRange::of(stretch.goodLines.begin));
        if (comparison->divergence)
            quoted.insert(LineRange::of(comparison->divergence->goodLine));
        learnLog(redactor, comparison->baseline->snapshot()->reader, quoted, stop);
    }
    return redactor;
}

void addSecretsOfLine(std::string_view line, Redactor& redactor, HiddenTexts& hidden)
{
    HiddenTexts written;
    std::ignore = redactor.redact(line, written);
    std::string unescaped;
    for (const auto& [text, standIn] : written) {
        if (contains(text, "\\") && unquoteJson('"' + text + '"', unescaped))
            hidden.emplace(unescaped, standIn);
    }
    hidden.merge(written);
}

void learnLines(Redactor& redactor, const LineReader& reader, LineRange lines, const std::stop_token& stop)
{
    reader.forEach({std::max(lines.begin - Neighbours, LineNumber{}), lines.end + Neighbours},
                   [&](const RawLine& line) {
                       learnLine(redactor, line);
                       return !stop.stop_requested();
                   });
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/candidates.h"

#include "core/lineset.h"
#include "core/text.h"
#include "engine/diagnosis/evidence.h"
#include "engine/diagnosis/runshape.h"
#include "engine/diagnosis/surroundings.h"
#include "engine/diagnosis/tracecandidate.h"
#include "engine/model/fingerprint.h"
#include "engine/model/ranks.h"

#include <algorithm>

namespace tracefold {
namespace {

/// Among more distinct errors, only the first and the last printing of each is a candidate.
constexpr std::size_t ManyGroups = 400;
constexpr qsizetype MaxDetails = 8;
/// How far above a linter's finding the name of its file is looked for.
constexpr int HeadingReach = 40;

// --> src/main.rs:4:5     ┌─ src/cart.ts:4:5
const Pattern PlaceBelow(R"(^(?:-->|┌─) (\S+?):(\d+):\d+)");
// 12 |     let total = 1
const Pattern SourceExcerpt(R"(^(?:> )?\d* *\|)");
// |     ^~~~~
const Pattern Caret(R"(^(?:\| *)?[~-]*\^)");
// /home/dev/app/src/cart.js, as ESLint heads a file's findings
const Pattern FileHeading(R"(^(?:[A-Za-z]:|\.)?[/\\]\S+\.\w+$)");

// RuntimeError: NCCL timeout in all_reduce   Timed out after 901 seconds waiting for clients
const Pattern Waiting(R"((?i)\btime[d ]*out|timeouterror)");
const Pattern Collective(
    R"((?i)[nhr]ccl|gloo|collective|barrier|all_?reduce|all_?gather|reduce_?scatter|broadcast)"
    R"(|rendezvous|heartbeat|waiting for (?:clients|rank|peer)|\b(?:peer|node)\b|\bwait timeout|DistStoreError)");
// Connection reset by rank 3   Rank 3 failed to pass monitoredBarrier
const Pattern
    LostPeer(R"((?i)connection (?:was )?(?:reset|closed|lost)|failed to pass monitoredBarrier|exited on another rank)");

Frame placeAt(std::string_view file, int line)
{
    return {.file = std::string(file), .line = line, .role = FrameRole::User};
}

/// Moves the candidate to the line that its rule says states the cause better.
void followStatement(Candidate& candidate, Surroundings& surroundings)
{
    const EventRule& rule = *candidate.rule;
    for (LineNumber at = candidate.line + 1; at <= candidate.line + rule.reach; ++at) {
        const NearbyLine& line = surroundings.at(at);
        if (!surroundings.inOneFile(candidate.line, at))
            continue;
        if (line.event && (line.event->rule == &rule || isMarker(line.event->rule->role)))
            return;
        Match match = rule.statedBy->match(line.body);
        if (!match && !line.body.empty())
            match = rule.statedBy->match(line.text);
        if (!match)
            continue;
        candidate.details.append(toQString(candidate.message));
        candidate.message = match.named("message").empty() ? line.body : match.named("message");
        if (const auto stated = surroundings.eventOf(candidate.message); stated && !stated->type.empty()) {
            candidate.type = stated->type;
            candidate.message = stated->message;
        }
        candidate.fingerprint = fingerprintOf(candidate.type, candidate.message);
        candidate.line = at;
        candidate.extent.end = at + 1;
        if (!match.named("file").empty())
            candidate.place = placeAt(match.named("file"), toQString(match.named("line")).toInt());
        return;
    }
}

/// A caret points at a column of the line above it, so the last details get their \a indents back.
void alignCarets(QStringList& details, const std::vector<qsizetype>& indents)
{
    const auto lines = std::span(details).last(indents.size());
    if (std::ranges::none_of(lines, [](const QString& line) { return Caret.matches(line.toStdString()); }))
        return;
    const qsizetype margin = std::ranges::min(indents);
    for (std::size_t at = 0; at < lines.size(); ++at)
        lines[at].prepend(QString(indents[at] - margin, u' '));
}

/// Takes in the lines that go on from the statement: a source excerpt, an explanation.
void readContinuation(Candidate& candidate, Surroundings& surroundings)
{
    const NearbyLine& first = surroundings.at(candidate.line);
    std::vector<qsizetype> indents;
    for (LineNumber at = candidate.line + 1; candidate.details.size() < MaxDetails; ++at) {
        const NearbyLine& line = surroundings.at(at);
        const bool sameRecord
            = (candidate.rule->statedBy && !line.hasHeader && !line.event) || SourceExcerpt.matches(line.body);
        if (line.body.empty() || (line.indent <= first.indent && !sameRecord)
            || !surroundings.inOneFile(candidate.line, at) || surroundings.context().traceLines.contains(at))
            break;
        candidate.details.append(toQString(line.body));
        indents.push_back(static_cast<qsizetype>(line.indent));
        candidate.extent.end = at + 1;
        if (const Match place = PlaceBelow.match(line.body); place && !candidate.place) {
            // Only a compiler or a linter answers an error with a pointer into the source.
            candidate.place = placeAt(place[1], place.number(2));
            candidate.role = std::min(candidate.role, EventRole::Cause);
            candidate.fatal = true;
        }
    }
    alignCarets(candidate.details, indents);
}

void findFileHeading(Candidate& candidate, Surroundings& surroundings)
{
    LineNumber at = candidate.line - 1;
    while (surroundings.at(at).event && candidate.line - at < HeadingReach)
        --at;
    if (const std::string& heading = surroundings.at(at).body; FileHeading.matches(heading))
        candidate.place->file = heading;
    else
        candidate.place.reset();
}

Candidate reportOf(const Event& event, Surroundings& surroundings)
{
    Candidate candidate = candidateOf(event);
    if (candidate.place && candidate.place->file.empty())
        findFileHeading(candidate, surroundings);
    if (event.rule->statedBy)
        followStatement(candidate, surroundings);
    if (candidate.role <= EventRole::Suspect)
        readContinuation(candidate, surroundings);
    return candidate;
}

/// A trace inside a test's report is that test's failure.
void joinTestsWithTraces(std::vector<Candidate>& candidates)
{
    for (auto test = candidates.begin(); test != candidates.end(); ++test) {
        if (test->role != EventRole::Test || test->chain)
            continue;
        const LineNumber heading = test->extent.begin;
        const auto isNext = [](const Candidate& other) { return other.chain || other.role == EventRole::Test; };
        auto trace = std::find_if(test + 1, candidates.end(), isNext);
        if (test != candidates.begin() && test[-1].chain && test[-1].extent.contains(heading))
            trace = test - 1;
        if (trace == candidates.end() || !trace->chain || trace->extent.begin > heading + test->rule->reach)
            continue;
        trace->details.append(test->line == heading ? toQString(test->message) : test->details.value(0));
        trace->extent.begin = std::min(trace->extent.begin, heading);
        trace->relaysFailure |= trace->role == EventRole::Wrapper;
        trace->role = EventRole::Test;
        trace->rule = test->rule;
        trace->weight = test->weight;
        trace->fatal = true;
        test->extent = {};
    }
}

/// The record that a logger prints above a trace says what the program was doing, and is no error of its own.
void joinHeadingsWithTraces(std::vector<Candidate>& candidates)
{
    for (std::size_t at = 1; at < candidates.size(); ++at) {
        Candidate& heading = candidates[at - 1];
        Candidate& trace = candidates[at];
        if (trace.chain && heading.role == EventRole::Suspect && heading.level >= Level::Error
            && heading.extent.end == trace.extent.begin && trace.role != EventRole::Wrapper) {
            trace.details.append(toQString(heading.message));
            heading.extent = {};
        }
    }
}

/// An error right under the name of a failed test is that test's report.
void promoteErrorsUnderListedTests(std::vector<Candidate>& candidates)
{
    for (std::size_t at = 1; at < candidates.size(); ++at) {
        const Candidate& listed = candidates[at - 1];
        Candidate& error = candidates[at];
        if (listed.role == EventRole::Listed && error.role == EventRole::Cause
            && error.extent.begin <= listed.line + 1) {
            error.details.append(toQString(listed.message));
            error.role = EventRole::Test;
            error.rule = listed.rule;
            error.fatal = true;
        }
    }
}

/// A heading with nothing under it, such as the parent of a failed subtest, only lists the test.
void demoteEmptyReports(std::vector<Candidate>& candidates)
{
    for (Candidate& test : candidates) {
        if (test.role == EventRole::Test && !test.chain && test.rule->statedBy && test.line == test.extent.begin)
            test.role = EventRole::Listed;
    }
}

/// Drops the lines that are only part of an earlier candidate's report.
void dropContinuations(std::vector<Candidate>& candidates)
{
    LineNumber reportEnd;
    std::erase_if(candidates, [&reportEnd](const Candidate& candidate) {
        const bool inside = candidate.line < reportEnd && !candidate.chain && candidate.role != EventRole::Test;
        if (!inside && !candidate.chain && candidate.statesCause())
            reportEnd = std::max(reportEnd, candidate.extent.end);
        return inside;
    });
}

} // namespace

std::vector<Candidate> gatherCandidates(const Evidence& evidence, const RunShape& shape, Surroundings& surroundings)
{
    std::vector<Candidate> candidates;
    const std::vector<const ErrorGroup*> groups = evidence.groups();
    for (const ErrorGroup* group : groups) {
        for (const Occurrence& occurrence : group->occurrences) {
            const bool atEnd = &occurrence == &group->occurrences.front() || &occurrence == &group->occurrences.back();
            if (!atEnd && groups.size() > ManyGroups)
                continue;
            const Event* event = std::get_if<Event>(&occurrence);
            if (event && event->rule->role != EventRole::Test
                && surroundings.context().traceLines.contains(event->line))
                continue;
            Candidate candidate = event
                ? reportOf(*event, surroundings)
                : candidateOf(std::get<std::shared_ptr<const PackedChain>>(occurrence)->shared(), shape, surroundings);
            candidate.errorGroup = group;
            candidate.copies = group->lines.count();
            candidate.pattern = evidence.patternOf(*group);
            if (candidate.role == EventRole::Cause && rankOf(event ? event->stream : candidate.chain->stream)
                && onlyWaited(candidate))
                candidate.role = EventRole::Cascade;
            if (event && candidate.role == EventRole::Cause && !candidate.type.empty())
                candidate.unhandled = shape.announcesUnhandled(candidate.line);
            if (!shape.quotesScript(candidate.line, event ? std::string_view(event->rule->tool) : ""))
                candidates.push_back(std::move(candidate));
        }
    }
    sortByLine(candidates);
    joinHeadingsWithTraces(candidates);
    joinTestsWithTraces(candidates);
    std::erase_if(candidates, [](const Candidate& joined) { return joined.extent.empty(); });
    promoteErrorsUnderListedTests(candidates);
    dropContinuations(candidates);
    demoteEmptyReports(candidates);
    sortByLine(candidates);
    return candidates;
}

void sortByLine(std::vector<Candidate>& candidates)
{
    std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
        return std::tuple(candidate.extent.begin, candidate.chain != nullptr, candidate.line,
                          std::string_view(candidate.fingerprint));
    });
}

bool onlyWaited(const Candidate& error)
{
    const std::string headline = headlineOf(error.type, error.message);
    return LostPeer.matches(headline) || (Waiting.matches(headline) && Collective.matches(headline));
}

Candidate candidateOf(const Event& event)
{
    const EventRule& rule = *event.rule;

    Candidate candidate{.line = event.line,
                        .extent = LineRange::of(event.line),
                        .type = event.type,
                        .message = event.message,
                        .fingerprint = fingerprintOf(event.type, event.message),
                        .level = event.level,
                        .time = event.time,
                        .role = rule.role == EventRole::Unhandled ? EventRole::Suspect
                            : isMarker(rule.role)                 ? EventRole::Wrapper
                                                                  : rule.role,
                        .weight = rule.weight,
                        .rule = &rule};
    // Servers call an error fatal when it ends only one connection, so the word needs a rule to back it.
    // Tools relay a child's output at any level, so only "warning" is a judgement on the line.
    candidate.fatal = (rule.fatal && event.level != Level::Warning)
        || (event.level == Level::Fatal && rule.role != EventRole::Suspect) || candidate.isTest()
        || rule.role == EventRole::Death;
    if (!event.file.empty() || event.fileLine > 0)
        candidate.place = placeAt(event.file, event.fileLine);
    return candidate;
}

Candidate candidateOf(const NearbyLine& line)
{
    return {.line = line.number,
            .extent = LineRange::of(line.number),
            .message = line.body,
            .fingerprint = fingerprintOf({}, line.body),
            .level = line.level,
            .time = line.time,
            .role = EventRole::Suspect};
}

} // namespace tracefold

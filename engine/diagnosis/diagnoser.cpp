// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/diagnoser.h"

#include "core/commandstatus.h"
#include "core/linereader.h"
#include "core/logsource.h"
#include "core/text.h"
#include "engine/diagnosis/aftermath.h"
#include "engine/diagnosis/candidates.h"
#include "engine/diagnosis/evidence.h"
#include "engine/diagnosis/exitstatus.h"
#include "engine/diagnosis/findings.h"
#include "engine/diagnosis/incident.h"
#include "engine/diagnosis/linesample.h"
#include "engine/diagnosis/runshape.h"
#include "engine/diagnosis/sharederrors.h"
#include "engine/diagnosis/surroundings.h"
#include "engine/diagnosis/wordedlines.h"

#include <QCoreApplication>

#include <algorithm>

namespace tracefold {
namespace {

/// So many of the last lines with words are the end of a log.
constexpr std::size_t EndingLines = 3;

Claim claimOf(const Event& event)
{
    return {toQString(event.message), {event.line}};
}

/// The last error of a log, if it is among the final lines and nothing after it reports success.
const Candidate* errorAtEnd(const std::vector<Candidate>& candidates, const LineSample& sample)
{
    const auto last = std::find_if(candidates.rbegin(), candidates.rend(), [](const Candidate& each) {
        return each.errorGroup && each.role < EventRole::Harmless && !each.quiet() && !each.cleared
            && !each.passedAfter;
    });
    if (last == candidates.rend())
        return nullptr;
    const auto after = sample.lines().subspan(sample.indexFrom(last->extent.end));
    // Work that was under way may still be logged after a fatal error.
    const auto goesWell = [isFatal = last->level == Level::Fatal](const SampledLine& line) {
        return line.cues.reportsSuccess() || (!isFatal && showsWork(*line.line));
    };
    return after.size() < EndingLines && std::ranges::none_of(after, goesWell) ? &*last : nullptr;
}

/// Names the outcome that was decided, and finds the line that shows it.
void stateOutcome(Diagnosis& diagnosis, bool failed, const Candidate* lastError, const RunShape& shape,
                  Surroundings& surroundings)
{
    const auto quoted = [&](LineNumber line) { return Claim{toQString(surroundings.at(line).text), {line}}; };
    // An early step's success says nothing about a long run that came after it.
    const Event* verdict = shape.runPassed() ? shape.runPassed() : shape.lastVerdict();
    const LineNumber end = surroundings.context().reader.all().end;
    if (failed) {
        diagnosis.outcome = Outcome::Failed;
        if (shape.failure())
            diagnosis.evidence = quoted(shape.failure()->line);
        if (!shape.failedSteps().empty() && shape.failedSteps().front().start)
            diagnosis.failedStep = claimOf(*shape.failedSteps().front().start);
    } else if (lastError && !shape.runPassed()) {
        diagnosis.outcome = Outcome::EndsInErrors;
        diagnosis.evidence = quoted(lastError->line);
    } else if (verdict && saysPassed(*verdict)
               && (shape.runPassed() || !surroundings.activityIn({verdict->line + 1, end}).wentOn())) {
        diagnosis.outcome = Outcome::Succeeded;
        diagnosis.evidence = quoted(verdict->line);
    }
}

/// The candidate that the user means by \a line, which is added if there is none.
std::size_t indexOfChoice(std::vector<Candidate>& candidates, LineNumber line, Surroundings& surroundings)
{
    auto found = std::ranges::find(candidates, line, &Candidate::line);
    if (found == candidates.end()) {
        const auto after
            = std::ranges::upper_bound(candidates, line, {}, [](const Candidate& each) { return each.extent.begin; });
        Candidate chosen = candidateOf(surroundings.at(line));
        if (after != candidates.begin() && after[-1].chain && after[-1].extent.contains(line)) {
            chosen.chain = after[-1].chain;
            chosen.place = after[-1].place;
        }
        found = candidates.insert(after, std::move(chosen));
    }
    return static_cast<std::size_t>(found - candidates.begin());
}

} // namespace

struct Diagnoser::State : Evidence
{
};

Diagnoser::Diagnoser()
    : m_state(std::make_unique<State>())
{
}

Diagnoser::Diagnoser(const Diagnoser& other)
    : m_state(std::make_unique<State>(*other.m_state))
{
}

Diagnoser& Diagnoser::operator=(const Diagnoser& other)
{
    if (this != &other)
        *m_state = *other.m_state;
    return *this;
}

Diagnoser::~Diagnoser() = default;

void Diagnoser::add(Event event)
{
    m_state->add(std::move(event));
}

void Diagnoser::add(std::shared_ptr<const PackedChain> chain, std::string key)
{
    m_state->add(std::move(chain), std::move(key));
}

std::optional<LineNumber> Diagnoser::latestNews() const
{
    return m_state->latestNews();
}

Diagnosis Diagnoser::diagnose(const DiagnosisContext& context) const
{
    const std::shared_ptr<const CommandStatus> command = context.reader.source()->info().command;
    if (command && command->verdict == CommandStatus::Verdict::Refused)
        return {};
    Surroundings surroundings(context);
    const RunShape shape(m_state->markers(), context.reader.all().end, surroundings.sources());
    std::vector<Candidate> candidates = gatherCandidates(*m_state, shape, surroundings);
    const LineSample sample(candidates, shape, surroundings);
    addWordedLines(candidates, sample, shape, surroundings);

    Diagnosis diagnosis{.sections = shape.sections(), .truncated = m_state->truncated()};
    diagnosis.chosenByUser = context.chosenCause && context.reader.all().contains(*context.chosenCause);
    const std::size_t choice
        = diagnosis.chosenByUser ? indexOfChoice(candidates, *context.chosenCause, surroundings) : 0;
    traceAftermath(candidates, shape, surroundings);
    markSharedErrors(candidates, shape, surroundings);
    std::optional<ServiceLog> service = serviceLogOf(candidates, shape, context);
    if (service)
        clearNoise(candidates, *service);
    if (context.addJobEvidence)
        context.addJobEvidence(candidates, shape);

    if (command)
        clearSucceededCommands(candidates, *command, surroundings.sources());
    Decision decision = decide(candidates, sample, shape, surroundings);
    if (command && !diagnosis.chosenByUser)
        decideByExit(decision, *command, context.reader.all().end);
    if (diagnosis.chosenByUser) {
        std::ranges::stable_partition(decision.ranked,
                                      [&](const Candidate* each) { return each == &candidates[choice]; });
        decision = {.ranked = std::move(decision.ranked), .failed = true, .failureChance = 1, .causeChance = 1};
    }
    diagnosis.failureProbability = decision.failureChance;
    stateOutcome(diagnosis, decision.failed, errorAtEnd(candidates, sample), shape, surroundings);
    if (command && !diagnosis.chosenByUser)
        stateExit(diagnosis, *command);
    listFindings(diagnosis, decision, shape, surroundings);
    if (diagnosis.chosenByUser) {
        Finding& chosen = diagnosis.failures.front();
        chosen.reasons = {{QCoreApplication::translate("Diagnoser", "You made this line the cause"), {chosen.line}}};
    } else if (service && !decision.byUser && !(command && command->decidesOutcome())) {
        judgeAsService(diagnosis, decision, shape, sample, *service);
    }
    return diagnosis;
}

} // namespace tracefold

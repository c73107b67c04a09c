// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/exitstatus.h"

#include "core/commandstatus.h"
#include "core/sourcemap.h"

#include <QCoreApplication>

#include <algorithm>

namespace tracefold {
namespace {

using Verdict = CommandStatus::Verdict;

/// The most that is claimed for the cause when only the exit status shows the failure.
constexpr double MostWithoutText = 0.7;
/// With less than this chance of a failure in the text, a line that is no error is not offered as the cause.
constexpr double LeastForWordedCause = 0.15;

void decideFailure(Decision& decision, const CommandStatus& command)
{
    if (!decision.failed && !decision.ranked.empty()) {
        const Candidate& best = *decision.ranked.front();
        const bool isError = best.errorGroup && best.role < EventRole::Harmless;
        // A signal from outside comes whatever the program has printed before.
        const bool plausible
            = command.signal != 0 ? isError && best.lastWord : isError || decision.failureChance >= LeastForWordedCause;
        if (!plausible || best.cleared)
            decision.ranked.clear();
        // The chance was that of a failure with this cause, and the failure is certain.
        const double given = decision.causeChance / std::max(decision.failureChance, 1e-6);
        if (isError && !best.survival)
            decision.causeChance = std::min(given, MostWithoutText);
    }
    if (command.signal != 0 && !decision.ranked.empty() && !decision.ranked.front()->lastWord)
        decision.causeChance = std::min(decision.causeChance, MostWithoutText);
    decision.failed = true;
    decision.failureChance = 1;
}

} // namespace

void clearSucceededCommands(std::vector<Candidate>& candidates, const CommandStatus& command, const SourceMap* map)
{
    if (!map)
        return;
    for (Candidate& candidate : candidates) {
        const SourcePlace place = map->placeOf(candidate.line);
        if (place && command.succeeded.contains(place.file->name))
            candidate.clear(QCoreApplication::translate("Diagnoser", "Its command exited with status 0"));
    }
}

void decideByExit(Decision& decision, const CommandStatus& command, LineNumber end)
{
    // The last line is then the fetching tool's own.
    const bool blamesTool = command.verdict == Verdict::BrokeOff && !decision.ranked.empty()
        && !decision.ranked.front()->chain && decision.ranked.front()->line + 1 >= end;
    if (command.verdict == Verdict::Failed)
        decideFailure(decision, command);
    else if (command.verdict == Verdict::Succeeded || blamesTool)
        decision = {.ranked = std::move(decision.ranked)};
}

void stateExit(Diagnosis& diagnosis, const CommandStatus& command)
{
    if (command.decidesOutcome()) {
        diagnosis.outcome = command.verdict == Verdict::Failed ? Outcome::Failed : Outcome::Succeeded;
        diagnosis.evidence = {command.text, {}};
    } else if (command.awaitsExit && diagnosis.outcome == Outcome::Succeeded) {
        diagnosis.outcome = Outcome::NoFailureFound;
        diagnosis.evidence = {};
    }
}

} // namespace tracefold

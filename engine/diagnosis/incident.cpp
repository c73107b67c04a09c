// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/incident.h"

#include "engine/diagnosis/diagnoser.h"
#include "engine/diagnosis/linesample.h"
#include "engine/diagnosis/runshape.h"
#include "engine/diagnosis/serviceerrors.h"
#include "engine/diagnosis/shutdown.h"
#include "engine/model/fingerprint.h"
#include "engine/model/ranks.h"
#include "parsers/events/event.h"

#include <algorithm>

namespace tracefold {
namespace {

/// A verdict within so many lines of the end is about the whole run, and so many lines after an error are work.
constexpr std::int64_t EndingLines = 100;
constexpr std::ptrdiff_t ClosingLines = 3;

bool endsInVerdict(const RunShape& shape, std::int64_t lineCount)
{
    const Event* verdict = shape.lastVerdict();
    return verdict && lineCount - verdict->line.value <= EndingLines;
}

bool endsInFinish(const LineSample& sample)
{
    const std::ptrdiff_t lines = std::ssize(sample.lines());
    return sample.count(LineKind::Finish, lines - ClosingLines, lines) > 0
        && sample.count(LineKind::Routine, lines - 1, lines) == 0;
}

bool wentOnAfter(const Candidate& error)
{
    return error.workWentOn || error.linesAfter >= EndingLines;
}

bool isFatal(const Candidate* error)
{
    return error->fatal && !error->survival && !wentOnAfter(*error);
}

/// Whether it was printed seldom, and no work followed.
bool mayHaveEndedIt(const Candidate* error)
{
    return error->copies < FewPrintings && !error->cleared && !wentOnAfter(*error)
        && (error->share > 0.1 || (error->level >= Level::Error && error->role < EventRole::Harmless));
}

} // namespace

std::optional<ServiceLog> serviceLogOf(const std::vector<Candidate>& candidates, const RunShape& shape,
                                       const DiagnosisContext& context)
{
    const auto isOfRun = [](const Candidate& it) { return it.isTest() || (it.chain && rankOf(it.chain->stream)); };
    if (context.page || !shape.sections().empty() || std::ranges::none_of(candidates, &Candidate::errorGroup)
        || std::ranges::any_of(candidates, isOfRun))
        return std::nullopt;
    ServiceLog log(context.reader, context.decoder, context.traceLines);
    return log.serves() || log.keepsRoutine() ? std::optional(std::move(log)) : std::nullopt;
}

void clearNoise(std::vector<Candidate>& candidates, ServiceLog& log)
{
    std::vector<const Candidate*> all(candidates.size());
    std::ranges::transform(candidates, all.begin(), [](const Candidate& it) { return &it; });
    const SparseLines noise = ServiceErrors(all, log).noise();
    for (Candidate& candidate : candidates) {
        if (!(candidate.rule && candidate.rule->byUser) && noise.countIn(LineRange::of(candidate.line)) > 0)
            candidate.clear(ServiceErrors::allAlongText());
    }
    clearEffectsOfShutdown(candidates, log);
}

void judgeAsService(Diagnosis& diagnosis, const Decision& decision, const RunShape& shape, const LineSample& sample,
                    ServiceLog& log)
{
    const auto& ranked = decision.ranked;
    const bool finished = endsInFinish(sample);
    if (endsInVerdict(shape, log.lineCount()) || (finished && !log.serves()))
        return;
    const Candidate& cause = *ranked.front();
    const auto afterCause = static_cast<std::ptrdiff_t>(sample.indexFrom(cause.extent.end));
    const bool shutsDown = sample.count(LineKind::Teardown, afterCause, std::ssize(sample.lines())) > 0;
    // In a server's log, some error has the last line by chance. A batch job's last error is its end.
    const bool ended = decision.failed
        && (std::ranges::any_of(ranked, isFatal)
            || (log.serves() ? shutsDown && mayHaveEndedIt(&cause) : std::ranges::any_of(ranked, mayHaveEndedIt)));
    if (ended && !log.serves())
        return;

    ServiceErrors errors(ranked, log);
    const bool hasIncidents = errors.hasIncidents();
    // What has finished may be one task of a server, which says nothing about an incident.
    if (finished && !hasIncidents)
        return;
    const bool isAnswer = log.serves() && isFailedRequest(cause.type);
    const bool outlived
        = cause.cleared || (errors.isOutnumbered(cause) && (isAnswer || wentOnAfter(errors.lastPrintingOf(cause))));
    const bool causeStands = ended || (decision.failed && !hasIncidents && !outlived);
    if (!log.serves() && (causeStands || (!hasIncidents && diagnosis.outcome == Outcome::EndsInErrors)))
        return;
    diagnosis.service = true;
    if (!causeStands) {
        diagnosis.failures.clear();
        diagnosis.failedStep = {};
        if (hasIncidents || diagnosis.outcome != Outcome::EndsInErrors) {
            diagnosis.evidence = {};
            diagnosis.outcome = hasIncidents ? Outcome::Failed : Outcome::NoFailureFound;
        }
        diagnosis.failureProbability
            = hasIncidents ? ChanceIfClear : std::min(diagnosis.failureProbability, 1 - ChanceIfNot);
    }
    errors.listIn(diagnosis);
}

} // namespace tracefold

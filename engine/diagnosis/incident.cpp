// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/incident.h"

#include "core/pattern.h"
#include "engine/diagnosis/diagnoser.h"
#include "engine/diagnosis/linesample.h"
#include "engine/diagnosis/runshape.h"
#include "engine/diagnosis/serviceerrors.h"
#include "engine/model/ranks.h"
#include "parsers/events/event.h"

#include <algorithm>

namespace tracefold {
namespace {

/// A verdict within so many lines of the end is about the whole run, and so many lines after an error are work.
constexpr std::int64_t EndingLines = 100;
constexpr std::ptrdiff_t ClosingLines = 3;
constexpr std::int64_t ShutdownLines = 500;

struct Shutdowns
{
    Q_DECLARE_TR_FUNCTIONS(Incidents)
};

bool endedAsRun(const RunShape& shape, const LineSample& sample, std::int64_t lineCount)
{
    const Event* verdict = shape.lastVerdict();
    const std::ptrdiff_t lines = std::ssize(sample.lines());
    return (verdict && lineCount - verdict->line.value <= EndingLines)
        || (sample.count(LineKind::Finish, lines - ClosingLines, lines) > 0
            && sample.count(LineKind::Routine, lines - 1, lines) == 0);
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

/// The lines from a request to shut down on, if the log ends by saying that it has.
LineRange orderlyShutdownIn(ServiceLog& log)
{
    // received fast shutdown request   Commencing graceful shutdown   signal 15 (SIGTERM) received
    static const Pattern request(
        R"((?i)shut ?down request|request(?:ed)? (?:to )?shut|graceful(?:ly)? s(?:hut|top))"
        R"(|\bnormal shutdown|\breceived\b.*\bSIG(?:TERM|INT|QUIT)\b|\bSIG(?:TERM|INT|QUIT)\b.*\breceived)");
    // database system is shut down   Shutdown complete   Server stopped
    static const Pattern done(
        R"((?i)\bis shut down|shut ?down (?:is )?(?:complete|finished)|\b(?:stopped|exit(?:ing|ed)?|bye)\W*$)");
    const LineNumber end{log.lineCount()};
    std::optional<LineNumber> asked;
    bool isDone = false;
    log.forEach({end - ShutdownLines, end}, [&](const Entry& entry) {
        if (!asked && entry.level < Level::Error && request.matches(entry.message))
            asked = entry.line;
        isDone = entry.level < Level::Error && done.matches(entry.message);
    });
    return {isDone ? asked.value_or(end) : end, end};
}

void clearEffectsOfShutdown(std::vector<Candidate>& candidates, ServiceLog& log)
{
    // terminating connection due to administrator command   the database system is shutting down
    static const Pattern effect(
        R"((?i)\b(?:terminat|clos|cancell?)(?:e|ed|ing) (?:\w+ )?(?:connection|session|worker|statement))"
        R"(|\b(?:connection|session)s? (?:was |is )?(?:closed|terminated)|\bis shutting down|shutdown in progress)");
    const LineRange shutdown = orderlyShutdownIn(log);
    for (Candidate& candidate : candidates) {
        if (shutdown.contains(candidate.line) && !candidate.fatal && !(candidate.rule && candidate.rule->byUser)
            && effect.matches(candidate.message))
            candidate.clear(Shutdowns::tr("It came of a shutdown that was asked for"));
    }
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
    if (endedAsRun(shape, sample, log.lineCount()))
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
    const bool outlived = cause.cleared || (errors.isOutnumbered(cause) && wentOnAfter(errors.lastPrintingOf(cause)));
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

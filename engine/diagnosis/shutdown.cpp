// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/shutdown.h"

#include "core/pattern.h"
#include "engine/diagnosis/candidate.h"
#include "engine/diagnosis/cues.h"
#include "engine/service/servicelog.h"

#include <QCoreApplication>

namespace tracefold {
namespace {

struct Shutdowns
{
    Q_DECLARE_TR_FUNCTIONS(Incidents)
};

constexpr std::int64_t ShutdownLines = 500;

// received fast shutdown request   Commencing graceful shutdown   signal 15 (SIGTERM) received
const Pattern Request(R"((?i)shut ?down request|request(?:ed)? (?:to )?shut|graceful(?:ly)? s(?:hut|top))"
                      R"(|\bnormal shutdown|^(?=.*\breceived\b).*\bSIG(?:TERM|INT|QUIT)\b)");
// database system is shut down   Shutdown complete   Server stopped
const Pattern
    Done(R"((?i)\bis shut down|shut ?down (?:is )?(?:complete|finished)|\b(?:stopped|exit(?:ing|ed)?|bye)\W*$)");
// terminating connection due to administrator command   the database system is shutting down   http: Server closed
const Pattern Effect(R"((?i)due to (?:administrator command|(?:\w+ )?shutdown)|\bis shutting down|shutdown in progress)"
                     R"(|\bhttp: Server closed|\(service restart\))");

/// Whether \a entry names something that went wrong. That the program stops is no complaint here.
bool complains(const Entry& entry)
{
    const Cues cues = cuesIn(entry.message);
    return entry.level >= Level::Warning || cues.complaints() > (cues.has(Cue::Stop) ? 1 : 0);
}

/// The lines from the last request to shut down on, if the log ends by saying that it has; or none.
LineRange orderlyShutdownIn(ServiceLog& log)
{
    const LineNumber end{log.lineCount()};
    LineNumber asked = end;
    bool isDone = false;
    log.forEach({end - ShutdownLines, end}, [&](const Entry& entry) {
        // What follows the end of a shutdown is another process's.
        const bool wasDone = std::exchange(isDone, !complains(entry) && Done.matches(entry.message));
        if (wasDone && !isDone)
            asked = end;
        if (asked == end && !isDone && !complains(entry) && Request.matches(entry.message))
            asked = entry.line;
    });
    return {isDone ? asked : end, end};
}

bool isEffect(const Candidate& error)
{
    const Cues cues = cuesIn(error.message);
    return Effect.matches(error.message) && !cues.has(Cue::Failed) && !cues.has(Cue::Cannot);
}

} // namespace

void clearEffectsOfShutdown(std::vector<Candidate>& candidates, ServiceLog& log)
{
    const LineRange shutdown = orderlyShutdownIn(log);
    const auto mayBeCleared = [shutdown](const Candidate& it) {
        return shutdown.contains(it.line) && !it.fatal && !(it.rule && it.rule->byUser);
    };
    // A batch job that is told to stop has no connections to end, and has not done its work.
    if (std::ranges::none_of(candidates, [&](const Candidate& it) { return mayBeCleared(it) && isEffect(it); }))
        return;
    for (Candidate& candidate : candidates) {
        const bool isRemark = candidate.level < Level::Warning && !candidate.chain && !candidate.statesCause();
        if (mayBeCleared(candidate) && (isRemark || isEffect(candidate)))
            candidate.clear(Shutdowns::tr("It came of a shutdown that was asked for"));
    }
}

} // namespace tracefold

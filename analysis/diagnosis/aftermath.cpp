// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/diagnosis/aftermath.h"

#include "analysis/diagnosis/runshape.h"
#include "analysis/diagnosis/surroundings.h"
#include "core/linereader.h"
#include "parsers/issuepage/issuepage.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>

namespace tracefold {
namespace {

/// A process that still logs this long after one of its threads died has outlived it.
constexpr std::int64_t OutlivedAfterMs = 30'000;

class Aftermath
{
    Q_DECLARE_TR_FUNCTIONS(Aftermath)

public:
    Aftermath(const RunShape& shape, Surroundings& surroundings)
        : m_shape(shape)
        , m_surroundings(surroundings)
        , m_context(surroundings.context())
    {
    }

    /// \a nextFatal is the first fatal candidate below it, if there is one.
    void trace(Candidate& candidate, const Candidate* nextFatal)
    {
        const Event* verdict = m_shape.verdictFrom(candidate.extent.end);
        LineNumber stop = endOfRun(candidate.line);
        if (verdict && verdict->line >= stop)
            verdict = nullptr;
        if (verdict && !saysPassed(*verdict))
            stop = verdict->line;
        const bool meetsFatal = nextFatal && nextFatal->extent.begin < stop;
        const Activity after
            = m_surroundings.activityIn({candidate.extent.end, meetsFatal ? nextFatal->extent.begin : stop});

        if (meetsFatal && after.negligible())
            candidate.leadsTo = nextFatal;
        candidate.nearEnd = after.negligible() && (!meetsFatal || nextFatal->nearEnd);
        candidate.superseded = meetsFatal && !m_context.page && !m_shape.failure()
            && ((after.wentOn() && nextFatal->statesCause()) || nextFatal->superseded);
        candidate.survival = survivalByVerdict(candidate, verdict);
        if (!candidate.survival && !candidate.fatal && !candidate.unhandled && !m_context.page)
            candidate.survival = survivalByProgress(candidate, after);
    }

    /// An error that the run has shrugged off before does not become its cause by being the last thing in the log,
    /// and one that spoils the work is over only if its last printing is.
    void compareRepeats(std::vector<Candidate>& candidates) const
    {
        std::map<const Tally*, std::vector<Candidate*>> repeats;
        for (Candidate& candidate : candidates) {
            if (candidate.tally && !candidate.fatal && !candidate.unhandled)
                repeats[candidate.tally].push_back(&candidate);
        }
        for (const auto& [tally, printings] : repeats) {
            const Candidate& first = *printings.front();
            const bool lasting = first.rule && first.rule->lasting;
            for (Candidate* printing : printings) {
                if (lasting)
                    printing->survival = printings.back()->survival;
                else if (!printing->survival && !m_shape.failure() && m_advancedPast.contains(tally))
                    printing->survival
                        = Claim{tr("The run went on after the same error before"), {m_advancedPast.at(tally)}};
            }
        }
    }

private:
    /// In an issue page each post stands alone.
    [[nodiscard]] LineNumber endOfRun(LineNumber line) const
    {
        if (m_context.page) {
            for (const IssuePost& post : m_context.page->posts) {
                if (post.lines.contains(line))
                    return post.lines.end;
            }
        }
        return m_context.reader.all().end;
    }

    [[nodiscard]] std::optional<Claim> survivalByVerdict(const Candidate& candidate, const Event* verdict) const
    {
        if (candidate.role == EventRole::Harmless)
            return Claim{tr("This kind of error does not stop a run"), {candidate.line}};
        if (const Event* passed = m_shape.runPassed(); passed && candidate.line < passed->line && !m_context.page)
            return Claim{tr("The run passed"), {passed->line}};
        const auto& steps = m_shape.failedSteps();
        const auto holdsIt = [&](const FailedStep& step) { return step.lines.contains(candidate.line); };
        if (!steps.empty() && std::ranges::none_of(steps, holdsIt))
            return Claim{tr("It is not in the step that failed"), {steps.front().verdict->line}};
        if (!verdict || !saysPassed(*verdict) || m_context.page)
            return std::nullopt;
        // One suite's passing says nothing about a test that failed in another.
        const bool clears = verdict->rule->role != EventRole::Passed || !candidate.fatal
            || (verdict->rule->weight > 0 && (!candidate.isTest() || !m_shape.failure()));
        return clears ? std::optional(Claim{tr("The work that it was part of passed"), {verdict->line}}) : std::nullopt;
    }

    std::optional<Claim> survivalByProgress(const Candidate& candidate, const Activity& after)
    {
        if (after.wentOn() && after.advances > 0)
            m_advancedPast[candidate.tally] = candidate.line;
        // The less an error says for itself, the less it takes to show that the run outlived it.
        const bool quiet = candidate.level != Level::None && candidate.level < Level::Error;
        const bool threadDied = candidate.chain && candidate.chain->disposition == Disposition::ThreadDied;
        const bool slight
            = candidate.role == EventRole::Suspect || candidate.role == EventRole::Cascade || quiet || threadDied;
        if (after.wentOn() || (slight && !after.negligible()))
            return Claim{tr("The run went on after it"), {after.firstLine}};
        if (threadDied && candidate.time && after.lastTime && *after.lastTime - *candidate.time > OutlivedAfterMs)
            return Claim{tr("Only one thread ended; the process went on"), {candidate.extent.end}};
        return std::nullopt;
    }

    const RunShape& m_shape;
    Surroundings& m_surroundings;
    const DiagnosisContext& m_context;
    /// For each error after which work was done, its earliest such printing.
    std::map<const Tally*, LineNumber> m_advancedPast;
};

} // namespace

void traceAftermath(std::vector<Candidate>& candidates, const RunShape& shape, Surroundings& surroundings)
{
    Aftermath aftermath(shape, surroundings);
    const Candidate* nextFatal = nullptr;
    for (auto candidate = candidates.rbegin(); candidate != candidates.rend(); ++candidate) {
        aftermath.trace(*candidate, nextFatal);
        if (candidate->fatal && !candidate->survival)
            nextFatal = &*candidate;
    }
    aftermath.compareRepeats(candidates);
}

} // namespace tracefold

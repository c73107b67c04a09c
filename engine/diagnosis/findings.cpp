// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/findings.h"

#include "core/displaytext.h"
#include "core/text.h"
#include "engine/diagnosis/printings.h"
#include "engine/diagnosis/reasons.h"
#include "engine/diagnosis/runshape.h"
#include "engine/model/fingerprint.h"
#include "engine/model/history.h"

#include <algorithm>
#include <set>

namespace tracefold {
namespace {

constexpr std::size_t MaxSurvived = 100;
/// A line with less of the chance is not offered beside a cause that is not sure.
constexpr double LeastShare = 0.01;
/// The same for an effect of the cause, an error that a verdict has cleared, or a line logged as no error.
constexpr double LeastShareOfPlaced = 0.1;
constexpr std::size_t MaxEffects = 6;
constexpr qsizetype MaxEffectLength = 160;

void addEffect(Finding& cause, const QString& text, LineNumber line)
{
    if (!text.isEmpty())
        cause.effects.push_back({shortened(text, MaxEffectLength), {line}});
}

void addOuterExceptions(Finding& cause, const Candidate& best)
{
    if (!best.chain)
        return;
    std::set<std::string> seen{best.fingerprint};
    for (const Trace& trace : std::span(best.chain->traces).subspan(best.root + 1)) {
        if (trace.link != TraceLink::Detail && seen.size() <= MaxEffects && seen.insert(fingerprintOf(trace)).second)
            addEffect(cause, toQString(headlineOf(std::string(shortType(trace.type)), trace.message)),
                      trace.messageLine);
    }
}

/// Whether \a candidate only follows from \a cause, and is no failure of its own.
bool isEffect(const Candidate& candidate, const Candidate& cause)
{
    if (candidate.role == EventRole::Wrapper || candidate.role == EventRole::Cascade)
        return true;
    if (candidate.role == EventRole::Death)
        return candidate.line > cause.line || candidate.leadsTo == &cause;
    return &candidate == cause.leadsTo && cause.statesCause()
        && (!cause.fatal || (!cause.chain && candidate.chain && !candidate.rule));
}

/// Keeps the first few effects and the last, which is how the run ended.
void trimEffects(std::vector<Claim>& effects)
{
    std::ranges::stable_sort(effects, {}, [](const Claim& effect) { return effect.lines.front(); });
    if (effects.size() > MaxEffects)
        effects.erase(effects.begin() + MaxEffects - 1, effects.end() - 1);
}

} // namespace

void listFindings(Diagnosis& diagnosis, const Decision& decision, const RunShape& shape, Surroundings& surroundings)
{
    const std::vector<const Candidate*>& ranked = decision.ranked;
    const bool failed = diagnosis.outcome == Outcome::Failed && !ranked.empty();
    const bool sure = confidenceOf(decision.causeChance) == Confidence::High;
    const bool hasTestReports
        = std::ranges::any_of(ranked, [](const Candidate* each) { return each->role == EventRole::Test; });
    for (const Printings& group : groupsOf(ranked)) {
        const Candidate& best = group.best();
        const bool isCause = failed && &best == ranked.front();
        const bool isPlaced = best.errorGroup ? best.passedAfter || isEffect(best, *ranked.front()) : best.quiet();
        const bool isLikely = isCause
            || (failed && !sure && diagnosis.failures.size() < Diagnosis::LikelyLines
                && group.share() >= (isPlaced ? LeastShareOfPlaced : LeastShare));
        const bool answersCause = failed && ranked.front()->unhandled && isFailedRequest(best.type);
        if (!isLikely && !answersCause && (best.survival || !failed)) {
            if (best.errorGroup) {
                Finding& survived = diagnosis.survived.emplace_back(findingOf(group, earliestPrinting(group)));
                if (best.survival)
                    survived.reasons = {*best.survival};
            }
            continue;
        }
        if (!isLikely && best.errorGroup && isEffect(best, *ranked.front())) {
            Finding& cause = diagnosis.failures.front();
            addEffect(cause, best.headline(), best.line);
            if (best.role == EventRole::Death && cause.type.isEmpty()
                && (best.leadsTo == ranked.front() || ranked.front()->leadsTo == &best))
                cause.type = toQString(best.type);
            continue;
        }
        if (!isLikely && (!best.statesCause() || (best.role == EventRole::Listed && hasTestReports)))
            continue;
        if (diagnosis.failures.size() == MaxFailures) {
            diagnosis.truncated = true;
            continue;
        }

        Finding& finding = diagnosis.failures.emplace_back(
            findingOf(group, diagnosis.chosenByUser && isCause ? best : firstPrinting(group)));
        finding.probability = isCause
            ? decision.causeChance
            : std::min({group.share() * decision.failureChance, decision.causeChance, 1 - decision.causeChance});
        finding.confidence = confidenceOf(finding.probability);
        finding.reasons = reasonsFor(best, ranked, shape, surroundings);
        addOuterExceptions(finding, best);
    }
    for (Finding& finding : diagnosis.failures)
        trimEffects(finding.effects);
    capSurvived(diagnosis);
}

void capSurvived(Diagnosis& diagnosis)
{
    std::vector<Finding>& list = diagnosis.survived;
    if (list.size() > MaxSurvived) {
        std::ranges::stable_sort(list, std::greater{}, [](const Finding& it) {
            return std::pair(it.history && it.history->novelty != Novelty::Steady, it.count);
        });
        list.resize(MaxSurvived);
        diagnosis.truncated = true;
    }
    std::ranges::sort(list, {}, &Finding::line);
}

} // namespace tracefold

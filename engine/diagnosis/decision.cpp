// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/decision.h"

#include "core/sourcemap.h"
#include "engine/diagnosis/features.h"
#include "engine/diagnosis/fittedmodel.h"
#include "engine/diagnosis/runshape.h"
#include "engine/diagnosis/surroundings.h"

#include <algorithm>

namespace tracefold {
namespace {

/// Calling a failed run clean is the worse mistake.
constexpr double FailedFrom = 0.45;
constexpr double HighFrom = 0.9;
constexpr double LikelyFrom = 0.5;
/// The most that is claimed for a cause that the log leaves in doubt.
constexpr double DoubtfulChance = 0.7;

/// In log odds. The corpus has no good runs and no folders of ranks, so these are not fitted.
double offsetOf(const Candidate& it)
{
    constexpr double Strong = 4;
    return (it.awaited ? Strong : 0) - (it.shared ? Strong : 0) - (it.echoesOtherRank ? 2 * Strong : 0);
}

bool isUsersCause(const Candidate& it)
{
    return it.rule && it.rule->byUser && it.statesCause() && !it.cleared && (it.fatal ? !it.passedAfter : !it.survival);
}

/// Whether a verdict that one of the user's rules has read says that the run failed.
std::optional<bool> usersVerdict(const RunShape& shape)
{
    if (shape.failure())
        return shape.failure()->rule->byUser ? std::optional(true) : std::nullopt;
    return shape.runPassed() && shape.runPassed()->rule->byUser ? std::optional(false) : std::nullopt;
}

/// Whether the log itself says that the first candidate may not be the cause, however much it stands out.
bool leavesDoubt(const Decision& decision, const Surroundings& surroundings)
{
    const SourceMap* map = surroundings.sources();
    const Candidate& cause = *decision.ranked.front();
    const auto isRival = [&](const Candidate* other) {
        if (other->role != EventRole::Cause || other->survival || other->fingerprint == cause.fingerprint)
            return false;
        // No times say which of two files failed first.
        if (map && (!map->interleaved() || map->orderInDoubt()) && !surroundings.inOneFile(other->line, cause.line))
            return other->fatal || other->endsFile;
        // The program said more after this trace, and then ended in another.
        return other->line > cause.line && cause.chain && !cause.fatal && !cause.lastWord && other->chain
            && other->lastWord;
    };
    const bool workWentOn = cause.chain && !cause.isTest() && cause.workWentOn;
    return workWentOn || cause.shared || cause.role == EventRole::Cascade || cause.role == EventRole::Wrapper
        || std::ranges::any_of(decision.ranked, isRival);
}

} // namespace

Decision decide(std::vector<Candidate>& candidates, const LineSample& sample, const RunShape& shape,
                Surroundings& surroundings)
{
    std::vector<Candidate*> open;
    std::vector<Candidate*> withShared;
    for (Candidate& candidate : candidates) {
        if (candidate.rule && candidate.rule->byUser && candidate.role >= EventRole::Harmless)
            continue;
        if (!candidate.cleared)
            open.push_back(&candidate);
        if (!candidate.cleared || candidate.shared)
            withShared.push_back(&candidate);
    }
    const auto score = [&](const std::vector<Candidate*>& scored) {
        LogFeatures features = featuresOf(scored, sample, shape, surroundings);
        for (std::size_t index = 0; index < scored.size(); ++index)
            features.lines[index].offset = scored[index]->cleared ? 0 : offsetOf(*scored[index]);
        const Scorer& scorer = surroundings.context().scorer;
        return scorer ? scorer(features) : FittedModel::builtIn().score(features);
    };
    Decision decision;
    if (!open.empty()) {
        const Scores scores = score(open);
        for (std::size_t index = 0; index < open.size(); ++index)
            open[index]->share = scores.shares[index];
        decision.failureChance = scores.failed;
        // The chances were calibrated without good runs, so what a good run takes away must not raise them.
        decision.causeChance = withShared == open ? scores.right : std::min(scores.right, score(withShared).right);
    }
    for (const Candidate& candidate : candidates)
        decision.ranked.push_back(&candidate);
    std::ranges::stable_sort(decision.ranked, std::greater{}, &Candidate::share);

    if (const auto own = std::ranges::find_if(candidates, isUsersCause); own != candidates.end()) {
        std::ranges::stable_partition(decision.ranked, [&](const Candidate* each) { return each == &*own; });
        decision.byUser = true;
        decision.failureChance = 1;
        decision.causeChance = own->fatal ? 1 : std::max(LikelyFrom, own->share);
    } else if (const auto failed = usersVerdict(shape)) {
        decision.byUser = true;
        decision.failureChance = *failed ? 1 : 0;
    }
    decision.failed = decision.failureChance >= FailedFrom;
    if (!decision.ranked.empty() && leavesDoubt(decision, surroundings))
        decision.causeChance = std::min(decision.causeChance, DoubtfulChance);
    return decision;
}

Confidence confidenceOf(double chance)
{
    return chance >= HighFrom ? Confidence::High : chance >= LikelyFrom ? Confidence::Medium : Confidence::Guess;
}

} // namespace tracefold

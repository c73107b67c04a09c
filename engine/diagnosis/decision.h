// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/candidate.h"
#include "engine/diagnosis/scores.h"

namespace tracefold {

class LineSample;
class RunShape;
class Surroundings;

/// Whether the run failed, and why.
struct Decision
{
    /// All the candidates, the likeliest cause first.
    std::vector<const Candidate*> ranked;
    bool failed = false;
    /// The chance that the run failed, and that the first candidate is the cause.
    double failureChance = 0;
    double causeChance = 0;
    /// One of the user's rules has decided.
    bool byUser = false;
};

/// The one place that decides. The fitted models weigh the evidence, and the user's own rules outrank them. It sets
/// the share of each of \a candidates, which are in line order and know their aftermath.
[[nodiscard]] Decision decide(std::vector<Candidate>& candidates, const LineSample& sample, const RunShape& shape,
                              Surroundings& surroundings);

[[nodiscard]] Confidence confidenceOf(double chance);

} // namespace tracefold

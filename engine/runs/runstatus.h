// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/metrics/loss.h"
#include "engine/model/diagnosis.h"

namespace tracefold {

/// In the order in which a reader wants to hear of them.
enum class RunState {
    Failed,
    /// Its loss became NaN or rose for good, and nothing else went wrong.
    Diverged,
    /// By a scheduler.
    Stopped,
    /// Its log shows neither a failure nor an end. It may still be running.
    Incomplete,
    Finished,
};

/// "failed", as the JSON has it.
[[nodiscard]] QString keyOf(RunState state);
/// The same for the user.
[[nodiscard]] QString stateText(RunState state);

/// How far a run got.
struct RunStatus
{
    RunState state = RunState::Incomplete;
    /// By the diagnosis, which may count a NaN as a failure.
    bool failed = false;
    /// The line that says that it finished, or else its last step if it reached that.
    std::optional<LineNumber> end;
    bool reachedLastStep = false;
    /// Its loss has been NaN or Inf for more than one line, and still is.
    bool lossStaysNonFinite = false;
    std::optional<double> step;
    std::optional<double> totalSteps;
    /// The last value, which may be NaN.
    std::optional<double> loss;
    /// "loss has risen since step 310." Its text is empty unless the loss diverged.
    Claim divergence;
    /// "The log stopped at step 550 of 1000." Its text is empty unless the run fell short of a known total.
    Claim shortfall;

    /// Those of the two that have a text.
    [[nodiscard]] std::vector<Claim> claims() const;
};

/// Reads only the last few lines, and a sample if the loss rose. Without metrics in \a snapshot, it knows neither steps
/// nor losses.
[[nodiscard]] RunStatus statusOf(const Snapshot& snapshot);

/// The headline of a run without a failure: outcomeText(), unless the loss diverged.
[[nodiscard]] QString verdictText(const Snapshot& snapshot, const RunStatus& status);

} // namespace tracefold

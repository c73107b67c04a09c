// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/snapshot.h"
#include "engine/runs/runtimes.h"

#include <array>

namespace tracefold {

struct RunStatus;

/// What a followed run has come to.
struct RunAlert
{
    /// The more urgent first.
    enum class Kind { Failed, Stalled, NotFinite, Finished };

    Kind kind = Kind::Failed;
    /// One sentence, not redacted. May be empty.
    QString text;

    /// "stalled", as the JSON has it.
    [[nodiscard]] QString key() const;
    /// "Stalled", for the user.
    [[nodiscard]] QString title() const;
};

/// Decides when a growing log has failed, turned NaN, finished or stalled, as docs/watching.md describes. The diagnosis
/// reads a log as if it ended here, so an end counts only after a silence. It has no clock, and reads only a few lines.
class RunWatch
{
public:
    using Time = std::chrono::steady_clock::time_point;
    using Duration = std::chrono::milliseconds;

    /// At the \a start, the log is \a first. It has had \a earlier pauses, and has been silent for \a age.
    RunWatch(const SnapshotPtr& first, Time start, Pauses earlier, Duration age);

    /// Call it for each snapshot and as time passes. Returns what has just happened, once for each event.
    std::optional<RunAlert> update(const SnapshotPtr& snapshot, Time now);
    /// The most urgent of what holds at present.
    [[nodiscard]] std::optional<RunAlert> alert() const;

private:
    /// How well the last lines show an end, and so how long a silence confirms it.
    enum class Evidence { None, Weak, Likely, Clear, Certain };

    void noteOutput(const Snapshot& snapshot, Time now);
    void read(const Snapshot& snapshot);
    [[nodiscard]] static Evidence evidenceOfFailure(const Snapshot& snapshot, const RunStatus& status,
                                                    LineNumber lastLoss);
    [[nodiscard]] Evidence evidenceOfFinish(const Snapshot& snapshot, const RunStatus& status) const;
    [[nodiscard]] bool isConfirmed(Evidence evidence, Time now) const;
    [[nodiscard]] QString stallText(Time now) const;

    Time m_start;
    Pauses m_pauses;
    Time m_lastOutput;
    ByteOffset m_size;
    int m_generation = 0;

    // What the last snapshot that was read to its end says.
    SnapshotPtr m_read;
    Evidence m_failure = Evidence::None;
    Evidence m_finish = Evidence::None;
    bool m_trains = false;
    QString m_failureText;
    QString m_shortfall;
    QString m_divergence;
    std::optional<LineNumber> m_cause;
    std::optional<LineNumber> m_end;
    /// When m_end was written.
    Time m_endTime;
    std::optional<Time> m_nonFiniteSince;
    /// More than one value was.
    bool m_staysNonFinite = false;

    /// By kind.
    std::array<std::optional<RunAlert>, 4> m_standing;
    std::optional<LineNumber> m_toldCause;
};

} // namespace tracefold

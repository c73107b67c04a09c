// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/runs/findruns.h"
#include "engine/runs/runsample.h"
#include "engine/runs/runstatus.h"

#include <QJsonObject>
#include <QPointF>

namespace tracefold {

/// What is kept of one run when its analysis is let go.
struct RunRow
{
    RunFiles files;
    /// Until then, only the files are known.
    bool isRead = false;
    RunStatus status;
    /// A few words for what ended it, the same for every run that ended so. Empty unless it failed or was stopped.
    QString cause;
    /// Equal for the runs of one group.
    QString causeKey;
    /// "ValueError: bad value".
    QString error;
    /// The line that shows its state.
    std::optional<LineNumber> line;
    QString checkpoint;
    /// In milliseconds, from its first time to its last.
    std::optional<std::int64_t> duration;
    RunSettings settings;
    /// The loss by step, in a few hundred points at most.
    QList<QPointF> curve;
    /// Why it could not be read, or only in part.
    QString unread;
    QStringList notices;
    /// Only for --json.
    QJsonObject analysis;

    /// Whether it ended in an error, its own or the scheduler's.
    [[nodiscard]] bool hasError() const
    {
        return status.state == RunState::Failed || status.state == RunState::Stopped;
    }
};

/// A setting whose values in a group lie apart from those outside it.
struct GroupSetting
{
    QString name;
    QStringList values;
    QStringList otherValues;
    /// Only the finished runs lack these values.
    bool againstFinished = false;
};

/// The runs that ended alike.
struct RunGroup
{
    RunState state = RunState::Incomplete;
    QString title;
    /// Places in RunTable::runs.
    std::vector<std::size_t> runs;
    std::vector<GroupSetting> settings;

    /// "All have batch_size 64, the others 16." May be empty.
    [[nodiscard]] QString settingsText() const;
};

struct RunTable
{
    /// The columns of settings follow these.
    enum Column { Name, State, Step, Loss, Duration, Checkpoint, Cause, FirstSetting };

    QString name;
    std::vector<RunRow> runs;
    /// Why some logs are in no run.
    QStringList unread;
    /// By state, then the largest first.
    std::vector<RunGroup> groups;
    /// The settings that differ between the runs, those that set a group apart first.
    QStringList settings;

    /// A row for each, none of which is read.
    [[nodiscard]] static RunTable of(const FoundRuns& found);
    /// Whether it has a row for each of these runs, and no other.
    [[nodiscard]] bool lists(const FoundRuns& found) const;
    /// The table of \a found, with the rows that this one has for the same names.
    [[nodiscard]] RunTable relisted(const FoundRuns& found) const;
    /// Works out the groups and the settings from the runs that are read.
    void regroup();

    [[nodiscard]] bool anyFailed() const;
    /// The first reason why something was not read, or nothing.
    [[nodiscard]] QString firstUnread() const;
    /// Those of the table, and of each run after its name.
    [[nodiscard]] QStringList notices() const;
    /// The finished run whose settings differ least from those of \a run.
    [[nodiscard]] std::optional<std::size_t> mostSimilarGoodRun(std::size_t run) const;

    /// "20 runs: 6 failed, 14 finished".
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString heading(int column) const;
    [[nodiscard]] QString cell(std::size_t run, int column) const;
};

} // namespace tracefold

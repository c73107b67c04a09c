// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <optional>

namespace tracefold {

/// How the command behind a log, or several that were merged, have fared. Each change is a new object.
struct CommandStatus
{
    /// Of several commands, the one that is latest in this list counts.
    enum class Verdict {
        /// It exited with 0.
        Succeeded,
        /// The text decides: the command still runs, or it only fetched a log.
        Open,
        /// The user ended it before it was done.
        Stopped,
        /// It fetched a part of a log, and then failed.
        BrokeOff,
        /// It exited with another status, or a signal ended it.
        Failed,
        /// It could not start, log in or find the log. Whatever it printed is no log.
        Refused,
    };

    /// Some of its output may be yet to come.
    bool running = true;
    /// It still runs, and its exit status will be the verdict.
    bool awaitsExit = false;
    Verdict verdict = Verdict::Open;
    /// Nothing unless it exited by itself.
    std::optional<int> exitStatus;
    /// The number of the signal that ended it, or 0.
    int signal = 0;
    /// How it ended or why it could not start, for the user: "make exited with status 2." Empty while all run.
    QString text;
    /// One line for each command, as a shell would take it. Secrets are not hidden in it.
    QString commandLine;
    /// The names in the log's SourceMap of the commands that succeeded.
    QStringList succeeded;

    [[nodiscard]] bool decidesOutcome() const { return verdict == Verdict::Succeeded || verdict == Verdict::Failed; }
    /// Whether it was stopped or refused, so that no end of a run is to be waited for.
    [[nodiscard]] bool wasCalledOff() const { return verdict == Verdict::Stopped || verdict == Verdict::Refused; }
    /// Whether some or all of the log is missing, for the reason in text.
    [[nodiscard]] bool isCutShort() const { return wasCalledOff() || verdict == Verdict::BrokeOff; }
};

} // namespace tracefold

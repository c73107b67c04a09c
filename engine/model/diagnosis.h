// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/knownissue.h"
#include "parsers/traces/trace.h"

#include <QStringList>

#include <memory>

namespace tracefold {

struct History;

/// A sentence for the user, and the lines that support it.
struct Claim
{
    QString text;
    std::vector<LineNumber> lines;

    friend bool operator==(const Claim&, const Claim&) = default;
};

enum class Confidence { Guess, Medium, High };

/// One distinct failure, however often it was printed.
struct Finding
{
    /// The line that states the cause.
    LineNumber line;
    /// The exception class, signal or sanitizer's kind of bug. May be empty.
    QString type;
    /// What kind of failure it is, in words, if it has no type: "Compile error". May be empty.
    QString title;
    /// One line.
    QString message;
    /// The lines that go on from it or lead up to it: the rest of a long message, or of a tool's report.
    QStringList details;
    /// The same for the same failure on another machine or day.
    QString fingerprint;

    std::int64_t count = 1;
    LineNumber firstLine;
    LineNumber lastLine;
    /// The ranks or threads that reported it, the earliest first.
    QStringList streams;
    /// Null for a line that was found by its wording or its place.
    std::shared_ptr<const History> history;

    /// Null for a failure without a trace.
    std::shared_ptr<const TraceChain> chain;
    /// The innermost frame in the user's code, or the place that a compiler or test names.
    std::optional<Frame> userFrame;

    /// The chance that the run failed and that this is the cause, and the same in words.
    double probability = 0;
    Confidence confidence = Confidence::Guess;
    /// Why this line.
    std::vector<Claim> reasons;
    /// What came of it, in order: wrappers, other ranks' timeouts, the exit.
    std::vector<Claim> effects;
    std::vector<Claim> observations;
    std::vector<KnownIssue> knownIssues;
};

enum class Outcome {
    /// Nothing says that it failed, nor that it succeeded.
    NoFailureFound,
    /// The log ends in errors, but they are not enough to say that the run failed.
    EndsInErrors,
    Succeeded,
    Failed,
};

/// A named stretch of a log: a CI step, or a group of lines that the CI site shows collapsed.
struct Section
{
    /// From the line that names it.
    LineRange lines;
    QString title;
    bool collapsed = false;
    bool failed = false;
};

struct Diagnosis
{
    Outcome outcome = Outcome::NoFailureFound;
    /// The chance that the run failed.
    double failureProbability = 0;
    /// What shows the outcome: "The build ended with exit code 2". Its text may be empty.
    Claim evidence;
    /// The step or command that failed. Its text is empty if the log has no steps.
    Claim failedStep;
    /// In the order of their first lines; they may nest.
    std::vector<Section> sections;
    /// Ranked; the first is the diagnosis. Empty unless the run failed.
    std::vector<Finding> failures;
    /// Errors that the run went on after, in line order.
    std::vector<Finding> survived;
    /// The log is of a program that goes on after its errors, such as a server. Its failures are then the errors that
    /// are new or surging, unless it crashed, and the others are listed as survived.
    bool service = false;
    /// The user, not the ranking, chose the first failure.
    bool chosenByUser = false;
    /// A list was capped.
    bool truncated = false;

    /// Where the diagnosis is not sure, it offers up to this many lines in all.
    static constexpr std::size_t LikelyLines = 3;
    /// How many of the failures after the first are offered in its place.
    [[nodiscard]] std::size_t alternatives() const
    {
        return failures.empty() || failures.front().confidence == Confidence::High
            ? 0
            : std::min(failures.size(), LikelyLines) - 1;
    }
};

} // namespace tracefold

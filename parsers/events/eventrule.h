// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/pattern.h"

#include <optional>
#include <vector>

namespace tracefold {

/// What a line says about the run. docs/diagnosis.md describes each role for authors of rules.
enum class EventRole {
    /// It states what went wrong.
    Cause,
    /// It opens a test runner's report on one failed test.
    Test,
    /// It names a failed test whose report, if there is one, stands elsewhere.
    Listed,
    /// It says how a process died, which is the cause only if nothing says why.
    Death,
    /// It looks like an error, in no known tool's words.
    Suspect,
    /// What a failure elsewhere does to a bystander: a timeout, a closed connection.
    Cascade,
    /// It reports that something else failed: "make: *** Error 2", ChildFailedError.
    Wrapper,
    /// It sounds worse than it is.
    Harmless,
    Warning,
    /// It announces that the next trace escaped from a request or a job.
    Unhandled,

    // The roles from here on are markers: they give the run its shape.

    /// A tool's verdict on its work.
    Failed,
    Passed,
    /// The verdict on the whole run.
    RunFailed,
    RunPassed,
    /// A CI step or a command begins.
    Step,
    StepFailed,
    StepPassed,
    GroupBegin,
    GroupEnd,
};

[[nodiscard]] constexpr bool isMarker(EventRole role)
{
    return role >= EventRole::Failed;
}

struct EventRule
{
    std::string id;
    EventRole role = EventRole::Cause;
    /// Whose words these are: "pytest". May be empty.
    std::string tool;
    /// What to call a failure that has no type: "Compile error".
    std::string title;
    /// A matching line has one of these, whatever the case of its letters. A rule without any is too loose to try on
    /// every line, and is tried only at the end of a step that failed.
    std::vector<std::string> literals;
    /// If there are any, it also has one of these, letter for letter. They spare a slow pattern most lines.
    std::vector<std::string> needs;
    /// Tried on the trimmed body, then on the line with its header. May name the groups type, message, file and line;
    /// or, for a request that failed, http_status, method and path.
    Pattern pattern{""};
    /// For a pattern without a type group.
    std::string type;
    /// From -3 to 3: how much more or less this says than others of its role.
    int weight = 0;
    /// Nothing recovers from it: the process is dead, or the tool will fail.
    bool fatal = false;
    /// It is from the user's own files, and outranks the fitted model.
    bool byUser = false;
    /// Work goes on after it, but is spoilt for as long as it keeps being printed.
    bool lasting = false;
    /// For a Step: the lines up to the next GroupEnd only quote its script.
    bool quotesScript = false;
    /// If set, the first line within reach that matches states the cause better: the assertion under a test's name.
    std::optional<Pattern> statedBy;
    /// How many lines below it may still belong to its report.
    int reach = 8;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/pattern.h"

#include <vector>

namespace tracefold {

/// What a line says about the run. docs/diagnosis.md describes each role for authors of rules.
enum class EventRole {
    /// It states what went wrong.
    Cause,
    /// It looks like an error, in no known tool's words.
    Suspect,
    /// It reports that something else failed: "make: *** Error 2", ChildFailedError.
    Wrapper,
    /// What a failure elsewhere does to a bystander: a timeout, a closed connection.
    Cascade,
    /// It sounds worse than it is.
    Harmless,
    Warning,
    /// A tool's verdict on its work.
    Failed,
    Passed,
    /// The verdict on the whole run.
    RunFailed,
    RunPassed,
    /// A CI step or a typed command begins.
    Step,
    /// The running step's verdict.
    StepFailed,
    StepPassed,
    /// The same work is about to be tried again.
    Retry,
    GroupBegin,
    GroupEnd,
};

struct EventRule
{
    std::string id;
    EventRole role = EventRole::Cause;
    /// Whose words these are: "pytest".
    std::string tool;
    /// A matching line has one of these, whatever the case of its letters.
    std::vector<std::string> literals;
    /// May name the groups type, message, file and line.
    Pattern pattern{""};
    /// Whether the pattern sees the logger's header too.
    bool seesHeader = false;
    /// For a pattern without a type group.
    std::string type;
    /// Whether nothing goes on after it: the process is dead, or the tool has given up.
    bool fatal = false;
    /// From -3 to 3: how much more or less this says than others of its role.
    int weight = 0;
    /// If set, the first of the next few lines that matches states the cause better: the assertion under a test's name.
    std::shared_ptr<const Pattern> statedBy;
};

} // namespace tracefold

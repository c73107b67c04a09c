// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/phrases.h"
#include "parsers/events/eventrule.h"
#include "parsers/lines/levelnames.h"

namespace tracefold {

struct ErrorGroup;

/// One printing of an error that might be the cause.
struct Candidate
{
    /// Null for a line that was found by its wording or its place.
    const ErrorGroup* errorGroup = nullptr;
    /// How often it was printed.
    std::int64_t copies = 1;
    /// Equal for logged errors whose messages have one learnt pattern.
    std::optional<std::uint32_t> pattern;
    /// The line that states it, and all the lines of its report.
    LineNumber line;
    LineRange extent;
    std::string type;
    std::string message;
    QStringList details;
    std::string fingerprint;
    /// Equal for exceptions of one type from one place, whatever their messages. Empty without a trace.
    std::string origin;
    std::optional<Frame> place;
    Level level = Level::None;
    std::optional<std::int64_t> time;

    /// One of the roles up to Warning.
    EventRole role = EventRole::Cause;
    int weight = 0;
    /// The rule that knows its words, if one does.
    const EventRule* rule = nullptr;
    std::shared_ptr<const TraceChain> chain;
    /// The member of the chain that states the cause.
    std::size_t root = 0;
    /// Nothing recovers from it.
    bool fatal = false;
    /// It escaped from a request or a job, which a service outlives.
    bool unhandled = false;
    /// It only says that something which the program or test started has failed.
    bool relaysFailure = false;

    /// Whether it says what went wrong, in a form that is known.
    [[nodiscard]] bool statesCause() const { return role <= EventRole::Death; }
    [[nodiscard]] bool isTest() const { return role == EventRole::Test || role == EventRole::Listed; }
    /// Whether its logger called it less than an error.
    [[nodiscard]] bool quiet() const { return isQuiet(level); }
    /// "ValueError: bad value".
    [[nodiscard]] QString headline() const;

    // What the run did about it.

    /// Where its run, its step or its post ends.
    LineNumber runEnd;
    /// The ordinary lines from it to the next fatal error or that end, and those of them that show work being done.
    int linesAfter = 0;
    int workAfter = 0;
    /// Those are enough to say that the work went on.
    bool workWentOn = false;
    /// A sign that the run went on.
    std::optional<Claim> survival;
    /// That sign is a verdict.
    bool passedAfter = false;
    /// The fatal error that it runs straight into.
    const Candidate* leadsTo = nullptr;
    /// The run, or its step, ends soon after it.
    bool nearEnd = false;
    /// Nothing ordinary stands between it and the next fatal error, or the end.
    bool lastWord = false;
    /// The run went on, or began again, before a later fatal error.
    bool superseded = false;

    // What is known from outside the log's text.

    /// The good run printed it too, or it is a rank's timeout while another rank has failed.
    bool shared = false;
    bool echoesOtherRank = false;
    /// It is the last thing that a rank printed, and others waited for that rank.
    bool awaited = false;
    /// It ends one of a job's files, whatever the others go on to print.
    bool endsFile = false;
    /// It cannot be the cause, for the reason in survival.
    bool cleared = false;

    /// The chance that it is the cause, if the run failed.
    double share = 0;

    void clear(const QString& reason)
    {
        survival = Claim{reason, {line}};
        cleared = true;
    }
};

} // namespace tracefold

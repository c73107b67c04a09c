// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/reasons.h"

#include "core/text.h"
#include "engine/diagnosis/cues.h"
#include "engine/diagnosis/runshape.h"
#include "engine/diagnosis/surroundings.h"
#include "parsers/issuepage/issuepage.h"

#include <QCoreApplication>

#include <algorithm>

namespace tracefold {
namespace {

struct Reasons
{
    Q_DECLARE_TR_FUNCTIONS(Reasons)
};

/// Empty if its form says nothing.
QString formOf(const Candidate& it, Surroundings& surroundings)
{
    if (it.rule && it.rule->byUser)
        return Reasons::tr("Your rule \"%1\" matches it").arg(toQString(it.rule->id));
    switch (it.role) {
    case EventRole::Cause:
        return it.chain ? Reasons::tr("It is the error of a stack trace")
                        : Reasons::tr("It is a known way of stating a failure");
    case EventRole::Test:
        return Reasons::tr("It is the test runner's report on a failed test");
    case EventRole::Listed:
        return Reasons::tr("The test runner lists this test as failed");
    case EventRole::Death:
        return Reasons::tr("The process died here");
    case EventRole::Cascade:
        return Reasons::tr("It often follows from a failure elsewhere");
    case EventRole::Wrapper:
        return Reasons::tr("It reports a failure without giving its cause");
    default:
        break;
    }
    if (it.level >= Level::Error)
        return Reasons::tr("It is logged as an error");
    const std::string_view text = surroundings.at(it.line).body;
    const Cues cues = cuesIn(text);
    if (cues.complaints() > 0)
        return Reasons::tr("It says \"%1\"")
            .arg(toQString(text.substr(cues.complaintBegin, cues.complaintEnd - cues.complaintBegin)));
    return cuesIn(surroundings.at(it.line - 1).body).complaints() > 0
        ? Reasons::tr("The line above it reports an error")
        : QString();
}

bool endsRun(const Candidate& it)
{
    return it.fatal && it.statesCause() && !it.survival && !it.superseded && !it.workWentOn;
}

} // namespace

std::vector<Claim> reasonsFor(const Candidate& candidate, const std::vector<const Candidate*>& all,
                              const RunShape& shape, Surroundings& surroundings)
{
    std::vector<Claim> reasons;
    const auto add = [&](bool holds, const QString& text, std::optional<LineNumber> line = {}) {
        if (holds && !text.isEmpty())
            reasons.push_back({text, {line.value_or(candidate.line)}});
    };
    const auto endsRunEarlier = [&](const Candidate* other) { return endsRun(*other) && other->line < candidate.line; };
    const IssuePage* page = surroundings.context().page;
    add(true, formOf(candidate, surroundings));
    add(candidate.awaited, Reasons::tr("It is the last thing that this rank printed, and others waited in vain"));
    add(endsRun(candidate),
        std::ranges::any_of(all, endsRunEarlier)
            ? Reasons::tr("Nothing caught it or recovered from it")
            : Reasons::tr("It is the first error that the program did not get past"));
    add(candidate.unhandled && !candidate.fatal, Reasons::tr("It escaped from a request or a task"));
    if (candidate.leadsTo && !candidate.fatal)
        add(true, Reasons::tr("The errors that end the program follow straight after it"), candidate.leadsTo->line);
    else
        add(candidate.nearEnd && !candidate.fatal, Reasons::tr("No work was done after it"));
    add(!shape.failedSteps().empty() && shape.failedSteps().front().lines.contains(candidate.line),
        Reasons::tr("It is in the first step that failed"));
    add(page && page->posts.size() > 1 && candidate.line < page->posts[1].lines.begin,
        Reasons::tr("It is in the opening post"));
    if (candidate.chain && candidate.root + 1 < candidate.chain->traces.size()) {
        const Trace& outer = candidate.chain->traces[candidate.root + 1];
        add(outer.link != TraceLink::Detail, Reasons::tr("The other exceptions of its chain came from it"),
            outer.messageLine);
    }
    add(reasons.empty(), Reasons::tr("It stands near lines that report a failure, or near the end"));
    add(candidate.shared, Reasons::tr("The good run printed it too, which counts against it"));
    add(!candidate.survival && candidate.workWentOn, Reasons::tr("Work went on after it, which counts against it"));
    if (candidate.survival)
        add(true, Reasons::tr("Against it: %1").arg(candidate.survival->text), candidate.survival->lines.front());
    return reasons;
}

} // namespace tracefold

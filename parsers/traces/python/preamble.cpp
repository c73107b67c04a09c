// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/preamble.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/python/pythonlines.h"

namespace tracefold::python {
namespace {

// concurrent.futures.process._RemoteTraceback:
const Pattern RemoteLead(R"(^(?:"""|[\w.]+RemoteTraceback:)$)");

/// Takes the last line that is not blank off \a lines.
const LogLine* popText(std::span<const LogLine>& lines)
{
    while (!lines.empty()) {
        const LogLine& last = lines.back();
        lines = lines.first(lines.size() - 1);
        if (!trimmed(last.body).empty())
            return &last;
    }
    return nullptr;
}

/// An exception that was never raised has no traceback, but may still be a cause.
void readCauseWithoutFrames(std::span<const LogLine> before, ChainDraft& draft)
{
    const LogLine* marker = popText(before);
    const auto link = marker ? chainMarkerOf(trimmed(marker->body)) : std::nullopt;
    const LogLine* cause = link ? popText(before) : nullptr;
    const auto exception = cause ? exceptionOf(trimmed(cause->body)) : std::nullopt;
    // JAX chains a mere note in this way: jax.errors.SimplifiedTraceback.
    if (!exception || !exception->sure || exception->type.ends_with("Traceback"))
        return;
    draft.current() = {.type = std::string(exception->type),
                       .message = std::string(exception->message),
                       .messageLine = cause->number,
                       .lines = {cause->lines()}};
    draft.addEffect(*link);
    draft.current().take(marker->lines());
}

} // namespace

std::optional<Disposition> readPreamble(std::span<const LogLine> before, ChainDraft& draft)
{
    if (before.empty())
        return std::nullopt;
    readCauseWithoutFrames(before, draft);
    Trace& trace = draft.current();
    const std::string_view last = trimmed(before.back().body);
    if (const auto introduction = introductionOf(last)) {
        trace.thread = introduction->thread;
        trace.take(before.back().lines());
        return introduction->disposition;
    }
    if (before.size() >= 2 && RemoteLead.matches(last) && RemoteLead.matches(trimmed(before[before.size() - 2].body))) {
        for (const LogLine& lead : before.last(2))
            trace.take(lead.lines());
    }
    return std::nullopt;
}

} // namespace tracefold::python

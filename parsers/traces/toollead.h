// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/traceparser.h"

namespace tracefold {

/// Reads a trace that another tool passes on with a lead of its own before each line, which no log format describes:
/// "app.targets(9,5): error MSB4018:    at Shop.Cart.Add() [app.csproj]". \a start gets the lines without the lead.
/// Null unless a frame or a stack's caption follows a lead in \a line, and the line before has that lead too.
[[nodiscard]] std::unique_ptr<TraceParser> startBehindLead(const LogLine& line, const LinesBefore& before,
                                                           const StartTrace& start);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/traceparser.h"

namespace tracefold::python {

/// A parser for what faulthandler prints at a crash or on request, or null if that does not start at \a line.
[[nodiscard]] std::unique_ptr<TraceParser> startFaulthandler(const LogLine& line);

} // namespace tracefold::python

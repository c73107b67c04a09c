// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/traceparser.h"

namespace tracefold::python {

/// A parser for the traceback that starts at \a line, and for those that other processes or threads print into it
/// with no prefix to tell them apart. Null if none starts there.
[[nodiscard]] std::unique_ptr<TraceParser> startTracebacks(const LogLine& line, const LinesBefore& before);

} // namespace tracefold::python

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/traceparser.h"

namespace tracefold::python {

/// A parser for one failure in pytest's long or short style, or null if none starts at \a line.
[[nodiscard]] std::unique_ptr<TraceParser> startPytest(const LogLine& line, const LinesBefore& before);

} // namespace tracefold::python

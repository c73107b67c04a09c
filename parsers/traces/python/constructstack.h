// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/traceparser.h"

namespace tracefold::python {

/// Whether the trimmed \a text is a frame of MindSpore's "Traceback of Net Construct Code".
[[nodiscard]] bool isConstructFrame(std::string_view text);

/// Reads a line of such a traceback that is not blank. Returns whether it belongs to it.
[[nodiscard]] bool readConstructLine(std::string_view text, LineRange lines, Trace& trace);

/// A parser for one that follows no Python traceback.
[[nodiscard]] std::unique_ptr<TraceParser> startConstruct(const LogLine& line, const LinesBefore& before);

} // namespace tracefold::python

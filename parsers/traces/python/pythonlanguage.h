// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/traceparser.h"

namespace tracefold {

/// Python's tracebacks, in every form that the interpreter and its tools print.
[[nodiscard]] TraceLanguage pythonLanguage();

/// MindSpore's "Traceback of Net Construct Code" where no Python traceback comes before it.
[[nodiscard]] TraceLanguage constructLanguage();

} // namespace tracefold

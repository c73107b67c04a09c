// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/traceparser.h"

/// The families of trace formats in this folder. Each is defined in the parser's file of the same name.
namespace tracefold {

[[nodiscard]] TraceLanguage nativeLanguage();

} // namespace tracefold

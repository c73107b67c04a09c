// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/logline.h"

namespace tracefold {

class ChainBuilder;

/// Whether \a text, which is trimmed, is the line above a Rust backtrace.
[[nodiscard]] bool isRustBacktraceTitle(std::string_view text);

/// Adds a line of a backtrace, as std, anyhow and color-eyre print it, to \a chain. Returns false if it is none.
[[nodiscard]] bool readRustBacktrace(const LogLine& line, ChainBuilder& chain);

} // namespace tracefold

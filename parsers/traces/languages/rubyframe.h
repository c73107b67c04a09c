// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/trace.h"

namespace tracefold {

struct RubyFrame
{
    Frame frame;
    /// What follows the frame on an exception's first line, as a view of that line: "divided by 0 (ZeroDivisionError)".
    std::optional<std::string_view> message;
    /// It is numbered, as in a trace that has its innermost frame last.
    bool numbered = false;
};

/// \a text is trimmed.
[[nodiscard]] std::optional<RubyFrame> readRubyFrame(std::string_view text);

} // namespace tracefold

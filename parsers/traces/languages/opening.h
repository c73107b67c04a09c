// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/logline.h"

#include <span>

/// Finds where a trace began, for formats that can only be recognised by a later line.
namespace tracefold {

class Pattern;

enum class Opening {
    Other,
    Frame,
    /// It names an exception somewhere in other text.
    Mention,
    /// It names an exception that an earlier line's may wrap.
    Cause,
    /// It is what the runtime prints first.
    Header,
};

/// The end of \a before that belongs to the trace of \a frame: from its header, else from the line just above its
/// frames. The search does not leave the logger's record.
[[nodiscard]] std::span<const LogLine> openingOf(const LogLine& frame, std::span<const LogLine> before,
                                                 Opening (*classify)(std::string_view text));

/// The end of \a before from the last line that matches \a pattern, if at most \a reach lines that are not blank follow
/// it. Otherwise empty.
[[nodiscard]] std::span<const LogLine> fromLast(std::span<const LogLine> before, const Pattern& pattern, int reach);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/watchedtext.h"
#include "parsers/logline.h"

/// Most loggers let their users arrange the header, so the parts around the level are read by shape. When in doubt
/// they are left to the message: a name too many there does no harm, while an exception's name taken for a logger's
/// would hide a trace.
namespace tracefold {

/// Part of a header. Its level is None if it was not found.
struct HeaderPart
{
    std::size_t size = 0;
    Level level = Level::None;
};

/// A level's name at the start of \a text, with the blank that pads it to five letters.
[[nodiscard]] HeaderPart scanLevel(WatchedText text, bool capitalsOnly);

/// What follows a time: threads and names, a level, more names, and the last separator.
/// " [main] INFO  com.app.Server - "
[[nodiscard]] HeaderPart scanDetails(WatchedText text);

/// Threads and names, and the last separator: " [main] com.app.Server - ". It may be empty.
[[nodiscard]] std::size_t scanOrigin(WatchedText text);

/// The size of the "[...]" that \a text starts with, or 0.
[[nodiscard]] std::size_t scanTag(WatchedText text);

} // namespace tracefold

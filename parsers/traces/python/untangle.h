// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/python/pieces.h"
#include "parsers/traces/python/tracebackparser.h"

namespace tracefold::python {

/// Deals \a pieces out to the processes that most likely wrote them, and reads each one's share.
/// \a first is the traceback that was open when they began, if any.
///
/// Ranks of one job mostly print the same stack. If all do, a search finds that stack. Otherwise a frame goes to a
/// process whose stack so far is the start of another's that went on with this frame; a new frame goes to the latest
/// process that waits for no such frame.
[[nodiscard]] std::vector<TraceChain> untangle(std::optional<TracebackParser> first, std::span<const Piece> pieces);

} // namespace tracefold::python

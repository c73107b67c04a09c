// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <vector>

namespace tracefold {

/// A few lines, as ranges that are in order and do not overlap.
using LineList = std::vector<LineRange>;

/// Adds \a range, which must not start before the last one does.
void appendLines(LineList& list, LineRange range);
/// Adds those lines of \a from that lie in \a window.
void appendLines(LineList& list, const LineList& from, LineRange window);
/// The lines that are in either.
[[nodiscard]] LineList unitedLines(const LineList& one, const LineList& other);
void removeLines(LineList& list, LineRange range);
[[nodiscard]] bool holdsLine(const LineList& list, LineNumber line);
[[nodiscard]] std::int64_t countLines(const LineList& list);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/logview/linemark.h"
#include "widgets/logview/markedscrollbar.h"
#include "widgets/logview/selection.h"

class QPainter;

/// What a LogView looks like.
namespace tracefold {

class LogView;

/// The gutter, the rows and the heading, on the viewport.
void paintPage(QPainter& painter, const LogView& view, const std::optional<Selection>& hoveredLink);

/// What the scroll bar marks.
[[nodiscard]] std::vector<MarkedScrollBar::Layer> barLayersOf(const LogView& view, const LineSet& matches,
                                                              const std::vector<LineMark>& marks);

} // namespace tracefold

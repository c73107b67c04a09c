// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QColor>
#include <QRect>

#include <cstdint>
#include <span>

class QPainter;

namespace tracefold {

/// Draws \a counts side by side as bars on a faint base line. The largest fills the height of \a area, and any count
/// above 0 is visible.
void paintTrendBars(QPainter& painter, const QRect& area, std::span<const std::int64_t> counts, const QColor& color);

} // namespace tracefold

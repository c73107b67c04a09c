// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/style/trendbars.h"

#include <QPainter>

#include <algorithm>

namespace tracefold {

void paintTrendBars(QPainter& painter, const QRect& area, std::span<const std::int64_t> counts, const QColor& color)
{
    constexpr int MinHeight = 2;
    constexpr int MinStepWithGap = 3;
    constexpr float BaseLineOpacity = 0.3F;
    if (counts.empty() || area.isEmpty())
        return;
    // Whole pixels, so that all bars are equally wide.
    const int bars = static_cast<int>(counts.size());
    const int step = std::max(1, area.width() / bars);
    const int gap = step >= MinStepWithGap ? 1 : 0;
    QColor faint = color;
    faint.setAlphaF(BaseLineOpacity);
    painter.fillRect(QRect(area.left(), area.bottom(), bars * step - gap, 1) & area, faint);

    const std::int64_t largest = std::ranges::max(counts);
    int left = area.left();
    for (const std::int64_t count : counts) {
        if (count > 0) {
            const int height = std::max(MinHeight, static_cast<int>(count * area.height() / largest));
            painter.fillRect(QRect(left, area.bottom() + 1 - height, step - gap, height) & area, color);
        }
        left += step;
    }
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/plots/plotscene.h"

#include <QPalette>
#include <QRect>

#include <functional>

class QPainter;

namespace tracefold {

/// Draws the parts of a plot that are neither curves, bars nor axes.
struct PlotPainter
{
    /// That of the curves and bars.
    QRect area;
    /// That of the strips, below it.
    QRect strips;
    QPalette palette;
    std::function<double(double)> pixelOfPlace;
    std::function<double(double)> pixelOfValue;

    /// Under the curves: bands and strips.
    void paintGround(QPainter& painter, const PlotScene& scene) const;
    /// Over them: flags, the title and the legend.
    void paintNotes(QPainter& painter, const PlotScene& scene) const;
    void paintOverlay(QPainter& painter, const PlotOverlay& overlay, bool focused) const;

private:
    /// Over both areas, and at least \a leastWidth wide.
    [[nodiscard]] QRectF columnOf(AxisSpan span, double leastWidth) const;
    void paintStrips(QPainter& painter, const PlotScene& scene) const;
    void paintFlags(QPainter& painter, const PlotScene& scene) const;
    void paintHeading(QPainter& painter, const PlotScene& scene) const;
};

} // namespace tracefold

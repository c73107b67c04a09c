// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/plots/plotscene.h"

#include <QPalette>
#include <QRect>

#include <functional>

class QFontMetrics;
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

    struct Label
    {
        QRectF box;
        QString text;
        QColor color;
    };

    /// Those of the flags and bands that find room: all lie in the area, and none covers another or a ring.
    [[nodiscard]] std::vector<Label> labelsOf(const PlotScene& scene, const QFontMetrics& metrics) const;
    /// Under the curves: bands and strips.
    void paintGround(QPainter& painter, const PlotScene& scene) const;
    /// Over them: flags, labels, the title and the legend.
    void paintNotes(QPainter& painter, const PlotScene& scene) const;
    void paintOverlay(QPainter& painter, const PlotOverlay& overlay, bool focused) const;

private:
    /// Over both areas, and at least \a leastWidth wide.
    [[nodiscard]] QRectF columnOf(AxisSpan span, double leastWidth) const;
    /// The middle of its ring, or the top of its line.
    [[nodiscard]] QPointF pointOf(const PlotScene::Flag& flag) const;
    void paintStrips(QPainter& painter, const PlotScene& scene) const;
    void paintFlags(QPainter& painter, const PlotScene& scene) const;
    void paintHeading(QPainter& painter, const PlotScene& scene) const;
};

} // namespace tracefold

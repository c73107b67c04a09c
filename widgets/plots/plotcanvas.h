// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/plots/plotscene.h"

#include <QWidget>

class QCustomPlot;

namespace tracefold {

struct PlotPainter;

/// Draws a scene with QCustomPlot, in the palette's colours. It takes no input itself.
class PlotCanvas : public QWidget
{
    Q_OBJECT

public:
    explicit PlotCanvas(QWidget* parent = nullptr);

    void setScene(PlotScene scene);
    [[nodiscard]] const PlotScene& scene() const { return m_scene; }
    /// Redraws nothing else.
    void setOverlay(const PlotOverlay& overlay);
    [[nodiscard]] const PlotOverlay& overlay() const { return m_overlay; }

    /// That of the curves and bars.
    [[nodiscard]] QRect area() const;
    [[nodiscard]] double placeAt(double pixel) const;
    [[nodiscard]] double pixelOfPlace(double place) const;
    [[nodiscard]] double pixelOfValue(double value) const;
    /// How many strips fit, if each is to have its label, and if they may be thin.
    [[nodiscard]] std::size_t roomForStrips(bool labelled) const;
    [[nodiscard]] std::optional<std::size_t> stripAt(double pixel) const;

    /// The scene without the overlay, at twice the size on screen.
    [[nodiscard]] QImage image();

signals:
    /// The size or the colours have changed.
    void sceneOutdated();

protected:
    bool event(QEvent* event) override;

private:
    void restyle();
    void addCurves();
    void addBars();
    void setAxes();
    [[nodiscard]] int stripsHeight() const;
    [[nodiscard]] PlotPainter painter() const;

    QCustomPlot* m_plot;
    PlotScene m_scene;
    PlotOverlay m_overlay;
};

} // namespace tracefold

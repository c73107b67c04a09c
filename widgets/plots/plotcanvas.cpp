// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/plots/plotcanvas.h"

#include "widgets/plots/plotpainter.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QTimeZone>

#include <qcustomplot.h>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int RightMargin = 14;
constexpr int LeastLeftMargin = 44;
constexpr int MaxLeftMargin = 130;
constexpr double StripsShare = 0.55;
constexpr int TallestStrip = 16;
constexpr int ThinnestStrip = 4;
/// With more points than these, a curve is drawn without smooth edges, which is ten times as fast.
constexpr qsizetype MaxSmoothPoints = 1000;
constexpr qsizetype MaxDottedPoints = 40;
/// QCustomPlot refuses a range that goes much further.
constexpr double LargestValue = 1e200;
constexpr double SecondsInDay = 24 * 60 * 60;

/// Lets a function draw on one of the plot's layers.
class Drawing : public QCPLayerable
{
public:
    Drawing(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer)
        , m_paint(std::move(paint))
    {
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override
    {
        painter->setFont(parentPlot()->xAxis->tickLabelFont());
        m_paint(*painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

/// Steps, lines and counts have no ticks between whole numbers.
class WholeTicker : public QCPAxisTicker
{
protected:
    double getTickStep(const QCPRange& range) override
    {
        const double step = QCPAxisTicker::getTickStep(range);
        return range.size() < 2 ? step : std::max(1.0, std::floor(step));
    }
};

QSharedPointer<QCPAxisTicker> tickerForTimes(AxisSpan span)
{
    const auto ticker = QSharedPointer<QCPAxisTickerDateTime>::create();
    ticker->setTimeZone(QTimeZone::utc());
    if (span.size() > SecondsInDay)
        ticker->setDateTimeFormat(u"MM-dd hh:mm"_s);
    else
        ticker->setDateTimeFormat(span.size() > 1800 ? u"hh:mm"_s
                                                     : (span.size() > 15 ? u"hh:mm:ss"_s : u"hh:mm:ss.zzz"_s));
    return ticker;
}

/// With room for the labels of flags above.
QCPRange valueRangeOf(const PlotScene& scene)
{
    std::optional<QCPRange> range;
    const auto include = [&](double value) {
        if (scene.logarithmic && value <= 0)
            return;
        value = std::clamp(value, scene.logarithmic ? 1 / LargestValue : -LargestValue, LargestValue);
        value = scene.logarithmic ? std::log10(value) : value;
        range = range ? range->expanded(value) : QCPRange(value, value);
    };
    for (const PlotScene::Curve& curve : scene.curves) {
        for (qsizetype at = 0; at < curve.x.size(); ++at) {
            if (scene.span.contains(curve.x[at]) || curve.x.size() <= 3)
                include(curve.y[at]);
        }
    }
    for (qsizetype at = 0; !scene.bars.empty() && at < scene.bars.front().y.size(); ++at) {
        double sum = 0;
        for (const PlotScene::Bars& bars : scene.bars)
            sum += bars.y[at];
        include(sum);
    }
    QCPRange padded = range.value_or(QCPRange(0, 1));
    const double least = scene.logarithmic ? 0.3 : std::abs(padded.upper) * 1e-6;
    const double size = padded.size() > least ? padded.size() : (scene.logarithmic || least == 0 ? 1 : least * 1e6);
    padded = {padded.lower - size * 0.08, padded.upper + size * 0.12};
    if (!scene.bars.empty())
        padded = {scene.logarithmic ? -0.5 : 0, std::max(padded.upper * 1.1, scene.logarithmic ? 1 : 2.2)};
    return scene.logarithmic ? QCPRange(std::pow(10, padded.lower), std::pow(10, padded.upper)) : padded;
}

} // namespace

PlotCanvas::PlotCanvas(QWidget* parent)
    : QWidget(parent)
    , m_plot(new QCustomPlot)
{
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumSize(200, 90);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);

    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setPlottingHint(QCP::phFastPolylines, false);
    m_plot->xAxis->setNumberPrecision(12);
    m_plot->yAxis->setNumberFormat(u"g"_s);
    m_plot->yAxis->setNumberPrecision(7);
    m_plot->xAxis->grid()->setVisible(false);
    new Drawing(m_plot, u"grid"_s, [this](QPainter& on) { painter().paintGround(on, m_scene); });
    new Drawing(m_plot, u"legend"_s, [this](QPainter& on) { painter().paintNotes(on, m_scene); });
    // This layer has a buffer of its own.
    new Drawing(m_plot, u"overlay"_s, [this](QPainter& on) { painter().paintOverlay(on, m_overlay, hasFocus()); });
    restyle();
}

void PlotCanvas::setScene(PlotScene scene)
{
    m_scene = std::move(scene);
    m_plot->clearPlottables();
    addBars();
    addCurves();
    setAxes();
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

void PlotCanvas::setOverlay(const PlotOverlay& overlay)
{
    m_overlay = overlay;
    if (isVisible())
        m_plot->layer(u"overlay"_s)->replot();
}

void PlotCanvas::addCurves()
{
    qsizetype points = 0;
    for (const PlotScene::Curve& curve : m_scene.curves)
        points += curve.color.alpha() == 255 ? curve.x.size() : 0;
    for (const PlotScene::Curve& curve : m_scene.curves) {
        QList<double> values = curve.y;
        for (double& value : values)
            value = m_scene.logarithmic && value <= 0 ? qQNaN() : std::clamp(value, -LargestValue, LargestValue);
        QCPGraph* graph = m_plot->addGraph();
        graph->setData(curve.x, values, true);
        graph->setAdaptiveSampling(false);
        // A wider pen takes hundreds of times as long.
        graph->setPen(QPen(curve.color, 1, curve.style));
        graph->setAntialiased(curve.color.alpha() == 255 ? points <= 4 * MaxSmoothPoints
                                                         : curve.x.size() <= MaxSmoothPoints / 4);
        if (curve.x.size() <= MaxDottedPoints && curve.color.alpha() == 255)
            graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, curve.color, 4));
    }
}

void PlotCanvas::addBars()
{
    QCPBars* below = nullptr;
    for (const PlotScene::Bars& own : m_scene.bars) {
        auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        bars->setPen(Qt::NoPen);
        bars->setBrush(own.color);
        bars->setAntialiasedFill(false);
        bars->setStackingGap(0);
        bars->setWidth(own.width);
        bars->setBaseValue(m_scene.logarithmic ? 0.01 : 0);
        bars->setData(own.x, own.y, true);
        bars->moveAbove(std::exchange(below, bars));
    }
}

void PlotCanvas::setAxes()
{
    QCPAxis& places = *m_plot->xAxis;
    QCPAxis& values = *m_plot->yAxis;
    const QFontMetrics metrics(places.tickLabelFont());
    places.setRange(m_scene.span.from, m_scene.span.to);
    places.setTicker(m_scene.timed ? tickerForTimes(m_scene.span) : QSharedPointer<WholeTicker>::create());
    places.ticker()->setTickCount(std::max(2, width() / 130));
    places.setOffset(stripsHeight());

    const QCPRange range = valueRangeOf(m_scene);
    values.setScaleType(m_scene.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    values.setRange(range);
    if (m_scene.logarithmic && (range.upper > 100 * range.lower || !m_scene.bars.empty()))
        values.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    else
        values.setTicker(m_scene.bars.empty() ? QSharedPointer<QCPAxisTicker>::create()
                                              : QSharedPointer<WholeTicker>::create());
    values.ticker()->setTickCount(std::max(2, (height() - stripsHeight()) / 45));
    for (QCPAxis* axis : {&places, &values})
        axis->setVisible(m_scene.placeholder.isEmpty());

    int left = LeastLeftMargin;
    for (const PlotScene::Strip& strip : m_scene.strips)
        left = std::clamp(metrics.horizontalAdvance(strip.label) + 12, left, MaxLeftMargin);
    m_plot->axisRect()->setMinimumMargins({left, metrics.height() + 6, RightMargin, 0});
}

void PlotCanvas::restyle()
{
    QFont small = font();
    if (small.pointSizeF() > 0)
        small.setPointSizeF(small.pointSizeF() * 0.88);
    QColor grid = palette().color(QPalette::Text);
    grid.setAlpha(26);
    m_plot->setBackground(palette().base());
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        const QPen line = axis == m_plot->xAxis ? QPen(palette().color(QPalette::Mid)) : QPen(Qt::NoPen);
        axis->setBasePen(line);
        axis->setTickPen(line);
        axis->setTickLength(0, axis == m_plot->xAxis ? 3 : 0);
        axis->setSubTicks(false);
        axis->setPadding(4);
        axis->setTickLabelPadding(axis == m_plot->xAxis ? 1 : 6);
        axis->setTickLabelFont(small);
        axis->setTickLabelColor(toneColor(Tone::Muted, palette()));
        axis->grid()->setPen(grid);
        axis->grid()->setZeroLinePen(grid);
    }
}

QRect PlotCanvas::area() const
{
    return m_plot->axisRect()->rect();
}

double PlotCanvas::placeAt(double pixel) const
{
    return m_plot->xAxis->pixelToCoord(pixel);
}

double PlotCanvas::pixelOfPlace(double place) const
{
    return m_plot->xAxis->coordToPixel(place);
}

double PlotCanvas::pixelOfValue(double value) const
{
    return m_plot->yAxis->coordToPixel(std::clamp(value, -LargestValue, LargestValue));
}

std::size_t PlotCanvas::roomForStrips(bool labelled) const
{
    const int each = labelled ? QFontMetrics(m_plot->xAxis->tickLabelFont()).ascent() + 1 : ThinnestStrip;
    return static_cast<std::size_t>(std::max(1.0, height() * StripsShare / std::max(each, 1)));
}

int PlotCanvas::stripsHeight() const
{
    return std::min(static_cast<int>(m_scene.strips.size()) * TallestStrip, static_cast<int>(height() * StripsShare));
}

std::optional<std::size_t> PlotCanvas::stripAt(double pixel) const
{
    const double below = pixel - area().bottom() - 1;
    if (below < 0 || below >= stripsHeight())
        return std::nullopt;
    return static_cast<std::size_t>(below * static_cast<double>(m_scene.strips.size()) / stripsHeight());
}

PlotPainter PlotCanvas::painter() const
{
    const QRect curves = area();
    return {curves, QRect(curves.left(), curves.bottom() + 1, curves.width(), stripsHeight()), palette(),
            std::bind_front(&PlotCanvas::pixelOfPlace, this), std::bind_front(&PlotCanvas::pixelOfValue, this)};
}

QImage PlotCanvas::image()
{
    QCPLayer& overlay = *m_plot->layer(u"overlay"_s);
    overlay.setVisible(false);
    const QImage image = m_plot->toPixmap(0, 0, 2).toImage();
    overlay.setVisible(true);
    return image;
}

bool PlotCanvas::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    switch (event->type()) {
    case QEvent::PaletteChange:
    case QEvent::FontChange:
        restyle();
        emit sceneOutdated();
        break;
    case QEvent::DevicePixelRatioChange:
        m_plot->setBufferDevicePixelRatio(devicePixelRatio());
        emit sceneOutdated();
        break;
    case QEvent::Resize:
        emit sceneOutdated();
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        setOverlay(m_overlay);
        break;
    default:
        break;
    }
    return handled;
}

} // namespace tracefold

#include "moc_plotcanvas.cpp"

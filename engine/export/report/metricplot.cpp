// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/report/metricplot.h"

#include "engine/metrics/bucketlist.h"
#include "engine/model/metrics.h"

#include <cmath>
#include <numeric>
#include <span>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr double Width = 960;
constexpr double Height = 150;
constexpr double Margin = 4;
constexpr std::size_t MaxSeries = 8;
/// For all series together, and at most half of them for one. Jagged lines are slow to draw: three plots of eight noisy
/// series, with 500 points each, took 19 s as pictures.
constexpr std::size_t MaxStretches = 480;
/// Past this ratio between the extremes, a linear scale would show only the spike.
constexpr double LogScaleRatio = 1000;
constexpr std::array Colors{"#3d8fe0"_L1, "#2da05a"_L1, "#a371d9"_L1, "#d9822b"_L1};

struct Extent
{
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void add(double value)
    {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    /// From 0 to 1. Halved first, since the difference of two finite values need not be finite.
    [[nodiscard]] double share(double value) const
    {
        return high / 2 > low / 2 ? (value / 2 - low / 2) / (high / 2 - low / 2) : 0.5;
    }
};

struct Extents
{
    Extent steps;
    Extent values;

    void add(const Metric& metric)
    {
        for (const MetricSeries& series : metric.series) {
            for (const MetricBucket& bucket : series.buckets) {
                for (const MetricPoint& point : {bucket.low, bucket.high}) {
                    steps.add(point.step);
                    values.add(point.value);
                }
            }
            for (const MetricMark& mark : series.marks)
                steps.add(mark.point.step);
        }
    }
};

/// Each keeps its lowest and its highest point, so no spike is lost.
std::vector<MetricBucket> thinned(std::span<const MetricBucket> buckets, std::size_t limit)
{
    const std::size_t width = buckets.size() / limit + 1;
    std::vector<MetricBucket> stretches;
    for (; !buckets.empty(); buckets = buckets.subspan(std::min(width, buckets.size()))) {
        const auto stretch = buckets.first(std::min(width, buckets.size()));
        stretches.push_back(std::accumulate(stretch.begin() + 1, stretch.end(), stretch.front(), joined));
    }
    return stretches;
}

/// Those with marks come first, as they are the ones to see.
std::vector<const MetricSeries*> seriesToDraw(const Metric& metric, std::size_t limit)
{
    std::vector<const MetricSeries*> chosen;
    chosen.reserve(metric.series.size());
    for (const MetricSeries& series : metric.series)
        chosen.push_back(&series);
    std::ranges::stable_partition(chosen, [](const MetricSeries* series) { return !series->marks.empty(); });
    chosen.resize(std::min(chosen.size(), limit));
    return chosen;
}

class Canvas
{
public:
    Canvas(const Extents& extents, std::size_t seriesCount)
        : m_stretches(MaxStretches / std::max<std::size_t>(seriesCount, 2))
        , m_bandOpacity(0.25 / static_cast<double>(std::max<std::size_t>(seriesCount, 1)))
        , m_steps(extents.steps)
        , m_logarithmic(extents.values.low > 0 && extents.values.high / extents.values.low > LogScaleRatio)
        , m_values{scaled(extents.values.low), scaled(extents.values.high)}
    {
    }

    [[nodiscard]] bool logarithmic() const { return m_logarithmic; }

    /// The mean over a fainter band, from the lowest values to the highest.
    void drawSeries(const MetricSeries& series, QLatin1StringView color, QLatin1StringView dashes)
    {
        QString points;
        QString band;
        bool averaged = false;
        for (const MetricBucket& stretch : thinned(series.buckets, m_stretches)) {
            const double x = std::midpoint(xOf(stretch.low), xOf(stretch.high));
            points += pointAt(x, std::isfinite(stretch.sum) ? stretch.mean() : stretch.high.value);
            band = pointAt(x, stretch.low.value) + band + pointAt(x, stretch.high.value);
            averaged = averaged || stretch.count > 1;
        }
        if (averaged)
            m_bands += uR"(<polygon points="%1" fill="%2" fill-opacity="%3"/>)"_s.arg(band, color).arg(m_bandOpacity);
        m_shapes += uR"(<polyline points="%1" fill="none" stroke="%2" stroke-dasharray="%3" stroke-width="1.5")"
                    uR"( stroke-linejoin="round" stroke-linecap="round"/>)"_s.arg(points, color, dashes);
    }

    void drawMark(const MetricMark& mark)
    {
        m_shapes += uR"(<rect x="%1" width="1.5" height="%2" fill="#d9434a"/>)"_s.arg(xOf(mark.point), 0, 'f', 1)
                        .arg(Height);
    }

    [[nodiscard]] std::string svg() const
    {
        return uR"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1 %2" preserveAspectRatio="none">)"
               uR"(<rect y="%3" width="%1" height="1" fill="#8c959f"/>%4</svg>)"_s.arg(Width)
                   .arg(Height)
                   .arg(Height - 1)
                   .arg(m_bands + m_shapes)
                   .toStdString();
    }

private:
    [[nodiscard]] double scaled(double value) const { return m_logarithmic ? std::log10(value) : value; }
    [[nodiscard]] double xOf(const MetricPoint& point) const
    {
        return Margin + (Width - 2 * Margin) * m_steps.share(point.step);
    }
    [[nodiscard]] QString pointAt(double x, double value) const
    {
        const double y = Height - Margin - (Height - 2 * Margin) * m_values.share(scaled(value));
        return u"%1,%2 "_s.arg(x, 0, 'f', 1).arg(y, 0, 'f', 1);
    }

    std::size_t m_stretches;
    double m_bandOpacity;
    Extent m_steps;
    bool m_logarithmic;
    Extent m_values;
    QString m_bands;
    QString m_shapes;
};

} // namespace

MetricPlot plotOf(const Metric& metric, const Metric* good)
{
    Extents extents;
    extents.add(metric);
    const Extent own = extents.values;
    if (own.low > own.high)
        return {};
    if (good)
        extents.add(*good);

    const std::vector<const MetricSeries*> chosen = seriesToDraw(metric, MaxSeries);
    Canvas canvas(extents, chosen.size());
    if (good && !good->series.empty())
        canvas.drawSeries(good->series.front(), "#8c959f"_L1, "6 4"_L1);
    std::size_t drawn = 0;
    for (const MetricSeries* series : chosen) {
        canvas.drawSeries(*series, Colors.at(drawn++ % Colors.size()), "none"_L1);
        for (const MetricMark& mark : series->marks)
            canvas.drawMark(mark);
    }
    return {canvas.svg(), extents.steps.low, extents.steps.high, own.low, own.high, canvas.logarithmic()};
}

} // namespace tracefold

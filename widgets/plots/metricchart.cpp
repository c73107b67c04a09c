// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/plots/metricchart.h"

#include "engine/compare/baseline.h"
#include "engine/metrics/metricphrases.h"
#include "engine/model/comparison.h"
#include "engine/model/phrases.h"
#include "widgets/style/theme.h"

#include <QPalette>

#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// All curves together get no more columns than this many times the width, so eight draw as fast as two.
constexpr int WidthsOfColumns = 2;
constexpr std::size_t MaxFlags = 200;
/// Of the points behind a mean or a smoothed curve.
constexpr int FaintAlpha = 80;

bool hasSeveralPoints(const MetricBucket& bucket)
{
    return bucket.count > 1;
}

/// Who printed \a point, if it is an extreme of a bucket.
QString streamOf(const Metric& metric, const MetricPoint& point)
{
    for (const MetricSeries& series : metric.series) {
        const auto has = [&point](const MetricBucket& bucket) { return bucket.low == point || bucket.high == point; };
        if (std::ranges::any_of(series.buckets, has))
            return series.stream;
    }
    return {};
}

} // namespace

MetricChart::MetricChart(const Snapshot& snapshot, const Metric& metric, MetricAxis axis,
                         std::optional<std::size_t> only)
    : m_snapshot(snapshot)
    , m_metric(metric)
    , m_own{.axis = axis}
{
    if (snapshot.comparison && snapshot.comparison->baseline->parts())
        m_own.lines = snapshot.comparison->baseline->parts()->compared;
    CurveSource others = m_own;
    const bool many = metric.series.size() > SeriesColors;
    for (std::size_t index = 0; index < metric.series.size(); ++index) {
        const MetricSeries& series = metric.series[index];
        m_own.series.push_back(&series);
        if (only ? index == *only : !many)
            m_curves.push_back({series.stream, {{&series}, axis, m_own.lines}, Role::Stream, many ? 0 : index});
        else
            others.series.push_back(&series);
    }
    if (only && !others.series.empty())
        m_curves.insert(m_curves.begin(), {tr("the other streams"), others, Role::Others});
    else if (!others.series.empty())
        m_curves.push_back({tr("%L1 streams").arg(others.series.size()), others});
    addGoodRun();
}

/// Steps are the same in both runs. Times and lines are not, so there the two start together.
void MetricChart::addGoodRun()
{
    const Baseline* baseline = m_snapshot.comparison ? m_snapshot.comparison->baseline.get() : nullptr;
    const Metric* good = baseline ? baseline->counterpartOf(m_metric) : nullptr;
    if (!good || (m_own.axis == MetricAxis::Step && good->counter != m_metric.counter))
        return;
    CurveSource source{.axis = m_own.axis, .lines = baseline->lines()};
    for (const MetricSeries& series : good->series)
        source.series.push_back(&series);
    const auto own = m_own.extent();
    const auto other = source.extent();
    if (!other)
        return;
    if (own && (m_own.axis != MetricAxis::Step || m_metric.counter == MetricCounter::Point))
        source.shift = own->from - other->from;
    m_curves.insert(m_curves.begin(), {tr("good run"), source, Role::GoodRun});
}

std::optional<AxisSpan> MetricChart::extent() const
{
    auto all = m_own.extent();
    if (const auto good = m_curves.front().role == Role::GoodRun ? m_curves.front().source.extent() : std::nullopt) {
        // A good run that is far longer would squeeze this one into a corner.
        const double reach = all && all->size() > 0 ? all->to + all->size() : good->to;
        all = all ? AxisSpan{std::min(all->from, good->from), std::max(all->to, std::min(good->to, reach))} : good;
    }
    return all;
}

void MetricChart::cut(AxisSpan span, int width)
{
    m_span = span;
    m_width = std::min(width, WidthsOfColumns * width / static_cast<int>(m_curves.size()));
    for (Curve& curve : m_curves)
        curve.columns = curve.source.columns(span, m_width);
}

bool MetricChart::isCoarse() const
{
    return std::ranges::any_of(m_metric.series, [this](const MetricSeries& series) {
        const auto shown = [this](const MetricBucket& bucket) { return m_span.contains(m_own.placeOf(bucket.low)); };
        return std::ranges::any_of(series.buckets, hasSeveralPoints)
            && std::ranges::count_if(series.buckets, shown)
            < std::min<std::int64_t>(m_width, std::ssize(series.buckets)) / 2;
    });
}

QString MetricChart::title() const
{
    const QString name = m_metric.unit.isEmpty() ? m_metric.name : u"%1 (%2)"_s.arg(m_metric.name, m_metric.unit);
    if (m_own.axis != MetricAxis::Step)
        return (m_own.axis == MetricAxis::Time ? tr("%1 over time") : tr("%1 by line")).arg(name);
    if (m_metric.counter == MetricCounter::Point)
        return tr("%1, point by point").arg(name);
    return (m_metric.counter == MetricCounter::Step ? tr("%1 by step") : tr("%1 by epoch")).arg(name);
}

PlotScene MetricChart::scene(double smoothing, const QPalette& palette) const
{
    PlotScene scene{.title = title(), .span = m_span, .timed = m_own.axis == MetricAxis::Time};
    for (const Curve& curve : m_curves)
        addCurve(scene, curve, smoothing, palette);
    std::ranges::stable_partition(scene.curves,
                                  [](const PlotScene::Curve& curve) { return curve.color.alpha() < 255; });
    addFlags(scene, palette);
    return scene;
}

void MetricChart::addCurve(PlotScene& scene, const Curve& curve, double smoothing, const QPalette& palette) const
{
    const QColor color
        = curve.role == Role::Stream ? seriesColor(curve.color, palette) : toneColor(Tone::Muted, palette);
    const Qt::PenStyle style = curve.role == Role::GoodRun ? Qt::DashLine : Qt::SolidLine;
    PlotScene::Curve extremes{color};
    PlotScene::Curve means{color, style};
    for (const MetricBucket& column : curve.columns) {
        const double low = curve.source.placeOf(column.low);
        const double high = curve.source.placeOf(column.high);
        extremes.x += std::min(low, high);
        extremes.y += (low <= high ? column.low : column.high).value;
        if (column.low != column.high) {
            extremes.x += std::max(low, high);
            extremes.y += (low <= high ? column.high : column.low).value;
        }
        if (column.count > 0) {
            means.x += low + (high - low) / 2;
            means.y += std::isfinite(column.sum) ? column.mean() : column.high.value;
        }
    }
    if (smoothing > 0 || std::ranges::any_of(curve.columns, hasSeveralPoints)) {
        extremes.color.setAlpha(m_curves.size() > 2 ? FaintAlpha / 2 : FaintAlpha);
        scene.curves.push_back(extremes);
    }
    const std::vector<double> smooth = smoothed(means.y, smoothing);
    means.y = QList<double>(smooth.begin(), smooth.end());
    scene.curves.push_back(means);
    if (m_curves.size() > 1 || curve.source.series.size() > 1)
        scene.legend.push_back({curve.label.isEmpty() ? tr("this run") : curve.label, color, style});
}

std::vector<std::pair<const MetricMark*, const MetricSeries*>> MetricChart::marksOf(const Curve& curve) const
{
    std::vector<std::pair<const MetricMark*, const MetricSeries*>> marks;
    for (const MetricSeries* series : curve.source.series) {
        for (const MetricMark& mark : series->marks) {
            if (curve.role != Role::GoodRun && m_own.lines.contains(mark.point.line)
                && m_span.contains(m_own.placeOf(mark.point)))
                marks.emplace_back(&mark, series);
        }
    }
    return marks;
}

void MetricChart::addFlags(PlotScene& scene, const QPalette& palette) const
{
    const QColor error = toneColor(Tone::Error, palette);
    const std::vector<Finding>& failures = m_snapshot.analysis->diagnosis.failures;
    if (const auto place
        = leadsToFailure(m_metric, *m_snapshot.analysis) ? m_own.placeNear(failures.front().line) : std::nullopt)
        scene.flags.push_back({*place, std::nullopt, titleOf(failures.front()), error});
    std::vector<const MetricMark*> marks;
    for (const Curve& curve : m_curves) {
        for (const auto& [mark, series] : marksOf(curve))
            marks.push_back(mark);
    }
    std::ranges::stable_sort(marks, {}, [](const MetricMark* mark) { return std::pair(mark->kind, mark->point.line); });
    for (const MetricMark* mark : std::span(marks).first(std::min(marks.size(), MaxFlags))) {
        const double place = m_own.placeOf(mark->point);
        const bool finite = std::isfinite(mark->point.value);
        const PlotScene::Flag flag{place, finite ? std::optional(mark->point.value) : std::nullopt,
                                   markLabel(mark->kind), finite ? toneColor(Tone::Warning, palette) : error};
        // Ranks mostly turn NaN together.
        const bool repeats = !scene.flags.empty() && !finite && scene.flags.back().label == flag.label
            && std::abs(scene.flags.back().x - place) < m_span.size() / 100;
        if (!repeats)
            scene.flags.push_back(flag);
    }
}

PlotTable MetricChart::table() const
{
    PlotTable table{{tr("Line"), counterText(m_metric.counter), m_metric.name, tr("Stream"), tr("Time"), tr("Note")}};
    const auto add = [&](const MetricPoint& point, const QString& stream, const QString& note) {
        table.entries.push_back({point.line,
                                 {QString::number(oneBased(point.line)), metricValueText(point.step),
                                  metricValueText(point.value, m_metric.unit, 8), stream,
                                  point.time == NoTime ? QString() : clockText(point.time), note}});
    };
    for (const Curve& curve : m_curves) {
        const auto marks = marksOf(curve);
        for (const auto& [mark, series] : marks)
            add(mark->point, series->stream, markText(m_metric, *mark));
        const auto addPlain = [&](const MetricPoint& point) {
            const auto marked = [&point](const auto& entry) { return entry.first->point == point; };
            if (!m_span.contains(curve.source.placeOf(point)) || std::ranges::any_of(marks, marked))
                return;
            add(point, curve.label, {});
            // The good run's line is in another log.
            if (curve.role == Role::GoodRun)
                table.entries.back().line = m_snapshot.comparison->alignment.lineFor(point.line);
        };
        for (const MetricBucket& column : curve.columns) {
            addPlain(column.earlier());
            if (column.low != column.high)
                addPlain(column.later());
        }
    }
    std::ranges::stable_sort(table.entries, {}, &PlotTable::Entry::line);
    return table;
}

std::optional<MetricChart::Nearest> MetricChart::nearest(const std::function<double(double, double)>& distanceTo) const
{
    std::optional<Nearest> found;
    const Curve* foundIn = nullptr;
    double least = qInf();
    const auto offer = [&](const MetricPoint& point, const Curve& curve, double bonus) {
        const double place = m_own.placeOf(point);
        const double distance = distanceTo(place, point.value) - bonus;
        if (!m_span.contains(place) || !(distance < least))
            return false;
        least = distance;
        found = {place, point};
        foundIn = &curve;
        return true;
    };
    for (const Curve& curve : m_curves) {
        if (curve.role == Role::GoodRun)
            continue;
        for (const MetricBucket& column : curve.columns) {
            offer(column.low, curve, 0);
            offer(column.high, curve, 0);
        }
        for (const auto& [mark, series] : marksOf(curve)) {
            if (offer(mark->point, curve, 0.5))
                found->text
                    = u'\n' + markText(m_metric, *mark, m_metric.series.size() > 1 ? series->stream : QString());
        }
    }
    if (found)
        found->text.prepend(describe(found->point, *foundIn));
    return found;
}

QString MetricChart::describe(const MetricPoint& point, const Curve& own) const
{
    QStringList place{counterText(m_metric.counter) + u' ' + metricValueText(point.step),
                      tr("Line %L1").arg(oneBased(point.line))};
    if (point.time != NoTime)
        place += clockText(point.time);
    QStringList rows{place.join(u" · ")};
    const double at = m_own.placeOf(point);
    for (const Curve& curve : m_curves) {
        const auto distanceOf
            = [&](const MetricBucket& column) { return std::abs(curve.source.placeOf(column.low) - at); };
        const auto near = std::ranges::min_element(curve.columns, {}, distanceOf);
        if (&curve != &own && (near == curve.columns.end() || distanceOf(*near) > m_span.size() / 50))
            continue;
        const double value = &curve == &own ? point.value : (near->count > 0 ? near->mean() : near->low.value);
        QString label = curve.label;
        if (&curve == &own && curve.source.series.size() > 1)
            label = streamOf(m_metric, point);
        rows += u"%1: %2"_s.arg(label.isEmpty() ? m_metric.name : label, metricValueText(value, m_metric.unit, 6));
    }
    return rows.join(u'\n');
}

std::optional<AxisSpan> MetricChart::spanOf(LineRange lines) const
{
    const auto first = m_own.placeNear(lines.begin);
    const auto last = m_own.placeNear(lines.end - 1);
    return first && last ? std::optional(AxisSpan{std::min(*first, *last), std::max(*first, *last)}) : std::nullopt;
}

} // namespace tracefold

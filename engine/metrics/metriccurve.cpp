// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/metrics/metriccurve.h"

#include "engine/model/snapshot.h"

#include <cmath>

namespace tracefold {
namespace {

/// Visits the points of \a source that are known one by one, finite or not, with their places.
template <typename Visit>
void forEachPoint(const CurveSource& source, const Visit& visit)
{
    const auto offer = [&](const MetricPoint& point) {
        if (const double place = source.placeOf(point); !std::isnan(place) && source.lines.contains(point.line))
            visit(point, place);
    };
    for (const MetricSeries* series : source.series) {
        offer(series->first);
        for (const MetricBucket& bucket : series->buckets) {
            offer(bucket.low);
            if (bucket.count > 1)
                offer(bucket.high);
        }
        for (const MetricMark& mark : series->marks)
            offer(mark.point);
        offer(series->last);
    }
}

class Columns
{
public:
    Columns(const CurveSource& source, AxisSpan span, int count)
        : m_source(source)
        , m_span(span)
        , m_scale(span.size() > 0 ? count / span.size() : 0)
        , m_columns(static_cast<std::size_t>(count) + 2)
    {
    }

    void add(const MetricBucket& bucket)
    {
        MetricBucket* column = add(bucket.low);
        if (bucket.count > 1)
            add(bucket.high);
        if (column) {
            column->sum += bucket.sum;
            column->count += bucket.count;
        }
    }

    [[nodiscard]] std::vector<MetricBucket> filled() const
    {
        std::vector<MetricBucket> filled;
        for (const auto& column : m_columns) {
            if (column)
                filled.push_back(*column);
        }
        return filled;
    }

private:
    /// Returns its column, if it has one.
    MetricBucket* add(const MetricPoint& point)
    {
        const double place = m_source.placeOf(point);
        if (std::isnan(place) || !m_source.lines.contains(point.line))
            return nullptr;
        if (!m_span.contains(place)) {
            std::optional<MetricBucket>& edge = place < m_span.from ? m_columns.front() : m_columns.back();
            if (edge && std::abs(m_source.placeOf(edge->low) - m_span.from) <= std::abs(place - m_span.from))
                return nullptr;
            return &edge.emplace(MetricBucket{point, point});
        }
        const auto index = static_cast<std::size_t>((place - m_span.from) * m_scale) + 1;
        std::optional<MetricBucket>& column = m_columns[std::min(index, m_columns.size() - 2)];
        if (!column)
            column = {point, point};
        else if (point.value < column->low.value)
            column->low = point;
        else if (point.value > column->high.value)
            column->high = point;
        return &*column;
    }

    const CurveSource& m_source;
    AxisSpan m_span;
    double m_scale;
    std::vector<std::optional<MetricBucket>> m_columns;
};

} // namespace

double placeOf(const MetricPoint& point, MetricAxis axis)
{
    if (axis == MetricAxis::Time)
        return point.time == NoTime ? std::nan("") : static_cast<double>(point.time) / 1000;
    return axis == MetricAxis::Step ? point.step : static_cast<double>(oneBased(point.line));
}

std::optional<AxisSpan> CurveSource::extent() const
{
    std::optional<AxisSpan> span;
    forEachPoint(*this, [&span](const MetricPoint&, double place) {
        span = span ? AxisSpan{std::min(span->from, place), std::max(span->to, place)} : AxisSpan{place, place};
    });
    return span;
}

std::optional<double> CurveSource::placeNear(LineNumber line) const
{
    if (axis == MetricAxis::Line)
        return placeOf({.line = line});
    const MetricPoint* nearest = nullptr;
    const auto offer = [&](const MetricPoint& point) {
        if (!std::isnan(placeOf(point)) && lines.contains(point.line)
            && (!nearest || std::abs(point.line - line) <= std::abs(nearest->line - line)))
            nearest = &point;
    };
    for (const MetricSeries* one : series) {
        const auto next = std::ranges::partition_point(
            one->buckets, [line](const MetricBucket& bucket) { return bucket.later().line < line; });
        offer(one->first);
        if (next != one->buckets.begin())
            offer(next[-1].later());
        if (next != one->buckets.end()) {
            offer(next->earlier());
            offer(next->later());
        }
        offer(one->last);
    }
    return nearest ? std::optional(placeOf(*nearest)) : std::nullopt;
}

LineRange CurveSource::linesIn(AxisSpan span) const
{
    LineRange found;
    forEachPoint(*this, [&](const MetricPoint& point, double place) {
        if (!span.contains(place))
            return;
        found = found.empty() ? LineRange::of(point.line)
                              : LineRange{std::min(found.begin, point.line), std::max(found.end, point.line + 1)};
    });
    return found;
}

std::vector<MetricBucket> CurveSource::columns(AxisSpan span, int count) const
{
    Columns columns(*this, span, std::max(count, 1));
    for (const MetricSeries* one : series) {
        for (const MetricBucket& bucket : one->buckets)
            columns.add(bucket);
    }
    return columns.filled();
}

bool stepsGoBack(const Metric& metric)
{
    for (const MetricSeries& series : metric.series) {
        double highest = 0;
        for (const MetricBucket& bucket : series.buckets) {
            // Ranks without labels are a step or two apart.
            if (highest > 4 && bucket.later().step < highest / 2)
                return true;
            highest = std::max(highest, bucket.earlier().step);
        }
    }
    return false;
}

bool leadsToFailure(const Metric& metric, const Analysis& analysis)
{
    if (analysis.diagnosis.failures.empty())
        return false;
    const LineNumber failure = analysis.diagnosis.failures.front().line;
    CurveSource run{.axis = MetricAxis::Line, .lines = {{}, failure + 1}};
    if (analysis.page) {
        for (const IssuePost& post : analysis.page->posts) {
            if (post.lines.contains(failure))
                run.lines.begin = post.lines.begin;
        }
    }
    for (const MetricSeries& series : metric.series)
        run.series.push_back(&series);
    return run.extent().has_value();
}

std::vector<double> smoothed(std::span<const double> values, double weight)
{
    std::vector<double> averages;
    double sum = 0;
    double weights = 0;
    for (const double value : values) {
        sum = sum * weight + value;
        weights = weights * weight + 1;
        averages.push_back(sum / weights);
    }
    return averages;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/metrics/axisspan.h"
#include "engine/model/metrics.h"

#include <limits>
#include <span>

/// A metric cut to the size of a plot. The work is in proportion to the buckets, and never to the points.
namespace tracefold {

struct Analysis;

enum class MetricAxis { Step, Time, Line };

/// The step, the time in seconds or the 1-based line. NaN for a point without a time.
[[nodiscard]] double placeOf(const MetricPoint& point, MetricAxis axis);

/// Series that are drawn as one curve.
struct CurveSource
{
    std::vector<const MetricSeries*> series;
    MetricAxis axis = MetricAxis::Step;
    /// Only their points count.
    LineRange lines{{}, {std::numeric_limits<std::int64_t>::max()}};
    /// Added to every place, which lays another run over this one.
    double shift = 0;

    [[nodiscard]] double placeOf(const MetricPoint& point) const { return tracefold::placeOf(point, axis) + shift; }
    /// Nothing if no point has a place.
    [[nodiscard]] std::optional<AxisSpan> extent() const;
    /// The place of the point that is nearest to \a line.
    [[nodiscard]] std::optional<double> placeNear(LineNumber line) const;
    /// From the first line with a point in \a span to the last.
    [[nodiscard]] LineRange linesIn(AxisSpan span) const;
    /// The points in \a span, gathered by place in up to \a count columns, and the nearest on either side. A column's
    /// count is 0 if it has only an extreme of a bucket that mostly lies in another.
    [[nodiscard]] std::vector<MetricBucket> columns(AxisSpan span, int count) const;
};

/// Whether the steps of \a metric start again, as when a log holds several runs. They then make a poor axis.
[[nodiscard]] bool stepsGoBack(const Metric& metric);

/// Whether \a metric is of the run that failed: it has a point before the failure, and on a saved issue page, where
/// people paste several runs, in the same post. False without a failure.
[[nodiscard]] bool leadsToFailure(const Metric& metric, const Analysis& analysis);

/// A moving average that gives \a weight, from 0 to below 1, to what came before, and is not drawn towards 0 at first.
[[nodiscard]] std::vector<double> smoothed(std::span<const double> values, double weight);

} // namespace tracefold

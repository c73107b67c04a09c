// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/metrics/metriccurve.h"
#include "analysis/snapshot.h"
#include "core/result.h"

#include <stop_token>

/// What needs more of a metric's points than its buckets keep. Both read the log again, so they are for use off the GUI
/// thread. \a metric is one of the snapshot's.
namespace tracefold {

/// \a metric with buckets for only the points in \a span, and so with finer ones. Its series are in the same order.
[[nodiscard]] Metric metricInDetail(const Snapshot& snapshot, const Metric& metric, MetricAxis axis, AxisSpan span,
                                    const std::stop_token& stop = {});

/// Writes every point. It never replaces the log, and if it fails or is stopped, what was at \a path stays.
[[nodiscard]] Result<void> saveMetricCsv(const Snapshot& snapshot, const Metric& metric, const QString& path,
                                         const std::stop_token& stop = {});

} // namespace tracefold

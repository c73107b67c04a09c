// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <vector>

namespace tracefold {

class Pattern;
struct Metric;
struct MetricPattern;
struct Metrics;
struct MetricSeries;
struct Snapshot;

/// "loss", "train/loss", "lm loss". Other losses, such as a critic's or a validation's, rise in healthy runs.
[[nodiscard]] bool isTrainingLoss(const Metric& metric);
/// The training loss, or else any loss. Null if there is none.
[[nodiscard]] const Metric* lossOf(const Metrics* metrics);
/// The one with the most points.
[[nodiscard]] const MetricSeries& mainSeriesOf(const Metric& metric);

/// Matches "550/1000" and "550 of 1000", with a group for each number.
[[nodiscard]] const Pattern& stepOfTotal();
/// A run's total of steps is looked for in the line of its last loss, and in this many before it.
constexpr std::int64_t BarLines = 2;

/// Whether \a log, which has metrics, is large, and a sample of it has many values of \a loss and ends near their
/// lowest level. Such a loss does not count as risen, so that it can be judged without reading all of it.
[[nodiscard]] bool sampleShowsNoRise(const Metric& loss, const Snapshot& log);

/// Whether \a log prints a loss near its end, and only the whole curve can tell if it diverged or stopped early.
/// It reads a few MiB at any size.
[[nodiscard]] bool needsLossCurve(const Snapshot& log, const std::vector<MetricPattern>& patterns);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/metrics/loss.h"

#include "core/lineindex.h"
#include "engine/metrics/metricpass.h"
#include "engine/model/snapshot.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace tracefold {
namespace {

/// A smaller log is read whole.
bool isWorthSampling(const Snapshot& log)
{
    return log.decoder && log.reader.index() && log.reader.index()->size().value > 2 * MetricStretchBytes;
}

// A rise ends at twice the best level. The rest is a margin for the sample's noise.
constexpr double Near = 1.4;
/// For the few values that one of many ranks has near the end.
constexpr double RoughlyNear = 1.8;
constexpr std::size_t Parts = 20;
constexpr std::size_t LeastBuckets = 20 * Parts;

double meanOf(std::span<const MetricBucket> buckets)
{
    return std::accumulate(buckets.begin(), buckets.end(), MetricBucket(), joined).mean();
}

/// The lowest level of \a buckets, if there are enough of them and they end near it.
std::optional<double> levelKeptBy(std::span<const MetricBucket> buckets)
{
    const std::size_t size = buckets.size();
    if (size < LeastBuckets)
        return std::nullopt;
    double lowest = std::numeric_limits<double>::infinity();
    double level = 0;
    for (std::size_t part = 0; part < Parts; ++part) {
        level = meanOf(buckets.first(size * (part + 1) / Parts).subspan(size * part / Parts));
        lowest = std::min(lowest, level);
    }
    return level < Near * lowest ? std::optional(lowest) : std::nullopt;
}

/// \a near is the same loss in the log's last lines.
bool showsNoRise(const Metric* sampled, const Metric* near)
{
    if (!sampled)
        return false;
    const auto hasFew = [](const MetricSeries& series) { return series.buckets.size() < LeastBuckets; };
    if (!std::ranges::all_of(sampled->series, hasFew))
        return std::ranges::all_of(sampled->series,
                                   [](const MetricSeries& series) { return levelKeptBy(series.buckets).has_value(); });
    // So many ranks share the sample that they are judged together, and each only by its end.
    std::vector<MetricBucket> all;
    for (const MetricSeries& series : sampled->series)
        all.insert(all.end(), series.buckets.begin(), series.buckets.end());
    std::ranges::sort(all, {}, [](const MetricBucket& bucket) { return bucket.earlier().line; });
    const std::optional<double> level = levelKeptBy(all);
    return level && near && std::ranges::all_of(near->series, [&level](const MetricSeries& series) {
               return !series.buckets.empty() && meanOf(series.buckets) < RoughlyNear * *level;
           });
}

Metrics metricsNearEnd(const Snapshot& log, const MetricPatterns& patterns)
{
    return findMetricsBefore(log.reader.all().end - 1, log.reader, *log.decoder, patterns);
}

bool mayFallShort(const MetricSeries& series, const LineReader& reader)
{
    bool found = false;
    const LineNumber last = series.last.line;
    reader.forEach({std::max(last - BarLines, LineNumber()), last + 1}, [&found](const RawLine& raw) {
        for (Match count = stepOfTotal().match(raw.text); count; count = stepOfTotal().match(raw.text, count.end()))
            found = found || count.number(1) < count.number(2) - 1;
        return !found;
    });
    return found;
}

} // namespace

bool isTrainingLoss(const Metric& metric)
{
    static const Pattern name(R"((?i)^(?:(?:train(?:ing)?|lm|total|avg|mean)[\W_]?)?loss(?:[\W_]train)?$)");
    return name.matches(metric.name.toStdString());
}

const Metric* lossOf(const Metrics* metrics)
{
    if (!metrics)
        return nullptr;
    const Metric* other = nullptr;
    for (const Metric& metric : metrics->all) {
        if (metric.kind != MetricKind::Loss || metric.series.empty())
            continue;
        if (isTrainingLoss(metric))
            return &metric;
        other = other ? other : &metric;
    }
    return other;
}

const MetricSeries& mainSeriesOf(const Metric& metric)
{
    return *std::ranges::max_element(metric.series, {}, &MetricSeries::points);
}

const Pattern& stepOfTotal()
{
    static const Pattern count(R"((?<![\d./])(\d{1,9}) *(?:/|of) *(\d{1,9})(?![\d/]|\.\d))");
    return count;
}

bool sampleShowsNoRise(const Metric& loss, const Snapshot& log)
{
    return isWorthSampling(log)
        && showsNoRise(sampleMetrics(log.reader, *log.decoder, log.metrics->patterns).find(loss.name),
                       metricsNearEnd(log, log.metrics->patterns).find(loss.name));
}

bool needsLossCurve(const Snapshot& log, const MetricPatterns& patterns)
{
    if (!log.decoder || log.reader.lineCount() == 0)
        return false;
    const Metrics near = metricsNearEnd(log, patterns);
    const Metric* loss = lossOf(&near);
    if (!loss)
        return false;
    const auto endsBadly = [&log](const MetricSeries& series) {
        return !std::isfinite(series.last.value) || mayFallShort(series, log.reader);
    };
    if (!isWorthSampling(log) || std::ranges::any_of(loss->series, endsBadly))
        return true;
    const Metrics sample = sampleMetrics(log.reader, *log.decoder, patterns);
    const Metric* sampled = lossOf(&sample);
    const auto endedEarlier = [loss](const MetricSeries& series) {
        return std::ranges::find(loss->series, series.stream, &MetricSeries::stream) == loss->series.end();
    };
    return !showsNoRise(sampled, loss) || sampled->name != loss->name
        || std::ranges::any_of(sampled->series, endedEarlier);
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/metrics/metricpoints.h"

#include "analysis/metrics/csv.h"
#include "analysis/metrics/metricpass.h"
#include "analysis/metrics/metricphrases.h"
#include "analysis/report/reportfile.h"
#include "core/writeall.h"

#include <QHash>
#include <QSaveFile>

#include <charconv>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct MetricPoints
{
    Q_DECLARE_TR_FUNCTIONS(MetricPoints)
};

constexpr std::int64_t StrideBytes = std::int64_t{8} << 20;
constexpr std::size_t WriteBytes = std::size_t{1} << 20;

using SeriesVisitor = std::function<void(std::size_t series, const MetricPoint& point)>;

/// From the first line on, since a step depends on the epochs before it. It may go a little beyond \a end.
void visitPoints(const Snapshot& snapshot, const Metric& metric, LineNumber end, const SeriesVisitor& visit,
                 const std::stop_token& stop)
{
    QHash<QString, std::size_t> indexes;
    for (std::size_t index = 0; index < metric.series.size(); ++index)
        indexes.insert(metric.series[index].stream, index);
    const auto tap = [&](const QString& stream, const MetricPoint& point) {
        const auto found = indexes.constFind(stream);
        if (found != indexes.cend() && point.line >= metric.series[*found].first.line)
            visit(*found, point);
    };
    MetricPass pass({.patterns = snapshot.metrics->patterns, .tap = {metric.name, metric.custom, tap}});
    while (!pass.caughtUp(snapshot.reader, snapshot.decoder) && pass.nextLine() < end && !stop.stop_requested())
        pass.advance(snapshot.reader, snapshot.decoder, StrideBytes, stop);
    // That shows the tap an unfinished last line.
    if (pass.caughtUp(snapshot.reader, snapshot.decoder))
        std::ignore = pass.result();
}

/// The shortest that reads back as the same.
void appendNumber(std::string& text, double number)
{
    if (!std::isfinite(number)) {
        text += metricValueText(number).toStdString();
        return;
    }
    std::array<char, 32> digits{};
    const bool whole = std::abs(number) < 1e15 && number == std::floor(number);
    char* const end = digits.data() + digits.size();
    text.append(digits.data(),
                (whole ? std::to_chars(digits.data(), end, static_cast<std::int64_t>(number))
                       : std::to_chars(digits.data(), end, number))
                    .ptr);
}

} // namespace

Metric metricInDetail(const Snapshot& snapshot, const Metric& metric, MetricAxis axis, AxisSpan span,
                      const std::stop_token& stop)
{
    LineNumber end;
    for (const MetricSeries& series : metric.series) {
        const auto& buckets = series.buckets;
        const auto last = std::find_if(buckets.rbegin(), buckets.rend(), [&](const MetricBucket& bucket) {
            return placeOf(bucket.earlier(), axis) <= span.to;
        });
        end = std::max(end, last.base() == buckets.end() ? series.last.line + 1 : last.base()->later().line);
    }
    const std::size_t capacity = MetricStore::bucketsForEachOf(metric.series.size());
    std::vector<BucketList> lists(metric.series.size());
    const auto gather = [&](std::size_t series, const MetricPoint& point) {
        if (std::isfinite(point.value) && span.contains(placeOf(point, axis)))
            lists[series].add(point, capacity);
    };
    visitPoints(snapshot, metric, end, gather, stop);
    Metric detail = metric;
    for (std::size_t index = 0; index < lists.size(); ++index)
        detail.series[index].buckets = lists[index].buckets();
    return detail;
}

Result<void> saveMetricCsv(const Snapshot& snapshot, const Metric& metric, const QString& path,
                           const std::stop_token& stop)
{
    if (auto checked = checkReportPath(path, snapshot.source); !checked)
        return checked;
    QSaveFile file(path);
    bool written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    std::vector<std::string> streams;
    streams.reserve(metric.series.size());
    for (const MetricSeries& series : metric.series)
        streams.push_back(csvText(series.stream));
    const char* counter = metric.counter == MetricCounter::Step ? "step"
        : metric.counter == MetricCounter::Epoch                ? "epoch"
                                                                : "point";
    const QString heading = metric.unit.isEmpty() ? metric.name : metric.name + u" ("_s + metric.unit + u')';
    std::string text = std::string("line,stream,time,") + counter + ',' + csvText(heading) + "\r\n";
    LineNumber reached{-1};
    const auto write = [&](std::size_t series, const MetricPoint& point) {
        reached = std::max(reached, point.line);
        text.append(std::to_string(oneBased(point.line))).append(1, ',').append(streams[series]).append(1, ',');
        text.append(point.time == NoTime ? std::string() : clockText(point.time).toStdString()).append(1, ',');
        appendNumber(text, point.step);
        appendNumber(text.append(1, ','), point.value);
        text += "\r\n";
        if (text.size() >= WriteBytes) {
            written = written && writeAll(file, text);
            text.clear();
        }
    };
    if (written)
        visitPoints(snapshot, metric, snapshot.reader.all().end, write, stop);
    if (stop.stop_requested())
        return Error{MetricPoints::tr("Saving %1 was cancelled.").arg(path)};
    if (written && std::ranges::any_of(metric.series, [reached](const MetricSeries& series) {
            return series.last.line > reached;
        }))
        return Error{MetricPoints::tr("Cannot export to %1: the log could not be read again to its end").arg(path)};
    if (!written || !writeAll(file, text) || !file.commit())
        return Error{MetricPoints::tr("Cannot export to %1: %2").arg(path, file.errorString())};
    return {};
}

} // namespace tracefold

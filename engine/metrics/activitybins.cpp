// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/metrics/activitybins.h"

#include "engine/model/snapshot.h"

#include <array>
#include <cmath>

namespace tracefold {
namespace {

/// A stream fell silent early if all but a few went on for this share of the run.
constexpr double EarlyShare = 0.05;

/// The most telling first.
std::vector<const StreamLane*> notableLanes(const LogActivity& activity, const Analysis& analysis, std::size_t count)
{
    std::vector<const StreamLane*> byEnd;
    byEnd.reserve(activity.lanes.size());
    for (const StreamLane& lane : activity.lanes)
        byEnd.push_back(&lane);
    std::ranges::stable_sort(byEnd, {}, &StreamLane::last);

    std::vector<const StreamLane*> notable;
    const auto add = [&](const StreamLane* lane) {
        if (notable.size() < count && std::ranges::find(notable, lane) == notable.end())
            notable.push_back(lane);
    };
    const std::vector<Finding>& failures = analysis.diagnosis.failures;
    if (!failures.empty() && !failures.front().streams.isEmpty()) {
        const auto failed = std::ranges::find(byEnd, failures.front().streams.front(), &StreamLane::stream);
        if (failed != byEnd.end())
            add(*failed);
    }
    const double run = activity.placeOf({activity.lines}) - activity.placeOf({});
    const double early = activity.placeOf(byEnd[std::min(2 * count, byEnd.size() / 2)]->last) - EarlyShare * run;
    for (const StreamLane* lane : byEnd) {
        if (activity.placeOf(lane->last) < early)
            add(lane);
    }
    return notable;
}

std::vector<LaneRow> groupedLanes(const LogActivity& activity, const Analysis& analysis, std::size_t count)
{
    std::vector<LaneRow> rows;
    const auto notable = activity.lanes.size() > count ? notableLanes(activity, analysis, count / 2)
                                                       : std::vector<const StreamLane*>();
    rows.reserve(count);
    for (const StreamLane* lane : notable)
        rows.push_back({.lanes = {lane}});
    const std::size_t perRow
        = (activity.lanes.size() - notable.size() + count - notable.size() - 1) / (count - notable.size());
    for (const StreamLane& lane : activity.lanes) {
        if (std::ranges::find(notable, &lane) != notable.end())
            continue;
        if (rows.size() == notable.size() || rows.back().lanes.size() == perRow)
            rows.emplace_back();
        rows.back().lanes.push_back(&lane);
    }
    return rows;
}

/// \a stream without the number that it ends in.
QStringView stemOfStream(QStringView stream)
{
    while (!stream.isEmpty() && stream.back().isDigit())
        stream.chop(1);
    return stream;
}

/// "rank0–127"
QString labelOf(const std::vector<const StreamLane*>& lanes)
{
    const QString& first = lanes.front()->stream;
    const QString& last = lanes.back()->stream;
    if (lanes.size() == 1)
        return first;
    const QStringView stem = stemOfStream(first);
    return first + u'–' + (stem == stemOfStream(last) ? last.sliced(stem.size()) : last);
}

} // namespace

double roundStep(double least, bool timed)
{
    constexpr auto ClockSteps = std::to_array<double>(
        {15, 30, 60, 120, 300, 600, 900, 1800, 3600, 2 * 3600, 3 * 3600, 6 * 3600, 12 * 3600, 24 * 3600});
    if (timed && least > 10 && least <= ClockSteps.back())
        return *std::ranges::lower_bound(ClockSteps, least);
    const double unit = !timed ? 1 : least > ClockSteps.back() ? ClockSteps.back() : 0.001;
    const double power = unit * std::pow(10, std::floor(std::log10(std::max(least / unit, 1.0))));
    for (const int factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

std::vector<ActivityBin> binsOf(const LogActivity& activity, const Analysis& analysis, AxisSpan span, int count,
                                const LineSet* passing)
{
    // Edges at round places keep the bars still while the plot is moved or grows.
    const bool timed = !activity.clock.empty();
    const double width = roundStep(span.size() / std::max(count, 1), timed);
    std::array sets{analysis.errors, analysis.warnings, activity.debug};
    for (LineSet& set : sets) {
        if (passing)
            set &= *passing;
    }
    const auto& [errors, warnings, debug] = sets;
    const double origin = timed ? 0 : 0.5;
    const double start = std::floor((span.from - origin) / width) * width + origin;
    std::vector<ActivityBin> bins;
    LineNumber begin = activity.lineFrom(start);
    for (int index = 0; index <= count + 1 && start + index * width <= span.to; ++index) {
        const AxisSpan own{start + index * width, start + (index + 1) * width};
        const LineRange lines{begin, activity.lineFrom(own.to)};
        bins.push_back({own, lines, passing ? passing->countIn(lines) : lines.size(), errors.countIn(lines),
                        warnings.countIn(lines), debug.countIn(lines)});
        begin = lines.end;
    }
    return bins;
}

LaneState stateIn(const StreamLane& lane, const LogActivity& activity, LineRange lines)
{
    LaneState worst = LaneState::Silent;
    if (lines.empty() || lines.begin > lane.last)
        return worst;
    const std::int64_t end = std::min((lines.end.value - 1) / activity.linesInCell + 1, std::ssize(lane.cells));
    for (std::int64_t cell = lines.begin.value / activity.linesInCell; cell < end; ++cell)
        worst = std::max(worst, lane.cells[cell]);
    return worst;
}

std::vector<LaneRow> laneRowsOf(const LogActivity& activity, const Analysis& analysis,
                                const std::vector<ActivityBin>& bins, std::size_t count)
{
    if (activity.lanes.size() < 2 || count == 0)
        return {};
    std::vector<LaneRow> rows = groupedLanes(activity, analysis, count);
    for (LaneRow& row : rows) {
        StreamLane together;
        for (const StreamLane* lane : row.lanes) {
            together.last = std::max(together.last, lane->last);
            together.cells.resize(std::max(together.cells.size(), lane->cells.size()));
            for (std::size_t cell = 0; cell < lane->cells.size(); ++cell)
                together.cells[cell] = std::max(together.cells[cell], lane->cells[cell]);
        }
        row.label = labelOf(row.lanes);
        for (const ActivityBin& bin : bins) {
            // A cell may reach into the next bin, across a stall.
            const LaneState worst
                = bin.errors > 0 ? LaneState::Error : (bin.warnings > 0 ? LaneState::Warning : LaneState::Busy);
            row.states.push_back(bin.count == 0 ? LaneState::Silent
                                                : std::min(stateIn(together, activity, bin.lines), worst));
        }
    }
    return rows;
}

} // namespace tracefold

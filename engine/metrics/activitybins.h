// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/metrics/activity.h"
#include "engine/metrics/axisspan.h"

#include <algorithm>

/// An activity cut to the size of a plot.
namespace tracefold {

struct Analysis;

struct ActivityBin
{
    AxisSpan span;
    LineRange lines;
    /// How many of them pass the filter. The other counts are of those too.
    std::int64_t count = 0;
    std::int64_t errors = 0;
    std::int64_t warnings = 0;
    std::int64_t debug = 0;

    [[nodiscard]] std::int64_t others() const { return std::max<std::int64_t>(0, count - errors - warnings - debug); }
};

/// The shortest round length of at least \a least: in seconds, such as 15 s or 2 min, or else in lines.
[[nodiscard]] double roundStep(double least, bool timed);

/// Up to about \a count bins of one round width that cover \a span. They count the lines of \a passing, or all if that
/// is null.
[[nodiscard]] std::vector<ActivityBin> binsOf(const LogActivity& activity, const Analysis& analysis, AxisSpan span,
                                              int count, const LineSet* passing = nullptr);

/// One stream's lane, or that of several together.
struct LaneRow
{
    QString label;
    std::vector<const StreamLane*> lanes;
    /// The worst of each bin.
    std::vector<LaneState> states;
};

/// At most \a count rows. If the streams are more, those that failed first or fell silent early have their own, and the
/// others share.
[[nodiscard]] std::vector<LaneRow> laneRowsOf(const LogActivity& activity, const Analysis& analysis,
                                              const std::vector<ActivityBin>& bins, std::size_t count);

/// The worst that \a lane has in the cells of \a lines.
[[nodiscard]] LaneState stateIn(const StreamLane& lane, const LogActivity& activity, LineRange lines);

} // namespace tracefold

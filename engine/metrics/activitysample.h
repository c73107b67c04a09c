// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/metrics/activity.h"

#include <stop_token>

namespace tracefold {

struct Snapshot;

/// A place to label in a row of all of a log's lines.
struct LineTick
{
    LineNumber line;
    QString label;
};

/// An activity with nothing but a rough clock, from the times of a few hundred lines as they are written. It reads the
/// file, so it is for use off the GUI thread.
[[nodiscard]] LogActivity sampleActivity(const Snapshot& snapshot, const std::stop_token& stop);

/// Up to about \a count round times or, without a clock, round line numbers.
[[nodiscard]] std::vector<LineTick> ticksOf(const LogActivity& activity, int count);

} // namespace tracefold

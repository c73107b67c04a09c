// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/snapshot.h"

namespace tracefold {

/// What can be said of any log at a glance.
struct Overview
{
    /// Its first and last time, on the clock that its lines show.
    std::optional<std::pair<std::int64_t, std::int64_t>> period;
    /// Its last line that says something.
    std::optional<Claim> ending;
    /// A few different warnings, the commonest in an even sample first.
    std::vector<Claim> warnings;
};

/// Reads a few hundred lines, whatever the log's size.
[[nodiscard]] Overview overviewOf(const Snapshot& snapshot);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/history.h"

namespace tracefold {

class ServiceLog;

/// Where an error was more frequent than chance explains.
struct Rise
{
    Novelty novelty = Novelty::Steady;
    /// From its first printing there to its last. For a steady error, all of them.
    LineRange lines;
    std::int64_t count = 0;
    std::int64_t countBefore = 0;
    /// How many times as frequent it is as before. 0 unless it is surging.
    double factor = 0;
    /// Its printings there beyond those that its earlier rate explains.
    double excess = 0;
    /// At its rate, it has not been silent for long at the log's end.
    bool ongoing = false;
};

/// \a printings is not empty.
[[nodiscard]] Rise riseOf(const SparseLines& printings, const ServiceLog& log);

/// See History::trend.
[[nodiscard]] std::vector<std::int64_t> trendOf(const SparseLines& printings, const ServiceLog& log);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/search/filter.h"
#include "analysis/search/linescan.h"
#include "analysis/snapshot.h"

namespace tracefold {

struct FilteredLines
{
    LineSet shown;
    /// Those that text and level rules pick, without their context and traces. No fold hides them by default.
    LineSet picked;
    /// Why the result may not be what was asked for.
    QString problem;
};

/// Applies filters to the snapshots of one log. It remembers what each test has found, so that only new lines and new
/// rules cost a scan. One thread at a time uses it.
class FilterScanner
{
public:
    using Progress = std::function<void(int percent)>;

    /// The result means nothing after a stop.
    [[nodiscard]] FilteredLines apply(const Filter& filter, const SnapshotPtr& snapshot, const ScanOptions& options,
                                      const Progress& progress = {});

private:
    struct Memory
    {
        LineTest test;
        LinesFound scanned;
        std::shared_ptr<const BlockMatcher> matcher;
        /// What a TimeTest meant when the lines were scanned.
        std::pair<std::int64_t, std::int64_t> period;
    };
    class Pass;

    std::vector<Memory> m_memories;
    int m_generation = 0;
};

} // namespace tracefold

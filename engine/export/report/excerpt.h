// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/export/report/linetext.h"

#include <stop_token>

namespace tracefold {

class LineSet;
struct Snapshot;

struct ExcerptLimits
{
    /// For the text of all lines, each of which also costs lineOverhead. Cited lines may exceed it.
    std::int64_t bytes = 0;
    std::int64_t lineOverhead = 0;
    QuoteForm line;
    /// Whether folded lines are worth having, as they are where a reader can open a fold.
    bool foldedLines = false;
    /// There is room for only a few dozen lines, so the other likely causes come before the cause's context.
    bool brief = false;
};

struct Excerpt
{
    std::vector<ReportRow> rows;
    std::string finalGap;
    /// Tells the reader what is there and what is not.
    QString description;
    /// What the lines cost, and of that the cited ones.
    std::int64_t bytes = 0;
    std::int64_t citedBytes = 0;
};

/// The folded log, or if that is too much, its lines around the failures and \a notes, the most telling first.
/// It always has the \a cited lines, unfolded. Its work is in proportion to the limits, not to the log. Nothing is
/// redacted yet.
[[nodiscard]] Excerpt excerptOf(const Snapshot& snapshot, const std::vector<Note>& notes, const LineSet& cited,
                                const ExcerptLimits& limits, const std::stop_token& stop);

} // namespace tracefold

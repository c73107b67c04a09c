// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/metrics/metricfields.h"
#include "parsers/metrics/quantity.h"

#include <deque>
#include <limits>
#include <memory>
#include <string>

namespace tracefold {

constexpr std::int64_t NoTime = std::numeric_limits<std::int64_t>::min();
/// Steps and epochs are never negative.
constexpr double NoCount = -1;

struct MetricColumn
{
    std::string name;
    std::string unit;
    MetricKind kind = MetricKind::Other;
    /// The line gives the time for one, as tqdm does when it is slow, and the metric is how many in a second.
    bool reciprocal = false;
    /// A bare whole number or a number in a sentence, as counts and labels mostly are.
    bool doubtful = false;
    /// One of the user's patterns found it.
    bool custom = false;
};

/// What the rows of many lines have in common.
struct MetricLayout
{
    /// Equal for equal layouts.
    std::uint64_t key = 0;
    std::string stream;
    /// None in a row that only counts: "Epoch 2/10".
    std::vector<MetricColumn> columns;
    bool bar = false;
};

/// The numbers of one line, or of one state of a progress bar.
struct MetricRow
{
    const MetricLayout* layout = nullptr;
    /// Counted from the first of the lines that were scanned together.
    std::int64_t line = 0;
    std::int64_t time = NoTime;
    double step = NoCount;
    double epoch = NoCount;
};

struct MetricRows
{
    std::vector<MetricRow> rows;
    /// One for each column of each row, in order.
    std::vector<double> values;
    /// The number of lines that have ended.
    std::int64_t lines = 0;
    /// The names of the user's patterns that were given up for taking too long.
    std::vector<std::string> slowPatterns;
    /// Keeps the rows' layouts alive.
    std::shared_ptr<const std::deque<MetricLayout>> layouts;
};

/// The layout of \a found in \a line. Without a \a stream, a rank among the fields stands for it.
[[nodiscard]] MetricLayout layoutOf(const MetricFields& found, std::string_view line, std::string_view stream);
/// Its key alone, at a fraction of the cost.
[[nodiscard]] std::uint64_t layoutKeyOf(const MetricFields& found, std::string_view line, std::string_view stream);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/sparselines.h"
#include "engine/model/diagnosis.h"

namespace tracefold {

/// How an error's printings lie in the log of a service.
enum class Novelty {
    /// It was there all along, or is too rare to tell.
    Steady,
    /// It was there before, but has become much more frequent.
    Surging,
    /// The log went on for long without it.
    New,
};

/// A field's value that most records of an error have, and most other records lack.
struct SharedValue
{
    QString field;
    QString value;
    /// From 0 to 1: among the error's records, and among the others that have the field.
    double share = 0;
    double shareOfOthers = 0;
    /// One line that has it.
    LineNumber line;
};

/// When and how often one error was printed.
struct History
{
    static constexpr std::size_t TrendParts = 24;

    /// The line that states it, in each printing.
    SparseLines lines;
    /// As LogLine::time.
    std::optional<std::int64_t> firstTime;
    std::optional<std::int64_t> lastTime;

    // The rest is known only for a service.

    /// What the log's clock is ahead of UTC, in milliseconds.
    std::int64_t zone = 0;
    /// The printings in each of TrendParts equal parts of the log: of its time, or else of its lines.
    std::vector<std::int64_t> trend;
    Novelty novelty = Novelty::Steady;
    /// What happened shortly before it began or surged: a restart, a new version.
    std::vector<Claim> before;
    /// The most telling first.
    std::vector<SharedValue> inCommon;
};

/// "New", "Surging", or empty.
[[nodiscard]] QString noveltyText(Novelty novelty);
/// "path=/api/cart in 100% of its records and 17% of the others"
[[nodiscard]] QString describe(const SharedValue& shared);
/// "2024-03-01 13:20:16 to 14:05:02" on the log's own clock. Empty if the log has no times.
[[nodiscard]] QString periodText(const History& history);
/// What came before it and what its records have in common, for a text that has no place of its own for each.
[[nodiscard]] std::vector<Claim> circumstancesOf(const Finding& finding);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/recordscan.h"
#include "engine/query/valuecounts.h"

namespace tracefold {

/// The records of a selection, split by the values of a field.
struct Grouping
{
    static constexpr std::size_t MaxGroups = 100'000;

    /// Largest first. Records without the field are in none.
    std::vector<ValueGroup> groups;
    /// All that were selected.
    std::int64_t records = 0;
    /// Of all those, with the field or without.
    NumberSummary numbers;
    /// The first record that has the largest of those numbers.
    LineRange largestRecord;
    /// Says so if there were too many values to keep them all.
    QString notice;

    friend bool operator==(const Grouping&, const Grouping&) = default;
};

/// Groups by the field \a by, with statistics of the field \a stats. Either may be empty; both are names as a query has
/// them, without quotes. Durations count in milliseconds. The result means nothing after a stop.
[[nodiscard]] Result<Grouping> groupRecords(const RecordSelection& selection, const QString& by,
                                            const QString& stats = {}, const ScanOptions& options = {});

struct FieldSummary
{
    /// For groupRecords() and queryFor().
    QString name;
    /// How many records have it.
    std::int64_t count = 0;
    /// How many different values it has, or nothing if there are too many to tell.
    std::optional<std::int64_t> distinct;
    /// Largest first.
    std::vector<ValueGroup> commonest;
    /// Of those of its values that are numbers or durations.
    NumberSummary numbers;

    friend bool operator==(const FieldSummary&, const FieldSummary&) = default;
};

struct FieldSummaries
{
    static constexpr std::size_t MaxFields = 200;
    static constexpr std::size_t MaxCommonest = 50;

    /// With "level" and "stream" if a record has one. Those that the most records have come first.
    std::vector<FieldSummary> fields;
    std::int64_t records = 0;
    /// Says so if there were too many fields to keep them all.
    QString notice;

    friend bool operator==(const FieldSummaries&, const FieldSummaries&) = default;
};

/// Every field's commonest values, and the percentiles of its numbers. The result means nothing after a stop.
[[nodiscard]] Result<FieldSummaries> summariseFields(const RecordSelection& selection, const ScanOptions& options = {});

} // namespace tracefold

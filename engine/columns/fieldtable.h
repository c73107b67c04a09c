// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/columns/fieldrole.h"
#include "engine/query/grouping.h"

namespace tracefold {

/// A field of the log, as the Fields page lists it.
struct ListedField
{
    /// As FieldKey reads it.
    QString name;
    FieldRole role = FieldRole::Text;
    /// Nothing if there are too many values to tell.
    std::optional<std::int64_t> distinct;
    /// How many records have it.
    std::int64_t records = 0;
    /// Its values are amounts, so it has percentiles.
    bool isQuantity = false;
    /// Those amounts have units of time, and count in milliseconds.
    bool hasUnits = false;
};

struct FieldListing
{
    /// The most telling first.
    std::vector<ListedField> fields;
    QString notice;

    /// Null if there is none.
    [[nodiscard]] const ListedField* find(const QString& name) const;
};

/// The records of a selection, and those that have each of the commonest values of one field.
struct FieldTable
{
    static constexpr std::size_t MaxValues = 200;

    struct Row
    {
        QString value;
        std::int64_t records = 0;
        /// How many of them are errors, and where the first of those starts.
        std::int64_t errors = 0;
        std::optional<LineNumber> firstError;
        /// Of the measured field.
        NumberSummary numbers;
    };

    QString field;
    /// Empty if no field is measured.
    QString measured;
    /// With the field or without.
    Row all;
    std::int64_t withField = 0;
    /// The commonest first.
    std::vector<Row> rows;
    bool hasMoreValues = false;
};

/// Both read the whole log, on every core. Their results mean nothing after a stop.
[[nodiscard]] Result<FieldListing> listFields(const RecordSelection& selection, const ScanOptions& options);
[[nodiscard]] Result<FieldTable> tabulateField(RecordSelection selection, const ListedField& field,
                                               const QString& measured, const LineSet& errors,
                                               const ScanOptions& options);

} // namespace tracefold

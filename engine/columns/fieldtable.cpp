// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/columns/fieldtable.h"

#include "engine/query/fieldkey.h"

#include <map>
#include <ranges>

namespace tracefold {
namespace {

ListedField listed(const FieldSummary& summary)
{
    ListedField field{
        .name = summary.name, .role = FieldRole::Detail, .distinct = summary.distinct, .records = summary.count};
    for (const ValueGroup& group : summary.commonest) {
        const std::string value = group.value.toStdString();
        field.role = std::min(field.role, roleOf(summary.name.toStdString(), value));
        field.hasUnits = field.hasUnits || durationOf(value).has_value();
    }
    const bool isAmount = field.role == FieldRole::Duration || field.role == FieldRole::Number || field.hasUnits;
    field.isQuantity = isAmount && summary.numbers.count * 2 > summary.count;
    return field;
}

void countError(FieldTable::Row& row, LineNumber line)
{
    ++row.errors;
    row.firstError = row.firstError.value_or(line);
}

} // namespace

const ListedField* FieldListing::find(const QString& name) const
{
    const auto field = std::ranges::find(fields, name, &ListedField::name);
    return field == fields.end() ? nullptr : &*field;
}

Result<FieldListing> listFields(const RecordSelection& selection, const ScanOptions& options)
{
    const Result<FieldSummaries> summaries = summariseFields(selection, options);
    if (!summaries)
        return summaries.error();
    FieldListing listing{.notice = summaries->notice};
    for (const FieldSummary& summary : summaries->fields)
        listing.fields.push_back(listed(summary));
    std::ranges::stable_sort(listing.fields, {}, [](const ListedField& field) {
        return std::pair(field.distinct == 1 && field.role != FieldRole::Outcome, field.role);
    });
    return listing;
}

Result<FieldTable> tabulateField(RecordSelection selection, const ListedField& field, const QString& measured,
                                 const LineSet& errors, const ScanOptions& options)
{
    const Result<Grouping> grouping = groupRecords(selection, field.name, measured, options);
    if (!grouping)
        return grouping.error();
    FieldTable table{.field = field.name,
                     .measured = measured,
                     .all = {.records = grouping->records, .numbers = grouping->numbers},
                     .withField = field.records,
                     .hasMoreValues = grouping->groups.size() > FieldTable::MaxValues || !grouping->notice.isEmpty()};
    std::map<std::string, std::size_t, std::less<>> rowOf;
    for (const ValueGroup& group : grouping->groups | std::views::take(FieldTable::MaxValues)) {
        rowOf.emplace(group.value.toStdString(), table.rows.size());
        table.rows.push_back({.value = group.value, .records = group.count, .numbers = group.numbers});
    }

    LineSet failed = errors;
    if (selection.within)
        failed &= *selection.within;
    if (failed.empty())
        return table;
    selection.within = std::move(failed);
    const FieldKey key(field.name.toStdString());
    const auto count = [&](const Record& record) {
        countError(table.all, record.lines.begin);
        const std::optional<Field> value = key.valueIn(record);
        if (const auto row = value ? rowOf.find(value->value) : rowOf.end(); row != rowOf.end())
            countError(table.rows[row->second], record.lines.begin);
    };
    if (const Result<void> read = scanRecords(selection, count, options); !read)
        return read.error();
    return table;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/grouping.h"

#include "core/text.h"
#include "parsers/patterns/patternlearner.h"

#include <QCoreApplication>

#include <map>

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Grouping)
};

constexpr std::size_t GroupingBytes = std::size_t{48} << 20;
constexpr std::size_t ValuesOfField = 2'000;
constexpr std::size_t BytesOfField = std::size_t{320} << 10;

std::optional<double> quantityIn(const Record& record, const FieldKey& key)
{
    const std::optional<Field> field = key.valueIn(record);
    return field ? quantityOf(*field) : std::nullopt;
}

/// Gives each message the pattern that it has once the whole log has been learnt.
class FinalPatterns
{
public:
    void learn(const Record& record)
    {
        if (!record.message.empty())
            m_learnt.add(record.message);
    }

    /// Starts a pass over the same records, in which the same ids come again.
    void rewind() { m_again = PatternLearner(); }

    /// The message's first line stands for a pattern that the learner has dropped.
    [[nodiscard]] Field patternOf(Field message)
    {
        const PatternLearner::Id id = m_learnt.current(m_again.add(message.value));
        if (!m_learnt.knows(id))
            return message;
        std::string& text = m_texts[id];
        if (text.empty())
            text = m_learnt.patternOf(id).text();
        return {message.name, text};
    }

private:
    PatternLearner m_learnt;
    PatternLearner m_again;
    std::unordered_map<PatternLearner::Id, std::string> m_texts;
};

/// Counts the values of every field.
class FieldCounts
{
public:
    void add(const Record& record)
    {
        ++m_records;
        for (const FieldKey& part : m_parts) {
            if (const std::optional<Field> field = part.valueIn(record))
                add(*field, true);
        }
        // Of two fields of one name, the last counts.
        for (std::size_t index = record.fields.size(); index-- > 0;)
            add(record.fields[index], false);
    }

    /// Returns whether all records must be added once more.
    bool startRecount()
    {
        m_recounting = true;
        bool needed = false;
        for (auto& [name, column] : m_columns) {
            column.isOpen = column.values.needsRecount();
            if (column.isOpen)
                column.values.startRecount();
            needed = needed || column.isOpen;
        }
        m_counted = m_records;
        return needed;
    }

    [[nodiscard]] FieldSummaries summaries() const
    {
        FieldSummaries all{.records = m_counted};
        for (const auto& [name, column] : m_columns) {
            const auto distinct = static_cast<std::int64_t>(column.values.size());
            all.fields.push_back({toQString(name), column.count,
                                  column.values.leftOutAtMost() == 0 ? std::optional(distinct) : std::nullopt,
                                  column.values.groups(FieldSummaries::MaxCommonest), column.numbers.summary()});
        }
        std::ranges::stable_sort(all.fields, std::greater(), &FieldSummary::count);
        if (m_hasMore)
            all.notice
                = Text::tr("Only the first %1 fields are listed. A query can name any.").arg(FieldSummaries::MaxFields);
        return all;
    }

private:
    struct Column
    {
        ValueCounts values{ValuesOfField, BytesOfField};
        Distribution numbers;
        std::int64_t count = 0;
        std::int64_t lastRecord = 0;
        bool isOpen = true;
    };

    void add(const Field& field, bool isPart)
    {
        // Docker's field is the record's stream.
        if (!isPart && field.name == "stream")
            return;
        m_name = isPart ? std::string(field.name) : FieldKey::nameOfField(field.name);
        auto known = m_columns.find(m_name);
        if (known == m_columns.end()) {
            m_hasMore = m_columns.size() == FieldSummaries::MaxFields;
            if (m_hasMore)
                return;
            known = m_columns.try_emplace(m_name).first;
        }
        Column& column = known->second;
        if (!column.isOpen || std::exchange(column.lastRecord, m_records) == m_records)
            return;
        column.values.add(field);
        if (m_recounting)
            return;
        ++column.count;
        if (const std::optional<double> number = quantityOf(field))
            column.numbers.add(*number);
    }

    std::array<FieldKey, 2> m_parts{FieldKey("level"), FieldKey("stream")};
    std::map<std::string, Column> m_columns;
    std::string m_name;
    /// Of both passes, and of the first.
    std::int64_t m_records = 0;
    std::int64_t m_counted = 0;
    bool m_recounting = false;
    bool m_hasMore = false;
};

} // namespace

Result<Grouping> groupRecords(const RecordSelection& selection, const QString& by, const QString& stats,
                              const ScanOptions& options)
{
    const FieldKey byKey(by.toStdString());
    const FieldKey statsKey(stats.toStdString());
    const RecordSelection narrowed = selection.withOnly({byKey, statsKey});
    Grouping grouping;
    ValueCounts values(Grouping::MaxGroups, GroupingBytes);
    Distribution numbers;
    double largest = 0;
    FinalPatterns patterns;
    const bool byPattern = byKey.part() == FieldKey::Part::Pattern;
    const auto add = [&](const Record& record) {
        ++grouping.records;
        const std::optional<double> number = stats.isEmpty() ? std::nullopt : quantityIn(record, statsKey);
        if (number) {
            numbers.add(*number);
            if (grouping.largestRecord.empty() || *number > largest) {
                largest = *number;
                grouping.largestRecord = record.lines;
            }
        }
        if (const std::optional<Field> field = by.isEmpty() ? std::nullopt : byKey.valueIn(record))
            values.add(byPattern ? patterns.patternOf(*field) : *field, number, record.message, record.lines);
    };
    Result<void> read;
    if (byPattern)
        read = scanRecords(
            narrowed, [&patterns](const Record& record) { patterns.learn(record); }, options);
    if (read)
        read = scanRecords(narrowed, add, options);
    if (read && values.needsRecount()) {
        values.startRecount();
        patterns.rewind();
        grouping = {};
        numbers = {};
        read = scanRecords(narrowed, add, options);
    }
    if (!read)
        return read.error();
    grouping.groups = values.groups(Grouping::MaxGroups);
    grouping.numbers = numbers.summary();
    if (values.leftOutAtMost() > 0) {
        grouping.notice = Text::tr("The field has too many values to list them all. These %L1 have exact counts; no "
                                   "other is in more than %L2 records.")
                              .arg(grouping.groups.size())
                              .arg(values.leftOutAtMost());
    }
    return grouping;
}

Result<FieldSummaries> summariseFields(const RecordSelection& selection, const ScanOptions& options)
{
    FieldCounts counts;
    const auto add = [&counts](const Record& record) { counts.add(record); };
    Result<void> read = scanRecords(selection, add, options);
    if (read && counts.startRecount())
        read = scanRecords(selection, add, options);
    if (!read)
        return read.error();
    return counts.summaries();
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/groupoutput.h"

#include "core/displaytext.h"
#include "engine/export/recordjson.h"
#include "engine/export/texttable.h"

#include <QCoreApplication>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(GroupOutput)
};

constexpr qsizetype MaxValueLength = 120;
constexpr auto Statistics
    = std::to_array<std::pair<QLatin1StringView, double NumberSummary::*>>({{"p50"_L1, &NumberSummary::p50},
                                                                            {"p95"_L1, &NumberSummary::p95},
                                                                            {"p99"_L1, &NumberSummary::p99},
                                                                            {"max"_L1, &NumberSummary::max}});

struct GroupRow
{
    QJsonValue value;
    std::int64_t count = 0;
    NumberSummary numbers;
};

QString spelled(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QByteArray arrayOf(const std::vector<GroupRow>& rows, const GroupOutput& form)
{
    QByteArray json = "[";
    for (const GroupRow& row : rows) {
        QJsonObject object{{u"value"_s, row.value}, {u"count"_s, qint64{row.count}}};
        for (const auto& [name, member] : std::span(Statistics).first(form.stats.isEmpty() ? 0 : Statistics.size()))
            object.insert(name, row.numbers.count > 0 ? QJsonValue(row.numbers.*member) : QJsonValue());
        json += (json.size() > 1 ? ",\n" : "\n") + jsonLineOf(object);
    }
    return json + (rows.empty() ? "]\n" : "\n]\n");
}

QByteArray tableOf(const std::vector<GroupRow>& rows, const GroupOutput& form)
{
    QStringList lines(std::ssize(rows) + 1);
    const auto add = [&](const QString& heading, Qt::Alignment alignment, const auto& cellOf) {
        QStringList cells{heading};
        for (const GroupRow& row : rows)
            cells += cellOf(row);
        appendColumn(lines, cells, alignment);
    };
    if (!form.by.isEmpty()) {
        add(form.by, Qt::AlignLeft, [](const GroupRow& row) {
            const QString text = row.value.isNull() ? u"null"_s : plainTextOf(row.value);
            return text.isEmpty() ? uR"("")"_s : shortened(text, MaxValueLength);
        });
    }
    add(u"count"_s, Qt::AlignRight, [](const GroupRow& row) { return QString::number(row.count); });
    for (const auto& statistic : std::span(Statistics).first(form.stats.isEmpty() ? 0 : Statistics.size())) {
        add(statistic.first, Qt::AlignRight, [&statistic](const GroupRow& row) {
            return row.numbers.count > 0 ? spelled(row.numbers.*statistic.second) : u"-"_s;
        });
    }
    // The last column is aligned right.
    for (QString& line : lines)
        line.chop(2);
    return terminalText(lines).toUtf8();
}

} // namespace

Result<QByteArray> outputOf(const Grouping& grouping, const GroupOutput& form, RecordWriter& writer)
{
    if (grouping.numbers.count > 0) {
        const ValueGroup largest{.value = spelled(grouping.numbers.max), .firstRecord = grouping.largestRecord};
        if (writer.valuesOf(FieldKey(form.stats.toStdString()).name(), {largest}).front() != largest.value)
            return Error{Text::tr("“%1” looks like a secret. Add --no-redact to see its statistics.").arg(form.stats)};
    }
    const std::vector<QJsonValue> values = writer.valuesOf(FieldKey(form.by.toStdString()).name(), grouping.groups);
    std::vector<GroupRow> rows;
    rows.reserve(grouping.groups.size());
    for (const ValueGroup& group : grouping.groups)
        rows.push_back({values[rows.size()], group.count, group.numbers});
    if (form.by.isEmpty())
        rows.push_back({{}, grouping.numbers.count, grouping.numbers});
    if (const Result<void> checked = writer.check(); !checked)
        return checked.error();
    return form.json ? arrayOf(rows, form) : tableOf(rows, form);
}

} // namespace tracefold

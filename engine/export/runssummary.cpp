// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/runssummary.h"

#include "core/displaytext.h"
#include "engine/export/texttable.h"
#include "engine/model/phrases.h"
#include "engine/runs/runtable.h"

#include <QCoreApplication>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype MaxSettingColumns = 6;
constexpr qsizetype MaxNameLength = 200;
constexpr qsizetype MaxCauseLength = 70;
constexpr qsizetype MaxValueLength = 24;

} // namespace

QString groupHeadline(const RunGroup& group)
{
    const QString count = u"%L1 %2"_s.arg(group.runs.size()).arg(stateText(group.state));
    return group.state == RunState::Finished || group.state == RunState::Diverged ? count
                                                                                  : count + u": "_s + group.title;
}

QStringList tableLines(const RunTable& table, std::size_t maxRuns)
{
    std::vector<std::size_t> order;
    for (const RunGroup& group : table.groups)
        order.insert(order.end(), group.runs.begin(), group.runs.end());
    order.resize(std::min(order.size(), maxRuns));
    std::vector<int> columns{RunTable::Name, RunTable::State,    RunTable::Step,
                             RunTable::Loss, RunTable::Duration, RunTable::Checkpoint};
    for (int setting = 0; setting < std::min(table.settings.size(), MaxSettingColumns); ++setting)
        columns.push_back(RunTable::FirstSetting + setting);
    columns.push_back(RunTable::Cause);

    QStringList lines(std::ssize(order) + 1);
    for (const int column : columns) {
        const qsizetype limit = column == RunTable::Name ? MaxNameLength
            : column == RunTable::Cause                  ? MaxCauseLength
                                                         : MaxValueLength;
        QStringList cells{shortened(table.heading(column), limit)};
        for (const std::size_t run : order)
            cells.append(shortened(table.cell(run, column), limit));
        if (cells.count(QString()) == std::ssize(order))
            continue;
        appendColumn(lines, cells);
    }
    for (QString& line : lines) {
        while (line.endsWith(u' '))
            line.chop(1);
    }
    return lines;
}

QString toSummary(const RunTable& table)
{
    QStringList lines{table.headline(), {}};
    for (const RunGroup& group : table.groups) {
        if (group.state == RunState::Finished)
            continue;
        lines.append(groupHeadline(group));
        if (!group.settings.empty())
            lines.append(u"  "_s + group.settingsText());
    }
    if (lines.size() > 2)
        lines.append(QString());
    lines += tableLines(table, table.runs.size());
    if (const QString unread = table.firstUnread(); !unread.isEmpty())
        lines << QString() << readInPartText() << u"  "_s + unread;
    return terminalText(lines);
}

} // namespace tracefold

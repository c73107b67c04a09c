// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/runs/runsmodel.h"

#include "core/displaytext.h"
#include "core/naturalorder.h"
#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"

#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype MaxSettingColumns = 40;
constexpr qsizetype MaxTextLength = 400;

int columnsOf(const RunTable& table)
{
    return RunTable::FirstSetting + static_cast<int>(std::min(table.settings.size(), MaxSettingColumns));
}

} // namespace

QIcon iconOf(RunState state)
{
    static constexpr std::array Names{"error"_L1, "warning"_L1, "warning"_L1, "question"_L1, "success"_L1};
    return themedIcon(Names.at(static_cast<std::size_t>(state)));
}

void RunsModel::setTable(RunTable table)
{
    beginResetModel();
    m_table = std::move(table);
    m_columns = columnsOf(m_table);
    endResetModel();
}

void RunsModel::fill(std::map<std::size_t, RunRow> rows)
{
    if (rows.empty())
        return;
    for (auto& [place, row] : rows)
        m_table.runs[place] = std::move(row);
    m_table.regroup();
    const int columns = columnsOf(m_table);
    if (columns > m_columns) {
        beginInsertColumns({}, m_columns, columns - 1);
        m_columns = columns;
        endInsertColumns();
    } else if (columns < m_columns) {
        beginRemoveColumns({}, columns, m_columns - 1);
        m_columns = columns;
        endRemoveColumns();
    }
    emit headerDataChanged(Qt::Horizontal, 0, m_columns - 1);
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, m_columns - 1));
}

std::optional<double> RunsModel::numberAt(const QModelIndex& index) const
{
    const RunRow& run = m_table.runs[static_cast<std::size_t>(index.row())];
    switch (index.column()) {
    case RunTable::State:
        return run.isRead ? std::optional<double>(static_cast<int>(run.status.state)) : std::nullopt;
    case RunTable::Step:
        return run.status.step;
    case RunTable::Loss:
        return run.status.loss && std::isnan(*run.status.loss) ? qInf() : run.status.loss;
    case RunTable::Duration:
        return run.duration ? std::optional(static_cast<double>(*run.duration)) : std::nullopt;
    default:
        bool isNumber = false;
        const double number = index.data().toString().toDouble(&isNumber);
        return isNumber && !std::isnan(number) ? std::optional(number) : std::nullopt;
    }
}

bool RunsModel::isBefore(const QModelIndex& one, const QModelIndex& other) const
{
    const auto number = numberAt(one);
    const auto otherNumber = numberAt(other);
    if (number || otherNumber)
        return number && (!otherNumber || *number < *otherNumber);
    const QString text = one.data().toString();
    const QString otherText = other.data().toString();
    return !text.isEmpty() && (otherText.isEmpty() || naturallyBefore(text, otherText));
}

int RunsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.runs.size());
}

int RunsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_columns;
}

QVariant RunsModel::data(const QModelIndex& index, int role) const
{
    const auto place = static_cast<std::size_t>(index.row());
    const RunRow& run = m_table.runs[place];
    if (role == Qt::DecorationRole && index.column() == RunTable::State && run.isRead)
        return iconOf(run.status.state);
    if (role == Qt::DisplayRole)
        return shortened(m_table.cell(place, index.column()), MaxTextLength);
    if (role != Qt::ToolTipRole)
        return {};
    const QString more = index.column() == RunTable::Cause ? run.error
        : index.column() == RunTable::Checkpoint           ? run.checkpoint
                                                           : QString();
    return plainToolTip(shortened(more.isEmpty() ? m_table.cell(place, index.column()) : more, MaxTextLength));
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_table.heading(section) : QVariant();
}

} // namespace tracefold

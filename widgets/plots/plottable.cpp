// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/plots/plottable.h"

namespace tracefold {

void PlotTableModel::setTable(PlotTable table)
{
    const int before = rowCount({});
    const int after = static_cast<int>(table.entries.size());
    if (table.headings != m_table.headings || after < before || before == 0) {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
        return;
    }
    if (after > before)
        beginInsertRows({}, before, after - 1);
    m_table = std::move(table);
    if (after > before)
        endInsertRows();
    emit dataChanged(index(0, 0), index(before - 1, columnCount({}) - 1));
}

int PlotTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.entries.size());
}

int PlotTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.headings.size());
}

QVariant PlotTableModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() && role == Qt::DisplayRole ? m_table.entries[index.row()].cells.value(index.column())
                                                      : QVariant();
}

QVariant PlotTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_table.headings.value(section) : QVariant();
}

} // namespace tracefold

#include "moc_plottable.cpp"

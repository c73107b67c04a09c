// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <QAbstractTableModel>

#include <vector>

namespace tracefold {

/// What a plot shows, as text.
struct PlotTable
{
    struct Entry
    {
        LineNumber line;
        QStringList cells;
    };

    QStringList headings;
    std::vector<Entry> entries;
};

class PlotTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The reader's place in the table stays, as far as its rows do.
    void setTable(PlotTable table);
    [[nodiscard]] LineNumber lineOf(const QModelIndex& index) const { return m_table.entries[index.row()].line; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    PlotTable m_table;
};

} // namespace tracefold

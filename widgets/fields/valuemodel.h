// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/columns/fieldtable.h"

#include <QAbstractTableModel>

namespace tracefold {

/// A FieldTable for a view. Its first row is that of all records, however the others are sorted.
class ValueModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Value, Records, Share, Errors, FirstError, P50, P95, P99, Max, ColumnCount };
    /// From 0 to 1, of the records that have the field.
    static constexpr int ShareRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// A view keeps its place unless \a table is of another field.
    void setTable(FieldTable table);
    /// An outdated table is grey.
    void setOutdated(bool outdated);
    [[nodiscard]] const FieldTable& table() const { return m_table; }
    [[nodiscard]] const FieldTable::Row& rowAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] QString textAt(int row, int column) const;

    FieldTable m_table;
    bool m_outdated = false;
    int m_sortColumn = Records;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace tracefold

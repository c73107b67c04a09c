// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/patterns/patterncounter.h"

#include <QAbstractTableModel>

namespace tracefold {

/// A row for each pattern. It keeps its order as the patterns change.
class PatternsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Count, Severity, History, Text, FirstLine, Hide, Columns };

    using QAbstractTableModel::QAbstractTableModel;

    void setPatterns(std::vector<PatternCount> patterns);
    [[nodiscard]] const PatternCount& at(int row) const { return m_patterns[static_cast<std::size_t>(row)]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// By History, the patterns whose records lie latest in the log are the largest.
    void sort(int column, Qt::SortOrder order) override;

private:
    [[nodiscard]] static QString textOf(const PatternCount& pattern, int column);
    [[nodiscard]] static QString tipOf(const PatternCount& pattern, int column);

    std::vector<PatternCount> m_patterns;
    int m_sortColumn = Count;
    Qt::SortOrder m_order = Qt::DescendingOrder;
};

} // namespace tracefold

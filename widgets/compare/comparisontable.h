// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <QTreeWidget>

namespace tracefold {

struct Comparison;

/// The first divergence, the versions and settings that differ, and what went missing, each with its line in both runs.
class ComparisonTable : public QTreeWidget
{
    Q_OBJECT

public:
    enum Column { What, GoodLine, GoodText, Line, Text };

    explicit ComparisonTable(QWidget* parent = nullptr);

    /// Null empties it. It keeps the scroll position, the current row and the groups that are closed.
    void setComparison(std::shared_ptr<const Comparison> comparison);

signals:
    void lineRequested(tracefold::LineNumber line);
    void goodLineRequested(tracefold::LineNumber line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fill();
    void addDivergence();
    void addDifferences();
    void addMissing();
    QTreeWidgetItem* addGroup(const QString& key, const QString& title);
    /// Fills the column \a lineColumn and the one after it. An empty \a text shows \a instead.
    void setSide(QTreeWidgetItem* item, Column lineColumn, LineNumber line, const QString& text,
                 const QString& instead = {});
    void follow(const QTreeWidgetItem* item, int column);

    std::shared_ptr<const Comparison> m_comparison;
    QSet<QString> m_closedGroups;
};

} // namespace tracefold

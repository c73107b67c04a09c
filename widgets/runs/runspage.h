// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

#include <map>

class QHBoxLayout;
class QLabel;
class QListWidget;
class QSortFilterProxyModel;
class QTreeView;

namespace tracefold {

class PlotCanvas;
class RunsModel;
struct FoundRuns;
struct RunRow;
struct RunTable;

/// What a table of runs is made from.
struct RunsSource
{
    QStringList paths;
    /// Empty to detect it.
    QString encoding;
    /// The good run that each run is compared with when it is opened, if any.
    QStringList baseline;
};

/// The table of runs, beside their groups and the losses of those that are selected. It is hidden while it has no runs.
class RunsPage : public QWidget
{
    Q_OBJECT

public:
    explicit RunsPage(QWidget* parent = nullptr);

    void addButton(QAction* action, Qt::ToolButtonStyle style);
    [[nodiscard]] const RunTable& table() const;
    [[nodiscard]] const RunsSource& source() const { return m_source; }
    void setTable(RunTable table, RunsSource source);
    /// Adds and removes rows. The others keep their cells and their selection.
    void relist(const FoundRuns& found);
    /// Takes runs that have been read, by their places. The selection and the order stay.
    void fill(std::map<std::size_t, RunRow> rows);
    /// Their places, from the top row down.
    [[nodiscard]] std::vector<std::size_t> selectedRuns() const;

signals:
    void runActivated(std::size_t run);
    void tableReplaced();
    /// The runs or the selection have changed.
    void changed();

private:
    void layOut();
    void fitColumns();
    void describe();
    void select(const std::vector<std::size_t>& runs);
    void selectGroup(int group);
    void drawCurves();

    RunsSource m_source;
    RunsModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QHBoxLayout* m_top;
    QLabel* m_headline;
    QLabel* m_unread;
    QTreeView* m_view;
    QListWidget* m_groups;
    QStringList m_groupTexts;
    /// Made for the first table, since it would slow the start of every window.
    PlotCanvas* m_plot = nullptr;
};

} // namespace tracefold

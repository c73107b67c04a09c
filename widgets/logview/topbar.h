// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/view/filter.h"

#include <QWidget>

#include <map>
#include <memory>

class QLabel;
class QMenu;
class QToolButton;

namespace tracefold {

class FindBox;
class LogPane;
class QueryBox;
struct Analysis;

/// The bar above a log: find, filter, levels, new lines, streams, files and follow, and under them the query and what
/// is wrong with the search.
class TopBar : public QWidget
{
    Q_OBJECT

public:
    /// The pane's other parts must exist.
    explicit TopBar(LogPane& pane);

    [[nodiscard]] FindBox& findBox() const { return *m_find; }
    [[nodiscard]] QueryBox& queryBox() const { return *m_query; }

    /// Takes a button of a page in the bottom panel.
    void addButton(QToolButton* button);

    /// Turns the search into a filter rule; without a search, it asks for a rule.
    void filterBySearch(bool exclude);
    void askForRule();
    void toggleLevel(Level level);
    /// The menu with the saved sets.
    void openFilterMenu();
    void openStreamsMenu();
    void askForFiles();
    void toggleNewLines();

signals:
    /// The menu of the Filter button is about to open; others may add to it.
    void filterMenuOpening(QMenu* menu);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addLevelButton(Level level, const QString& icon, const QString& name);
    void fillFilterMenu(QMenu& menu);
    void askToSaveSet();
    void fillStreamsMenu(QMenu& menu);
    void showState();
    void showProblem();

    LogPane& m_pane;
    FindBox* m_find;
    QueryBox* m_query;
    QToolButton* m_filter;
    std::map<Level, QToolButton*> m_levels;
    QToolButton* m_newLines;
    QToolButton* m_streams;
    QToolButton* m_files;
    QToolButton* m_follow;
    QLabel* m_problem;
    /// The analysis of which m_errors is the count.
    std::weak_ptr<const Analysis> m_counted;
    std::int64_t m_errors = 0;
};

} // namespace tracefold

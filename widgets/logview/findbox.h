// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/linematcher.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QToolButton;

namespace tracefold {

class Finder;
class ViewSettings;

/// The find field, with its history, count and options. Enter and Shift+Enter step through the matches, Up and Down
/// through the history.
class FindBox : public QWidget
{
    Q_OBJECT

public:
    FindBox(Finder& finder, ViewSettings& settings, QWidget* parent = nullptr);

    /// Takes the focus, and searches for \a phrase unless it is empty.
    void begin(const QString& phrase);
    [[nodiscard]] Query query() const;
    void setQuery(const Query& query);
    void clear();
    void showStatus();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// The reader wants to get back to the log.
    void finished();

private:
    bool press(const QKeyEvent& key);
    void recall(int step);
    void fillHistory(QMenu& menu);

    Finder& m_finder;
    ViewSettings& m_settings;
    QLineEdit* m_field;
    QLabel* m_status;
    QToolButton* m_stop;
    QToolButton* m_matchCase;
    QToolButton* m_regex;
    /// The entry of the history that Up and Down have reached, or -1.
    qsizetype m_recalled = -1;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace tracefold {

class LogPane;

/// What the current log is and where the cursor stands; while it is being read, the progress and a way to stop.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusLine(QWidget* parent = nullptr);

    void setStopAction(QAction* action);
    /// \a pane may be null.
    void describe(const LogPane* pane);
    /// "597 lines, 71 shown · UTF-8 · Gitee issue · Python 3.9"
    [[nodiscard]] QString summary() const;

private:
    QLabel* m_summary;
    QProgressBar* m_progress;
    QToolButton* m_stop;
    QLabel* m_position;
};

} // namespace tracefold

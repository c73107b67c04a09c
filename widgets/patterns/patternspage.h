// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"

#include <QPointer>
#include <QWidget>

class QLabel;

namespace tracefold {

class LogPane;
class PatternCounter;
class PatternsTable;
struct PatternList;

/// The patterns of the lines that a pane's filter leaves. It counts them only while it is visible.
class PatternsPage : public QWidget
{
    Q_OBJECT

public:
    explicit PatternsPage(QWidget* parent = nullptr);

    /// May be null.
    void setPane(LogPane* pane);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Counts again, once the count that is under way has ended.
    void refresh();
    /// The patterns on show are not those of this log and filter.
    void restart();
    void showList(const PatternList& list);
    void toggleOnly(const QString& pattern);

    PatternsTable* m_table;
    QLabel* m_status;
    QPointer<LogPane> m_pane;
    /// Owns the connections to the pane.
    std::unique_ptr<QObject> m_link;
    /// Only the job touches it.
    std::shared_ptr<PatternCounter> m_counter;
    bool m_working = false;
    bool m_outdated = false;
    Job m_job{this};
};

} // namespace tracefold

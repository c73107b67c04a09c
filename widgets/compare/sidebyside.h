// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"
#include "widgets/compare/instep.h"
#include "widgets/compare/runcolumn.h"
#include "widgets/logview/toast.h"

#include <QDialog>

namespace tracefold {

class LogPane;

/// A window with the good run and a pane's log next to each other, scrolling in step. It follows the pane's snapshots,
/// and closes when the pane has nothing to compare with.
class SideBySide : public QDialog
{
    Q_OBJECT

public:
    /// \a pane has a comparison, and owns the window.
    explicit SideBySide(LogPane& pane);

    void goToLine(LineNumber line);
    void goToGoodLine(LineNumber line);

    [[nodiscard]] LogView& view() { return m_here.view(); }
    [[nodiscard]] LogView& goodView() { return m_good.view(); }

private:
    void layOut();
    QAction* addCommand(const QString& text, const QString& icon, const QKeySequence& key,
                        const std::function<void()>& act);
    [[nodiscard]] RunColumn& activeColumn() { return goodView().hasFocus() ? m_good : m_here; }
    void goToDifference(bool forward);
    void takeSnapshot();
    void showGoodRun(std::shared_ptr<const Comparison> reversed);
    /// Compares the good run with this one, which finds the lines to dim on its side.
    void compareInReverse();

    LogPane& m_pane;
    std::shared_ptr<const Comparison> m_comparison;
    RunColumn m_good;
    RunColumn m_here;
    InStep m_inStep;
    Toast m_toast{&m_here.view()};
    /// The lines of this run that the latest reverse comparison is of.
    std::optional<LineRange> m_reversedLines;
    bool m_reversing = false;
    Job m_job{this};
};

} // namespace tracefold

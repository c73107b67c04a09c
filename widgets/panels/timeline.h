// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"
#include "engine/metrics/activity.h"
#include "engine/model/snapshot.h"

#include <QWidget>

class QCPBars;
class QCPGraph;
class QCPItemRect;
class QCustomPlot;

namespace tracefold {

struct FilteredLines;

/// A slim strip over the whole log: where errors, warnings and failures fall, and where the view is. Under a filter it
/// shows the lines that pass.
/// It hides while it has nothing to show. Its work is bounded by its width and the analysis' line sets.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    /// \a snapshot may be null.
    void setSnapshot(SnapshotPtr snapshot);
    /// Null if there is no filter.
    void setFilter(std::shared_ptr<const FilteredLines> filter);
    void setView(LineRange lines);
    /// Whether the user wants it at all.
    void setWanted(bool wanted);

    /// The times or line numbers that have room under the bars, with where each stands.
    [[nodiscard]] std::vector<std::pair<int, QString>> labels() const;

signals:
    void lineRequested(tracefold::LineNumber line);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void replot();
    void recolor();
    void readClock();
    [[nodiscard]] std::vector<std::pair<QColor, QString>> legend() const;
    [[nodiscard]] const Finding* failureIn(LineRange lines) const;
    /// The lines within \a reach pixels of \a x.
    [[nodiscard]] LineRange linesNear(double x, double reach) const;
    [[nodiscard]] LineNumber targetAt(double x) const;
    [[nodiscard]] QString describe(double x) const;

    QCustomPlot* m_plot;
    QCPBars* m_errors;
    QCPBars* m_warnings;
    QCPBars* m_others;
    QCPGraph* m_failures;
    QCPItemRect* m_view;
    SnapshotPtr m_snapshot;
    std::shared_ptr<const FilteredLines> m_filter;
    /// Those that pass the filter. Without one there are no others.
    LineSet m_errorLines;
    LineSet m_warningLines;
    LineSet m_otherLines;
    /// Of the log that m_clockSource decodes, which may have grown since.
    LogActivity m_clock;
    std::weak_ptr<const LineDecoder> m_clockSource;
    bool m_readingClock = false;
    bool m_wanted = true;
    Job m_job{this};
};

} // namespace tracefold

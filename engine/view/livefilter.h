// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"
#include "engine/view/filterscanner.h"

#include <QObject>

namespace tracefold {

/// A filter on a log, applied off the GUI thread and kept up to date as the log grows.
class LiveFilter : public QObject
{
    Q_OBJECT

public:
    explicit LiveFilter(QObject* parent = nullptr);

    void setSnapshot(const SnapshotPtr& snapshot);
    /// A new filter is applied around \a line first.
    void setFocus(LineNumber line) { m_focus = line; }
    void setFilter(const Filter& filter);
    /// Adds \a rule, unless it is there.
    void add(const FilterRule& rule);
    void remove(const FilterRule& rule);
    void setIncluded(const LineTest& test);
    /// Replaces the range of lines that was chosen before.
    void narrowToLines(LineRange lines);
    void clear();

    [[nodiscard]] const Filter& filter() const { return m_filter; }
    /// Null while there is no rule. While running(), it may be a part of the result, or that of the filter before.
    [[nodiscard]] const std::shared_ptr<const FilteredLines>& lines() const { return m_lines; }
    /// The snapshot that lines() are of, unless running(). In a growing log it may not be the latest.
    [[nodiscard]] const SnapshotPtr& filteredSnapshot() const { return m_filtered; }
    /// Whether the current filter has yet to go through the whole log once.
    [[nodiscard]] bool running() const { return m_awaited; }
    [[nodiscard]] int percent() const { return m_percent; }

signals:
    void filterChanged();
    /// \a newFilter: the rules have changed, and not just the log.
    void linesChanged(bool newFilter);

private:
    void start();
    void accept(std::shared_ptr<const FilteredLines> lines);

    SnapshotPtr m_snapshot = std::make_shared<const Snapshot>();
    SnapshotPtr m_filtered = m_snapshot;
    Filter m_filter;
    std::shared_ptr<const FilteredLines> m_lines;
    /// Only the job touches it.
    std::shared_ptr<FilterScanner> m_scanner = std::make_shared<FilterScanner>();
    LineNumber m_focus;
    bool m_rulesChanged = false;
    bool m_working = false;
    bool m_awaited = false;
    int m_percent = 0;
    Job m_job{this};
};

} // namespace tracefold

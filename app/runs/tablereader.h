// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"
#include "engine/runs/runtable.h"

#include <QElapsedTimer>
#include <QTimer>

#include <map>

namespace tracefold {

class KnowledgeBase;
class RunsPage;
struct RunsSource;

/// Fills a page with its runs off the GUI thread, and then keeps it up with those that go on, appear or go away.
class TableReader : public QObject
{
public:
    TableReader(RunsPage& page, std::shared_ptr<KnowledgeBase> knowledge);

    /// No runs close the table.
    void show(const FoundRuns& found, const RunsSource& source);

private:
    void look();
    void readChanged(const FoundRuns& found);
    void fill();

    RunsPage& m_page;
    std::shared_ptr<KnowledgeBase> m_knowledge;
    /// Runs that are read but not yet shown.
    std::map<std::size_t, RunRow> m_arrived;
    QTimer m_filling;
    QTimer m_resting;
    /// Since the last look began; invalid during the first reading.
    QElapsedTimer m_looking;
    Job m_job{this};
};

} // namespace tracefold

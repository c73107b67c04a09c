// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"
#include "engine/columns/fieldtable.h"
#include "engine/model/snapshot.h"

#include <QElapsedTimer>
#include <QHash>
#include <QTimer>

namespace tracefold {

struct FilteredLines;

/// The fields of a log and the table of one of them, counted off the GUI thread and kept up to date as the log grows.
class LiveFields : public QObject
{
    Q_OBJECT

public:
    explicit LiveFields(QObject* parent = nullptr);

    /// \a filter is null for all lines. If the log has only \a grown, a count that is under way ends first, and the
    /// next one waits as long as that took.
    void setLines(SnapshotPtr snapshot, std::shared_ptr<const FilteredLines> filter, bool grown);
    /// Where the log lacks \a field, its most telling one is taken. Where it lacks \a measured, that field is measured
    /// if it is a quantity, and otherwise the first duration.
    void choose(const QString& field, const QString& measured);
    /// Other lines are on their way: it stops, and the table is no longer current.
    void await();
    /// Counts nothing until it is given lines again.
    void stop();
    /// Also forgets the log and what was counted.
    void clear();

    [[nodiscard]] const QString& field() const { return m_field; }
    [[nodiscard]] const QString& measured() const { return m_measured; }
    [[nodiscard]] const FieldListing& listing() const { return m_listing; }
    [[nodiscard]] const FieldTable& table() const { return m_table; }
    /// Whether the table answers what was last asked, though perhaps for a log that has grown since.
    [[nodiscard]] bool isCurrent() const { return m_current; }
    [[nodiscard]] const QString& problem() const { return m_problem; }

signals:
    void changed();

private:
    void restart();
    void start();
    void takeListing(FieldListing listing);
    void tabulate(const SnapshotPtr& snapshot, const RecordSelection& selection);
    void finish(FieldTable table, const QString& problem);

    SnapshotPtr m_snapshot;
    std::shared_ptr<const FilteredLines> m_filter;
    QString m_field;
    QString m_measured;
    FieldListing m_listing;
    QHash<QString, qsizetype> m_placeOf;
    FieldTable m_table;
    QString m_problem;
    /// The lines have changed since the last count began.
    bool m_outgrown = false;
    /// The listing is of the lines that that count began with.
    bool m_listed = false;
    bool m_current = false;
    bool m_working = false;
    QElapsedTimer m_sinceStart;
    QTimer m_rest;
    Job m_job{this};
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/memorysource.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/query/recordscan.h"

namespace tracefold {

namespace test {

inline SnapshotPtr snapshotOf(const std::shared_ptr<LogSource>& source)
{
    static KnowledgeBase knowledge;
    return analyse(source, knowledge);
}

inline SnapshotPtr snapshotOf(const std::string& text)
{
    return snapshotOf(std::make_shared<MemorySource>(text));
}

/// Ends the test program if \a query is bad.
inline RecordSelection selectionOf(const SnapshotPtr& snapshot, const QString& query = {})
{
    RecordSelection selection = RecordSelection::of(*snapshot);
    if (query.isEmpty())
        return selection;
    const Result<RecordQuery> parsed = RecordQuery::parse(query);
    if (!parsed)
        qFatal("%s", qPrintable(parsed.error().message));
    selection.where = *parsed;
    if (const auto clock = LogClock::of(snapshot, {}))
        selection.where.setClock(*clock);
    return selection;
}

/// The first lines of the records, counted from 1.
inline QList<qint64> firstLines(const RecordSelection& selection)
{
    QList<qint64> lines;
    if (!scanRecords(selection, [&lines](const Record& record) { lines += oneBased(record.lines.begin); }))
        qFatal("Records are missing");
    return lines;
}

} // namespace test

} // namespace tracefold

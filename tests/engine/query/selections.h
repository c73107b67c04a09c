// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/userfolders.h"
#include "engine/document/logdecoder.h"
#include "engine/query/recordscan.h"
#include "parsers/lines/lineformats.h"

namespace tracefold {

namespace test {

/// Without an analysis, which a query does not need.
inline SnapshotPtr snapshotOf(const std::string& text)
{
    QStringList notices;
    static const auto formats = loadLineFormats({}, notices);
    const LineReader reader = LineReader::fromText(text);
    return std::make_shared<const Snapshot>(
        Snapshot{.reader = reader, .decoder = decoderFor(*reader.source(), formats)});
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

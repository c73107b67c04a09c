// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/fieldnames.h"
#include "engine/view/linescan.h"

namespace tracefold {

/// Finds the lines of the records that a query selects, in the snapshots of one log. Only new lines cost a scan.
class RecordFinder
{
public:
    /// \a decoder is that of the snapshots.
    RecordFinder(RecordQuery query, std::shared_ptr<const LineDecoder> decoder);

    [[nodiscard]] const std::shared_ptr<const LineDecoder>& decoder() const { return m_decoder; }
    [[nodiscard]] const RecordQuery& query() const { return m_query; }
    /// It starts again if the query's times mean something else by \a clock.
    void setClock(const LogClock& clock);

    /// Goes on to the end of \a snapshot or to a stop, and sets \a found to all that it has found.
    void advance(LinesFound& found, const Snapshot& snapshot, const ScanOptions& options, const ScanProgress& progress);
    /// Why the lines may not be what was asked for.
    [[nodiscard]] const QString& problem() const { return m_problem; }

private:
    RecordQuery m_query;
    std::shared_ptr<const LineDecoder> m_decoder;
    RecordScan m_scan;
    NameCheck m_names;
    /// Without the last record, which may yet grow.
    LineSet m_settled;
    QString m_problem;
};

} // namespace tracefold

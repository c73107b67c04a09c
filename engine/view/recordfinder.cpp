// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/recordfinder.h"

namespace tracefold {

RecordFinder::RecordFinder(RecordQuery query, std::shared_ptr<const LineDecoder> decoder)
    : m_query(std::move(query))
    , m_decoder(std::move(decoder))
    , m_scan(*m_decoder)
    , m_names(*m_decoder, m_query)
{
}

void RecordFinder::setClock(const LogClock& clock)
{
    if (!m_query.setClock(clock))
        return;
    m_scan = RecordScan(*m_decoder);
    m_settled = {};
}

void RecordFinder::advance(LinesFound& found, const Snapshot& snapshot, const ScanOptions& options,
                           const ScanProgress& progress)
{
    RecordSelection selection = RecordSelection::of(snapshot);
    selection.where = m_query;
    selection = selection.withOnly({});
    const bool whole = m_scan.advance(
        selection, [this](const Record& record) { m_settled.insert(record.lines); }, options, progress);
    found = {.lines = m_settled, .end = m_scan.openLine(), .endOffset = whole ? m_scan.position() : selection.end};
    m_problem = whole ? m_query.problem() : missingRecords().message;
    if (m_scan.position() < selection.end)
        return;

    RecordScan(m_scan).finish(selection, [&found](const Record& record) { found.lines.insert(record.lines); });
    found.end = snapshot.reader.all().end;
    // Until all that has arrived is read, a name may yet turn up.
    if (!snapshot.complete)
        return;
    if (!m_names.advance(selection, options, progress))
        found.endOffset = {};
    else if (m_problem.isEmpty())
        m_problem = m_names.problem();
}

} // namespace tracefold

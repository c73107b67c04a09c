// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/readrecords.h"

#include "core/blockscan.h"
#include "core/logsource.h"

#include <QDeadlineTimer>

namespace tracefold {
namespace {

constexpr std::int64_t StartBytes = std::int64_t{16} << 20;
/// After this long, a pipe is taken to have said all that it has for now.
constexpr std::chrono::milliseconds QuietTime{500};
/// A pipe that never falls quiet gets this long from its first byte.
constexpr std::chrono::seconds StartTime{2};

/// Keeps a selection up with its source, and gives its query the log's clock as soon as a line has a time.
class Follower
{
public:
    explicit Follower(RecordSelection& selection)
        : m_selection(selection)
        , m_lacksClock(selection.where.readsTime())
    {
    }

    void catchUp()
    {
        m_selection.end = m_selection.source->size();
        m_selection.map = m_selection.source->info().map;
        if (!m_lacksClock || m_index->size() == m_selection.end)
            return;
        // The last line may have been unfinished.
        const LineNumber from{m_index->lineCount() - 1};
        std::ignore = BlockScan().run(*m_selection.source, *m_index, m_selection.end, {});
        const Snapshot log{.reader = {m_selection.source, m_index}, .decoder = m_selection.decoder};
        if (const auto clock = LogClock::of(std::make_shared<const Snapshot>(log), {}, from)) {
            m_selection.where.setClock(*clock);
            m_lacksClock = false;
        }
    }

private:
    RecordSelection& m_selection;
    std::shared_ptr<LineIndex> m_index = std::make_shared<LineIndex>();
    bool m_lacksClock;
};

} // namespace

void awaitStart(LogSource& source)
{
    QDeadlineTimer deadline(StartTime);
    for (QDeadlineTimer quiet(QuietTime); source.pending() && source.size().value < StartBytes;) {
        if (source.size().value == 0)
            deadline.setRemainingTime(StartTime);
        else if (deadline.hasExpired() && source.info().container.isEmpty())
            return;
        if (source.refresh() == SourceChange::Grew || source.size().value == 0)
            quiet.setRemainingTime(QuietTime);
        else if (quiet.hasExpired())
            return;
    }
}

void awaitEnd(LogSource& source, RecordSelection& selection)
{
    while (source.pending())
        source.refresh();
    Follower(selection).catchUp();
}

RecordsRead readRecords(LogSource& source, RecordSelection& selection, const RecordReader::Visitor& visit,
                        const std::function<bool()>& pause)
{
    // Which day a time of day means depends on where the log ends, and only a pipe or a command may never do so.
    if (const SourceInfo info = source.info();
        selection.where.readsTime() && !info.command && (info.map || !info.container.isEmpty()))
        awaitEnd(source, selection);
    RecordScan scan(*selection.decoder);
    Follower follower(selection);
    std::stop_source stop;
    const auto mayStop = [&] {
        if (!pause())
            stop.request_stop();
    };
    bool whole = true;
    for (QDeadlineTimer quiet(QuietTime); whole && (scan.position() < source.size() || source.pending());) {
        if (scan.position() < source.size()) {
            follower.catchUp();
            whole = scan.advance(selection, visit, {.stop = stop.get_token()}, mayStop);
            quiet.setRemainingTime(QuietTime);
        } else if (source.refresh() != SourceChange::Grew && quiet.hasExpired()) {
            scan.flush(selection, visit);
        }
        mayStop();
        if (stop.stop_requested())
            return {};
    }
    scan.finish(selection, visit);
    return {.cutLines = scan.cutLines(), .endedEarly = !whole};
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/recordscan.h"

#include "core/blockscan.h"

#include <QCoreApplication>

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(RecordScan)
};

/// A block of very short records leaves the rest to the calling thread.
constexpr std::size_t MaxKeptRecords = 16'384;
/// The memory of a larger record is not reused, or every place would grow to the largest.
constexpr std::size_t MaxReusedBytes = 1024;

RecordFeeder::Visitor selecting(const RecordSelection& selection, const RecordScan::Visitor& visit)
{
    return [&selection, &visit](const Record& record, std::optional<std::int64_t> timeAbove) {
        if (selection.has(record, timeAbove))
            visit(record);
    };
}

/// The part of a block that can be read without what came before. A line with a header starts a record whatever is
/// above it, so the part goes from the first of those up to the record that is open at the block's end.
class Stretch
{
public:
    /// \a line is the one that \a bytes start in.
    void read(RecordFeeder& feeder, std::string_view bytes, LineNumber line, const RecordSelection& selection)
    {
        m_first.reset();
        m_kept = 0;
        m_starts.clear();
        m_base = line + 1;
        feeder.restartAt(m_base);
        const bool needsTime = selection.where.readsTime();
        LineNumber previous = line;
        const RecordFeeder::Visitor visit = [&](const Record& record, std::optional<std::int64_t> timeAbove) {
            // The records of a batch share their line.
            if (!m_first && std::exchange(previous, record.lines.begin) != record.lines.begin && record.hasHeader
                && (record.time || !needsTime))
                m_first = record.lines.begin;
            if (m_first && selection.has(record, timeAbove))
                keep(record);
        };
        const std::size_t whole = bytes.rfind('\n') + 1;
        for (std::size_t at = bytes.find('\n') + 1;
             at < whole && !feeder.reader().holdsPieces() && m_kept < MaxKeptRecords;) {
            const std::size_t next = bytes.find('\n', at) + 1;
            m_starts.push_back(at);
            feeder.feed(bytes.substr(at, next - at), visit);
            at = next;
        }
        m_open = feeder.reader().openLine().value_or(m_base);
        m_timeAbove = feeder.timeAbove();
    }

    /// Takes \a seams through \a bytes, past what has been read.
    void commit(RecordFeeder& seams, std::string_view bytes, const RecordSelection& selection,
                const RecordScan::Visitor& visit)
    {
        const RecordFeeder::Visitor select = selecting(selection, visit);
        std::size_t at = m_first && *m_first < m_open ? startOf(*m_first) : 0;
        seams.feed(bytes.substr(0, at), select);
        // What looked like a header may be the rest of a line that was split.
        if (at > 0 && !seams.reader().holdsPieces()) {
            seams.flush(select);
            for (Record& record : std::span(m_records).first(m_kept)) {
                if (record.lines.begin < m_open)
                    visit(record);
                if (record.message.size() + record.fields.bytes() > MaxReusedBytes)
                    std::ignore = std::exchange(record, {});
            }
            seams.restartAt(m_open, m_timeAbove);
            at = startOf(m_open);
        }
        seams.feed(bytes.substr(at), select);
    }

private:
    [[nodiscard]] std::size_t startOf(LineNumber line) const
    {
        return m_starts[static_cast<std::size_t>(line - m_base)];
    }

    void keep(const Record& record)
    {
        if (m_kept == m_records.size())
            m_records.emplace_back();
        m_records[m_kept++] = record;
    }

    /// The first line that starts in the block, and where it and the next ones do.
    LineNumber m_base;
    std::vector<std::size_t> m_starts;
    std::optional<LineNumber> m_first;
    LineNumber m_open;
    std::optional<std::int64_t> m_timeAbove;
    std::vector<Record> m_records;
    std::size_t m_kept = 0;
};

} // namespace

RecordSelection RecordSelection::of(const Snapshot& snapshot, std::optional<LineSet> within)
{
    if (!snapshot.decoder || !snapshot.reader.index())
        return {};
    return {.source = snapshot.reader.source(),
            .decoder = snapshot.decoder,
            .end = snapshot.reader.index()->size(),
            .map = snapshot.source.map,
            .within = std::move(within)};
}

RecordSelection RecordSelection::withOnly(const std::vector<FieldKey>& keys) const
{
    FieldList::Names names;
    names.reserve(keys.size() + where.conditions().size());
    for (const FieldKey& key : keys)
        names.push_back(key.name());
    for (const Condition& condition : where.conditions())
        names.push_back(condition.key().name());
    RecordSelection narrowed = *this;
    narrowed.fields = std::make_shared<const FieldList::Names>(std::move(names));
    return narrowed;
}

bool RecordSelection::has(const Record& record, std::optional<std::int64_t> timeAbove) const
{
    const bool isWithin = !within || within->contains(record.lines.begin)
        || (record.lines.size() > 1 && within->countIn(record.lines) > 0);
    return isWithin && where.matches(record, timeAbove);
}

RecordScan::RecordScan(const LineDecoder& decoder)
    : m_seams(decoder)
{
}

bool RecordScan::advance(const RecordSelection& selection, const Visitor& visit, const ScanOptions& options,
                         const std::function<void()>& afterBlock)
{
    if (position() >= selection.end)
        return true;
    BlockScan scan;
    if (options.threads > 0)
        scan.threads = options.threads;
    const LineNumber first = m_seams.nextLine();
    m_seams.prepare(selection.map, selection.fields);
    std::vector<std::optional<RecordFeeder>> feeders(static_cast<std::size_t>(scan.threads));
    std::vector<Stretch> stretches(static_cast<std::size_t>(scan.places()));
    scan.prepare = [&](int thread, int place, std::string_view bytes, std::int64_t newlinesBefore) {
        std::optional<RecordFeeder>& own = feeders[thread];
        RecordFeeder& feeder = own ? *own : own.emplace(*selection.decoder);
        feeder.prepare(selection.map, selection.fields);
        stretches[place].read(feeder, bytes, first + newlinesBefore, selection);
    };
    scan.commit = [&](int place, std::string_view bytes) {
        stretches[place].commit(m_seams, bytes, selection, visit);
        if (afterBlock)
            afterBlock();
    };
    return scan.run(*selection.source, m_index, selection.end, options.stop);
}

void RecordScan::flush(const RecordSelection& selection, const Visitor& visit)
{
    m_seams.flush(selecting(selection, visit));
}

void RecordScan::finish(const RecordSelection& selection, const Visitor& visit)
{
    m_seams.finish(selecting(selection, visit));
}

Result<void> scanRecords(const RecordSelection& selection, const RecordScan::Visitor& visit, const ScanOptions& options)
{
    if (!selection.decoder)
        return {};
    RecordScan scan(*selection.decoder);
    if (!scan.advance(selection, visit, options))
        return missingRecords();
    if (!options.stop.stop_requested())
        scan.finish(selection, visit);
    return {};
}

Error missingRecords()
{
    return {Text::tr("Some records are missing: the file has shrunk, or the disk failed.")};
}

} // namespace tracefold

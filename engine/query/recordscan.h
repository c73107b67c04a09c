// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/lineblocks.h"
#include "core/lineindex.h"
#include "engine/query/recordfeeder.h"
#include "engine/query/recordquery.h"

namespace tracefold {

/// The records of a log to look at. Cheap to copy, and any thread may use it.
struct RecordSelection
{
    /// Both are null for a log that is not open yet, which has no records.
    std::shared_ptr<const LogSource> source;
    std::shared_ptr<const LineDecoder> decoder;
    ByteOffset end;
    /// Null unless the log is several files.
    std::shared_ptr<const SourceMap> map;
    /// Only the records that have a line in it.
    std::optional<LineSet> within;
    RecordQuery where;
    /// The fields that the records are to have, which saves time; null for all.
    std::shared_ptr<const FieldList::Names> fields;

    [[nodiscard]] static RecordSelection of(const Snapshot& snapshot, std::optional<LineSet> within = {});
    /// The same records, with only the fields that \a keys and the query name.
    [[nodiscard]] RecordSelection withOnly(const std::vector<FieldKey>& keys) const;
    [[nodiscard]] bool has(const Record& record, std::optional<std::int64_t> timeAbove) const;
};

/// Reads and tests records on every core, and visits those that are selected in order, on the calling thread. They are
/// exactly those that one RecordReader would make. It can go on when the log has grown, and so can a copy.
class RecordScan
{
public:
    using Visitor = RecordReader::Visitor;

    explicit RecordScan(const LineDecoder& decoder);

    /// Goes on up to the end of \a selection, or a little past a stop. The last record stays open, as more of it may
    /// come. \a afterBlock is called on this thread. Returns false if the source has fewer bytes than it said.
    [[nodiscard]] bool advance(const RecordSelection& selection, const Visitor& visit, const ScanOptions& options,
                               const std::function<void()>& afterBlock = {});
    /// Visits what is open, but for a line that has no end yet.
    void flush(const RecordSelection& selection, const Visitor& visit);
    /// Takes that line to have ended too.
    void finish(const RecordSelection& selection, const Visitor& visit);

    [[nodiscard]] ByteOffset position() const { return m_index.size(); }
    /// Where the lines start whose records have not been visited, pieces apart.
    [[nodiscard]] LineNumber openLine() const { return m_seams.reader().openLine().value_or(m_seams.nextLine()); }
    [[nodiscard]] std::int64_t cutLines() const { return m_seams.cutLines(); }

private:
    /// Reads what lies around the ends of blocks.
    RecordFeeder m_seams;
    LineIndex m_index;
};

/// A whole RecordScan. The error says that some records are missing; a stop is none.
[[nodiscard]] Result<void> scanRecords(const RecordSelection& selection, const RecordScan::Visitor& visit,
                                       const ScanOptions& options = {});
/// That error.
[[nodiscard]] Error missingRecords();

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/piecejoiner.h"
#include "parsers/records/fieldreader.h"
#include "parsers/records/recordbounds.h"

#include <functional>

namespace tracefold {

/// What a program logged in one call: a line, and the further lines that belong to it.
struct Record
{
    LineRange lines;
    /// These five are those of its first line; see LineRecord.
    std::optional<std::int64_t> time;
    Level level = Level::None;
    std::string stream;
    std::string format;
    /// False for a program's bare output, and for further lines whose first line was not given to the reader.
    bool hasHeader = false;
    /// With its further lines, each after a newline.
    std::string message;
    FieldList fields;
};

/// Gathers lines into records, in bounded memory. docs/formats.md says which lines belong to the one above.
///
/// One thread uses a reader at a time. To read a large log on several, give each a copy and call readBlock() from the
/// worker of scanBlocks(). Every record with a header is then seen exactly once, with its time, level and fields; one
/// that crosses the end of a block has its last lines, or the pieces that CRI split off, in a record without a header.
class RecordReader
{
public:
    /// What is longer goes on in a record without a header.
    static constexpr std::size_t MaxMessageBytes = std::size_t{4} << 20;
    /// The record is valid only during the call.
    using Visitor = std::function<void(const Record&)>;

    /// \a decoder is the log's, such as Snapshot::decoder.
    explicit RecordReader(const LineDecoder& decoder);

    /// See FieldList::keepOnly().
    void keepOnly(const FieldList::Names* names);

    /// Takes the next line, which has no line end, and visits the records that it shows to have ended. Call finish()
    /// before leaving lines out. In a job, \a file is the line's, so that no record has lines of two.
    void take(LineNumber number, std::string_view raw, const Visitor& visit, int file = 0);
    /// Visits what is still open. The reader can then be used again.
    void finish(const Visitor& visit);
    /// take() for each line of \a block, of which the first is \a first, and then finish().
    void readBlock(std::string_view block, LineNumber first, const Visitor& visit);

    /// The first line of the record that has not been visited yet, if there is one.
    [[nodiscard]] std::optional<LineNumber> openLine() const
    {
        return m_record.lines.empty() ? std::nullopt : std::optional(m_record.lines.begin);
    }
    /// Whether it waits for the rest of a line that CRI or Docker has split.
    [[nodiscard]] bool holdsPieces() const { return m_joiner.heldLines() > 0; }

private:
    void takeJoined(std::string_view text, int span, const Visitor& visit);
    void open(const LineRecord& line, LineRange lines);
    void close(const Visitor& visit);

    FieldReader m_fields;
    PieceJoiner m_joiner;
    RecordBounds m_bounds;
    /// The line that the joiner gives next, and the files of those that it holds.
    LineNumber m_next;
    std::vector<int> m_files;
    std::size_t m_nextFile = 0;
    /// The open record's header, if that spreads its fields over its lines.
    const LineFormat* m_spreading = nullptr;
    /// Open unless its lines are empty.
    Record m_record;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/records/recordreader.h"

#include <memory>

namespace tracefold {

class SourceMap;

/// Cuts bytes into lines for a RecordReader. A job's records that name no stream get their file's. A copy goes on from
/// the same place. One thread uses it at a time.
class RecordFeeder
{
public:
    /// Also gets the time of the nearest record above that has one.
    using Visitor = std::function<void(const Record&, std::optional<std::int64_t> timeAbove)>;

    explicit RecordFeeder(const LineDecoder& decoder);

    /// \a map covers what will be fed. Only the \a fields that are named are read. Either may be null.
    void prepare(std::shared_ptr<const SourceMap> map, std::shared_ptr<const FieldList::Names> fields);
    /// Forgets what is open. The next byte starts \a line.
    void restartAt(LineNumber line, std::optional<std::int64_t> timeAbove = {});

    /// \a bytes may end inside a line.
    void feed(std::string_view bytes, const Visitor& visit);
    /// Visits what is open, but for a line that has no end yet.
    void flush(const Visitor& visit);
    /// Takes that line to have ended too.
    void finish(const Visitor& visit);

    [[nodiscard]] const RecordReader& reader() const { return m_reader; }
    [[nodiscard]] LineNumber nextLine() const { return m_next; }
    [[nodiscard]] std::optional<std::int64_t> timeAbove() const { return m_time; }
    /// The lines that were cut after RecordReader::MaxMessageBytes.
    [[nodiscard]] std::int64_t cutLines() const { return m_cutLines; }

private:
    [[nodiscard]] RecordReader::Visitor completing(const Visitor& visit);
    void extend(std::string_view more);
    void take(std::string_view line, const RecordReader::Visitor& visit);

    RecordReader m_reader;
    std::shared_ptr<const SourceMap> m_map;
    std::shared_ptr<const FieldList::Names> m_fields;
    Record m_named;
    LineNumber m_next;
    std::optional<std::int64_t> m_time;
    /// The start of a line whose end has not come.
    std::string m_line;
    bool m_isCut = false;
    std::int64_t m_cutLines = 0;
};

} // namespace tracefold

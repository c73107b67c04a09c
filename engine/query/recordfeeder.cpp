// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/recordfeeder.h"

#include "core/lineblocks.h"
#include "core/sourcemap.h"

#include <utility>

namespace tracefold {

RecordFeeder::RecordFeeder(const LineDecoder& decoder)
    : m_reader(decoder)
{
}

void RecordFeeder::prepare(std::shared_ptr<const SourceMap> map, std::shared_ptr<const FieldList::Names> fields)
{
    m_map = std::move(map);
    m_fields = std::move(fields);
    m_reader.keepOnly(m_fields.get());
}

void RecordFeeder::restartAt(LineNumber line, std::optional<std::int64_t> timeAbove)
{
    m_reader.finish([](const Record& /*forgotten*/) {});
    m_line.clear();
    m_next = line;
    m_time = timeAbove;
}

void RecordFeeder::feed(std::string_view bytes, const Visitor& visit)
{
    const RecordReader::Visitor complete = completing(visit);
    for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
        if (m_line.empty()) {
            take(bytes.substr(0, end), complete);
        } else {
            extend(bytes.substr(0, end));
            take(m_line, complete);
        }
        bytes.remove_prefix(end + 1);
    }
    if (!bytes.empty())
        extend(bytes);
}

void RecordFeeder::flush(const Visitor& visit)
{
    m_reader.finish(completing(visit));
}

void RecordFeeder::finish(const Visitor& visit)
{
    if (!m_line.empty())
        take(m_line, completing(visit));
    flush(visit);
}

RecordReader::Visitor RecordFeeder::completing(const Visitor& visit)
{
    return [this, &visit](const Record& record) {
        if (m_map && record.stream.empty()) {
            m_named = record;
            m_named.stream = m_map->streamOf(record.lines.begin);
            visit(m_named, m_time);
        } else {
            visit(record, m_time);
        }
        m_time = record.time ? record.time : m_time;
    };
}

void RecordFeeder::extend(std::string_view more)
{
    const std::size_t room = RecordReader::MaxMessageBytes - m_line.size();
    m_isCut = m_isCut || more.size() > room;
    m_line.append(more.substr(0, room));
}

void RecordFeeder::take(std::string_view line, const RecordReader::Visitor& visit)
{
    m_reader.take(m_next, textOfLine(line, {0, line.size()}), visit, m_map ? m_map->fileOf(m_next) : 0);
    ++m_next;
    m_cutLines += std::exchange(m_isCut, false) ? 1 : 0;
    m_line.clear();
}

} // namespace tracefold

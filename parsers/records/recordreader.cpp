// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/records/recordreader.h"

#include "core/bytes.h"
#include "core/lineblocks.h"
#include "core/text.h"

namespace tracefold {

RecordReader::RecordReader(const LineDecoder& decoder)
    : m_fields(decoder)
{
}

void RecordReader::keepOnly(const FieldList::Names* names)
{
    m_fields.fields().keepOnly(names);
    m_record.fields.keepOnly(names);
}

void RecordReader::take(LineNumber number, std::string_view raw, const Visitor& visit, int file)
{
    if (m_joiner.heldLines() == 0) {
        m_next = number;
        m_files.clear();
        m_nextFile = 0;
    }
    m_files.push_back(file);
    m_joiner.take(raw, file, [this, &visit](std::string_view text, int span) { takeJoined(text, span, visit); });
}

void RecordReader::takeJoined(std::string_view text, int span, const Visitor& visit)
{
    const LineRange lines{m_next, m_next + span};
    const auto file = static_cast<std::uint64_t>(m_files[m_nextFile++]);
    ++m_next;
    if (span == 0)
        return;
    const LineRecord& line = m_fields.read(text);
    if (m_record.message.size() >= MaxMessageBytes)
        m_bounds = {};
    if (m_bounds.continuesWith({.kind = LineOutline::kindOf(line.hasHeader, line.level, line.message, m_fields.style()),
                                .stream = mixed(file, hashOf(line.stream))})) {
        m_record.message.append(1, '\n').append(line.message);
        m_record.lines.end = lines.end;
        return;
    }
    close(visit);
    if (line.batch.empty()) {
        open(line, lines);
        return;
    }
    const LineRecord whole = line;
    const std::string stream(whole.stream);
    const std::string batch(whole.batch);
    for (ByteSpan one = lineFrom(batch, 0); one.begin < batch.size(); one = lineFrom(batch, one.end + 1)) {
        close(visit);
        open(m_fields.read(textOfLine(batch, one)), lines);
        m_record.stream = stream;
        m_record.format = whole.format;
    }
}

void RecordReader::open(const LineRecord& line, LineRange lines)
{
    m_record.lines = lines;
    m_record.time = line.time;
    m_record.level = line.level;
    m_record.stream = line.stream;
    m_record.format = line.format;
    m_record.hasHeader = line.hasHeader;
    m_record.message = line.message;
    std::swap(m_record.fields, m_fields.fields());
    const LineFormat* header = m_fields.header();
    m_spreading = header && header->takesAllLines ? header : nullptr;
}

void RecordReader::close(const Visitor& visit)
{
    if (m_record.lines.empty())
        return;
    std::string& message = m_record.message;
    message.erase(message.find_last_not_of('\n') + 1).erase(0, message.find_first_not_of('\n'));
    if (m_spreading)
        FieldReader::addNamed(*m_spreading, message, m_record.fields);
    if (m_record.hasHeader || !trimmed(message).empty())
        visit(m_record);
    m_record.lines = {};
}

void RecordReader::finish(const Visitor& visit)
{
    m_joiner.finish([this, &visit](std::string_view text, int span) { takeJoined(text, span, visit); });
    close(visit);
    m_bounds = {};
}

void RecordReader::readBlock(std::string_view block, LineNumber first, const Visitor& visit)
{
    for (std::size_t begin = 0; begin < block.size(); ++first) {
        const ByteSpan line = lineFrom(block, begin);
        take(first, textOfLine(block, line), visit);
        begin = line.end + 1;
    }
    finish(visit);
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/linesplitter.h"

#include "core/linereader.h"
#include "core/text.h"
#include "parsers/lines/cleaning.h"
#include "parsers/lines/levelnames.h"
#include "parsers/lines/pairs.h"
#include "parsers/lines/timestamp.h"

namespace tracefold {
namespace {

constexpr std::size_t None = std::string_view::npos;
/// So many bytes show whether a prefix starts at a place.
constexpr std::size_t LongestGlue = 256;
/// Stands for a format in the label that JSON gives.
constexpr int JsonLabel = -2;

// 50%|█████     | 1/2 [00:40<00:40,  1.10s/it, loss=0.3]
const Pattern ProgressBar(R"(%\|[^|]*+\| *\S+ \[[\d:]++<[^\[\]]*+\](?= *+\S))");
//    "stack": "Error: boom\n    at run (app.js:1:1)",
const Pattern JsonString(R"re(^\s*+("[^"\\]*+": ?)?("(?:[^"\\]++|\\.)*+"),?\s*$)re");
// stack="goroutine 1 [running]:\nmain.main()\n"
const Pattern QuotedValue(R"re(=("(?:[^"\\]++|\\.)*+"))re");

// failed#012Traceback (most recent call last):
const Pattern OctalEscape("#0([0-3][0-7])");

bool endsInQuote(std::string_view text)
{
    return text.ends_with('"') || text.ends_with("\",");
}

} // namespace

LineSplitter::LineSplitter(std::shared_ptr<const LineFormats> formats, Habits habits)
    : m_formats(std::move(formats))
    , m_habits(std::move(habits))
    , m_starts(std::make_shared<const StartReader>(m_formats, m_habits.confirmed))
{
}

void LineSplitter::clear()
{
    m_lines.clear();
    m_buffersUsed = 0;
}

std::string& LineSplitter::buffer()
{
    if (m_buffersUsed == m_buffers.size())
        m_buffers.emplace_back();
    return m_buffers[m_buffersUsed++];
}

void LineSplitter::split(LineNumber number, int span, std::string_view raw, LineParts* parts)
{
    m_number = number;
    m_span = span;
    splitText(raw, {.parts = parts});
}

Level LineSplitter::levelOf(std::string_view line, const DecodedStart& start) const
{
    return start.requestFormat < 0
        ? start.level
        : std::max(start.level, levelOfRequest(start.requestFormat, line.substr(start.bodyBegin)));
}

Level LineSplitter::levelOfRequest(int format, std::string_view body) const
{
    if ((*m_formats)[format].statusColumns.empty())
        return (*m_formats)[format].levelOfRequest(body);
    Level level = Level::None;
    const std::size_t status = m_habits.confirmed.columns.status;
    NamedColumns::forEachCell(body, [&](std::size_t index, std::string_view cell) {
        level = index == status ? levelOfStatus(cell) : level;
        return status != None && index < status;
    });
    return level;
}

bool LineSplitter::isWhole(std::string_view line, const DecodedStart& start, LineHints hints) const
{
    return !hints.dirty && !start.isPiece
        && (!hints.glued
            || gluedStart(line.substr(start.textBegin), start.headerEnd - start.textBegin, start.hasGluingPrefix)
                == None);
}

/// Each test stands for one way in which addPiece() makes something else of a line.
bool LineSplitter::isPlain(std::string_view line, const DecodedStart& start) const
{
    const std::string_view text = line.substr(start.textBegin);
    if (mayBeJsonLine(line.substr(start.bodyBegin)))
        return false;
    // Which digits follow must not matter here.
    for (std::size_t at = start.escapesInOctal ? text.find('#') : None; at != None; at = text.find('#', at + 1)) {
        if (digitsAt(text, at + 1) >= 3)
            return false;
    }
    return !(start.quotesValues || endsInQuote(text)) || !(m_habits.notebook || contains(text, "\\n"));
}

void LineSplitter::splitText(std::string_view raw, Context context)
{
    const LineHints hints = hintsOf(raw);
    if (!hints.dirty) {
        splitClean(raw, hints.glued, context);
        return;
    }
    const std::size_t before = m_lines.size();
    for (std::string_view rest = cleanedLine(raw, buffer()); !rest.empty();) {
        const std::string_view segment = rest.substr(0, rest.find('\r'));
        rest.remove_prefix(std::min(segment.size() + 1, rest.size()));
        if (segment.empty())
            continue;
        // A prefix, or the blanks that wipe a progress bar, are no line of their own when more follows.
        if (m_lines.size() > before && trimmed(m_lines.back().text).empty())
            m_lines.pop_back();
        splitClean(segment, hintsOf(segment).glued, context);
    }
    if (m_lines.size() == before)
        add({}, context);
}

void LineSplitter::splitLines(std::string_view text, const Context& context)
{
    if (text.ends_with('\n'))
        text.remove_suffix(1);
    for (std::size_t end = 0; end != None; text.remove_prefix(end + 1)) {
        end = text.find('\n');
        splitText(text.substr(0, end), context);
    }
}

void LineSplitter::splitClean(std::string_view text, bool glued, Context& context)
{
    do {
        const DecodedStart* start = &m_starts.startOf(text);
        for (const DecodedStart::Part& prefix : std::span(start->parts).first(start->prefixes))
            note(prefix, text, context);
        const std::size_t size = glued
            ? gluedStart(text.substr(start->textBegin), start->headerEnd - start->textBegin, context.hasGluingPrefix)
            : None;
        const std::string_view piece = text.substr(0, size == None ? None : start->textBegin + size);
        if (piece.size() < text.size())
            start = &m_starts.startOf(piece);
        addPiece(piece, *start, context);
        text.remove_prefix(piece.size());
    } while (!text.empty());
}

/// Where another writer's output begins inside \a text; never at its start.
std::size_t LineSplitter::gluedStart(std::string_view text, std::size_t headerSize, bool hasGluingPrefix) const
{
    if (text.starts_with('{') || text.starts_with('"'))
        return None;
    // Searching all the rest for each of a thousand pieces would take seconds.
    for (std::size_t size = headerSize + 2 * LongestGlue; size < text.size(); size *= 2) {
        if (const std::size_t start = gluedStartIn(text.substr(0, size), headerSize, hasGluingPrefix);
            start < size - LongestGlue)
            return start;
    }
    return gluedStartIn(text, headerSize, hasGluingPrefix);
}

std::size_t LineSplitter::gluedStartIn(std::string_view text, std::size_t headerSize, bool hasGluingPrefix) const
{
    const Match bar = contains(text, "%|") ? ProgressBar.match(text) : Match();
    const std::size_t last = bar ? bar.end() + indentOf(bar.rest()) : text.size();
    for (auto start = text.find('[', std::max<std::size_t>(headerSize, 1)); start <= last;
         start = text.find('[', start + 1)) {
        // After a blank or a quote, a lone "[rank0]:" may be a part of the message.
        if (!hasGluingPrefix && contains(" \"'", text.substr(start - 1, 1)))
            continue;
        if (const LayoutMatch match = m_formats->match(text.substr(start)); match && (*m_formats)[match.format].glues)
            return start;
    }
    return bar ? bar.end() : None;
}

void LineSplitter::note(const DecodedStart::Part& part, std::string_view line, Context& context) const
{
    const LineFormat& format = (*m_formats)[part.format];
    if (context.parts && m_lines.empty()) {
        context.parts->parts.push_back({&format, line.substr(part.begin)});
        context.parts->columns = format.columnsAfter.empty() ? nullptr : &m_habits.confirmed.columns;
    }
    context.hasGluingPrefix |= format.glues;
    // An escaped line may hold a whole syslog line, but is unescaped only once.
    context.escapesInOctal |= format.escapesInOctal && context.depth < MaxJsonDepth;
    if (part.timeSize > 0 && !context.time)
        noteTime(part.timeIn(line), context);
    if (part.streamSize > 0)
        noteLabel(part.format, part.streamIn(line), context);
}

void LineSplitter::noteTime(std::string_view text, Context& context) const
{
    const Timestamp time = scanAnyTime(text, m_habits.calendar);
    if (time.size == 0)
        return;
    context.time = time.milliseconds;
    if (context.parts && m_lines.empty())
        context.parts->timeText = text;
}

void LineSplitter::noteLabel(int format, std::string_view name, Context& context)
{
    // A second label of the same kind takes the place of the first, and of those inside it.
    std::size_t place = 0;
    while (place < context.labelCount && context.labels[place].format != format)
        ++place;
    if (place < MaxLabels) {
        context.labels[place] = {format, name};
        context.labelCount = place + 1;
    }
}

/// \a start dies when the lines inside this one are split.
void LineSplitter::addPiece(std::string_view piece, const DecodedStart& start, Context context)
{
    for (const DecodedStart::Part& header : std::span(start.parts).subspan(start.prefixes))
        note(header, piece, context);
    std::string_view text = piece.substr(start.textBegin);
    std::string_view body = piece.substr(start.bodyBegin);
    const Level level = levelOf(piece, start);
    const bool quotesValues = start.quotesValues;
    if (quotesValues && !context.time)
        noteTime(timeAmongPairs(body), context);
    if (context.depth < MaxJsonDepth) {
        if (mayBeJsonLine(body) && addJsonRecord(body, level, context))
            return;
        if (endsInQuote(text) && addJsonString(text, context))
            return;
    }
    if (context.escapesInOctal && contains(body, "#0") && OctalEscape.matches(body)) {
        addEscaped(text, body, level, context);
        return;
    }
    // Of a long record's lines, parsers see as much as of any other line.
    if (context.depth > 0 && !context.parts && body.size() > LineReader::ParsedBytes) {
        text.remove_suffix(body.size() - LineReader::ParsedBytes);
        body.remove_suffix(body.size() - LineReader::ParsedBytes);
    }
    LogLine& line = add(text, context);
    line.body = body;
    line.level = level;
    if (quotesValues && context.depth < MaxJsonDepth && contains(body, "\\n"))
        addQuotedValues(body, context);
}

LogLine& LineSplitter::add(std::string_view text, const Context& context)
{
    std::string_view stream = context.labelCount > 0 ? context.labels[0].name : std::string_view();
    if (context.labelCount > 1) {
        std::string& joined = buffer().assign(stream);
        for (std::size_t index = 1; index < context.labelCount; ++index)
            joined.append(1, ' ').append(context.labels[index].name);
        stream = joined;
    }
    return m_lines.emplace_back(LogLine{
        .number = m_number, .span = m_span, .text = text, .body = text, .stream = stream, .time = context.time});
}

bool LineSplitter::addJsonRecord(std::string_view text, Level level, Context context)
{
    LineParts* const parts = m_lines.empty() ? context.parts : nullptr;
    const bool isRecord = scanJsonLine(text, m_json, m_habits.calendar, parts ? &parts->fields : nullptr);
    if (parts && !m_json.format.empty()) {
        parts->json = parts->batch.empty() ? m_json.format : parts->json;
        parts->isJsonRecord = !m_json.wrapsOutput;
        if (m_json.isBatch)
            parts->batch = m_json.message;
        if (isRecord && !context.time)
            parts->timeText = m_json.timeText;
    }
    if (!isRecord)
        return false;
    ++context.depth;
    context.time = context.time ? context.time : m_json.time;
    if (!m_json.stream.empty())
        noteLabel(JsonLabel, buffer().assign(m_json.stream), context);
    level = m_json.level == Level::None ? level : m_json.level;
    const bool wrapsOutput = m_json.wrapsOutput;
    // The message may be a record too, and reading that reuses m_json.
    const std::string_view message = buffer().assign(m_json.message);
    const std::string_view trace = m_json.trace.empty() ? std::string_view() : buffer().assign(m_json.trace);

    std::string* const request = m_json.failedRequest.empty() ? nullptr : &buffer().assign(m_json.failedRequest);

    const std::size_t first = m_lines.size();
    splitLines(message, context);
    // It stands where a header would, so that rules see it and the message stays as it is.
    if (request) {
        LogLine& line = m_lines[first];
        const std::size_t bodySize = line.body.size();
        line.text = request->append(line.text);
        line.body = line.text.substr(line.text.size() - bodySize);
    }
    if (level != Level::None && (!wrapsOutput || m_lines[first].level == Level::None))
        m_lines[first].level = level;
    if (!trace.empty())
        splitLines(trace, context);
    return true;
}

void LineSplitter::addEscaped(std::string_view text, std::string_view body, Level level, Context context)
{
    const std::size_t headerSize = text.size() - body.size();
    std::string& plain = buffer().assign(text.substr(0, headerSize));
    for (Match escape = OctalEscape.match(body); escape; escape = OctalEscape.match(body)) {
        plain.append(body.substr(0, escape.begin()))
            += static_cast<char>((escape[1][0] - '0') * 8 + escape[1][1] - '0');
        body = escape.rest();
    }
    const std::string_view lines = plain.append(body);
    context.escapesInOctal = false;
    context.depth = MaxJsonDepth;
    const std::size_t firstEnd = std::min(lines.find('\n', headerSize), lines.size());
    const std::string_view first = lines.substr(0, firstEnd);
    const std::string_view cleaned = cleanedLine(first.substr(headerSize), buffer());
    LogLine& line = add(buffer().assign(first.substr(0, headerSize)).append(cleaned), context);
    line.body = line.text.substr(headerSize);
    line.level = level;
    if (firstEnd + 1 < lines.size())
        splitLines(lines.substr(firstEnd + 1), context);
}

/// One line of a JSON document that is laid out over many: a notebook's output, or a member that holds a trace.
bool LineSplitter::addJsonString(std::string_view text, Context context)
{
    const bool indentedLines = contains(text, "\\n ") || contains(text, "\\n\\t");
    const Match match = indentedLines || m_habits.notebook ? JsonString.match(text) : Match();
    if (!match || (match[1].empty() ? !m_habits.notebook : !indentedLines))
        return false;
    std::string& unquoted = buffer();
    if (!unquoteJson(match[2], unquoted))
        return false;
    context.depth = MaxJsonDepth;
    splitLines(unquoted, context);
    return true;
}

void LineSplitter::addQuotedValues(std::string_view text, Context context)
{
    context.depth = MaxJsonDepth;
    for (Match value = QuotedValue.match(text); value; value = QuotedValue.match(text, value.end())) {
        std::string& unquoted = buffer();
        if (unquoteJson(value[1], unquoted) && contains(trimmed(unquoted), "\n"))
            splitLines(unquoted, context);
    }
}

} // namespace tracefold

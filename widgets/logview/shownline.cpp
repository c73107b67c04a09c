// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/shownline.h"

#include "core/bytes.h"
#include "core/lineindex.h"
#include "core/pattern.h"
#include "core/text.h"
#include "engine/columns/rowplan.h"
#include "engine/view/landmarks.h"
#include "parsers/lines/pairs.h"
#include "widgets/logview/recordtext.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr auto ReadBytes = static_cast<std::int64_t>(LineReader::ParsedBytes);
constexpr std::int64_t UsualLine = 1024;
constexpr std::size_t Stride = 2048;

// libtorch.so(_ZN3c105ErrorC2ESs+0x6b)
const Pattern MangledName(R"(\b_?_Z[A-Z0-9]\w+)");

std::string readBytes(const LineReader& reader, ByteOffset from, std::int64_t size)
{
    std::string bytes(static_cast<std::size_t>(std::max<std::int64_t>(size, 0)), '\0');
    bytes.resize(reader.source()->read(from, bytes));
    return bytes;
}

/// Unlike LineReader, it never walks through a long line.
ByteOffset offsetOf(const LineReader& reader, LineNumber line)
{
    const ByteOffset end = reader.index()->size();
    if (line >= reader.all().end)
        return end;
    const LineIndex::Start start = reader.index()->startOf(line);
    const std::string block = readBytes(reader, start.offset, std::min(LineIndex::BlockSize, end - start.offset));
    std::size_t at = 0;
    std::int64_t toSkip = start.newlinesToSkip;
    // Counting short lines is much quicker than finding each.
    for (; toSkip > 0 && at + Stride < block.size(); at += Stride) {
        const std::int64_t newlines = countNewlines(std::string_view(block).substr(at, Stride));
        if (newlines >= toSkip)
            break;
        toSkip -= newlines;
    }
    for (; toSkip > 0 && at < block.size(); --toSkip)
        at = std::min(block.find('\n', at), block.size() - 1) + 1;
    return start.offset + static_cast<std::int64_t>(at);
}

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

void demangle(DisplayLine& line, const Analysis& analysis, LineNumber number)
{
    const Match name = MangledName.match(line.text);
    const Frame* frame = name ? tracePlaceOf(analysis, number).frame : nullptr;
    if (!frame || frame->function.empty() || contains(line.text, frame->function))
        return;
    const auto moved = [&](std::size_t at) {
        return at <= name.begin() ? at : std::max(at, name.end()) - name[0].size() + frame->function.size();
    };
    for (AnsiSpan& span : line.spans) {
        span.begin = moved(span.begin);
        span.end = moved(span.end);
    }
    line.text.replace(name.begin(), name[0].size(), frame->function);
}

/// What is drawn for a character that would be invisible or would reorder the line; empty for any other.
QString standInFor(char16_t c)
{
    if (c == u'\t' || c == u'\n')
        return {};
    if (c < 0x20)
        return u'^' + QString(QChar(u'@' + c));
    const bool hidden = (c >= 0x7f && c <= 0x9f) || c == 0x061c || c == 0x200b || c == 0x200e || c == 0x200f
        || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2060 && c <= 0x2069) || c == 0xfeff || c == 0xfffc;
    return hidden ? u"<U+%1>"_s.arg(QString::number(c, 16).toUpper(), 4, u'0') : QString();
}

ShownLine verbatimPart(const LineReader& reader, const RawLine& raw, std::int64_t from)
{
    from = std::clamp<std::int64_t>(from, 0, raw.size);
    std::string part = readBytes(reader, raw.offset + from, std::min(raw.size - from, ShownLine::PartBytes + 1));
    // A character has at most three such bytes.
    for (int skipped = 0; skipped < 3 && from > 0 && !part.empty() && continuesCharacter(part.front()); ++skipped) {
        part.erase(0, 1);
        ++from;
    }
    cutText(part, ShownLine::PartBytes - (from + std::ssize(part) < raw.size ? 4 : 0));
    ShownLine shown;
    shown.verbatim = true;
    shown.bytesBefore = from;
    shown.nextPart = from + std::ssize(part);
    shown.bytesAfter = raw.size - shown.nextPart;
    std::string buffer;
    shown.append(withoutAnsi(part, buffer));
    return shown;
}

/// Lets the reader follow a request from a line of plain text too.
void addRequestIds(ShownLine& shown)
{
    const std::string text = shown.text.toStdString();
    std::string_view rest = text;
    for (Pair pair = takePair(rest); !pair.key.empty(); pair = takePair(rest)) {
        std::string_view id = pair.inner();
        id = id.substr(0, id.find_first_of(",;)]}"));
        if (id.empty() || roleOf(pair.key, id) != FieldRole::RequestId)
            continue;
        const QString value = toQString(id);
        const auto begin = static_cast<int>(toQString({text.data(), id.data()}).size());
        shown.values.push_back({begin, {begin, begin + static_cast<int>(value.size())}, toQString(pair.key), value});
    }
}

ShownLine plainLine(const DisplayLine& line, const LineDecoder* decoder, const TextOptions& options)
{
    ShownLine shown;
    shown.append(line, {0, line.text.size()});
    if (!options.plan || !decoder)
        return shown;
    ShownLine compact;
    compact.appendCompact(line, *options.plan, *decoder);
    if (!options.search || compact.matchesOf(*options.search).size() >= shown.matchesOf(*options.search).size())
        shown = std::move(compact);
    addRequestIds(shown);
    return shown;
}

} // namespace

void ShownLine::append(std::string_view utf8)
{
    for (const QChar c : toQString(utf8)) {
        if (const QString standIn = standInFor(c.unicode()); standIn.isEmpty()) {
            text += c == u'\n' ? QChar(QChar::LineSeparator) : c;
        } else {
            controls.push_back({length(), length() + static_cast<int>(standIn.size())});
            text += standIn;
        }
    }
}

void ShownLine::append(const DisplayLine& line, ByteSpan part)
{
    const std::string_view bytes = std::string_view(line.text).substr(0, part.end);
    std::size_t done = part.begin;
    for (const AnsiSpan& span : line.spans) {
        const std::size_t from = std::max(span.begin, done);
        const std::size_t to = std::min(span.end, bytes.size());
        if (from >= to)
            continue;
        append(bytes.substr(done, from - done));
        const int begin = length();
        append(bytes.substr(from, to - from));
        styles.push_back({{begin, length()}, span});
        done = to;
    }
    append(bytes.substr(done));
}

void ShownLine::appendShortened(std::string_view whole, std::string_view shorter)
{
    const int begin = length();
    append(shorter);
    if (whole != shorter)
        shortened.push_back({{begin, length()}, toQString(whole)});
}

void ShownLine::appendCompact(const DisplayLine& line, const RowPlan& plan, const LineDecoder& decoder)
{
    std::size_t done = 0;
    for (const auto& [span, shorter] : plan.cutsIn(line.text, decoder)) {
        append(line, {done, span.begin});
        appendShortened(std::string_view(line.text).substr(span.begin, span.end - span.begin), shorter);
        done = span.end;
    }
    append(line, {done, line.text.size()});
}

QString ShownLine::wholeText(Columns columns) const
{
    QString whole;
    int done = columns.begin;
    for (const auto& [own, replaced] : shortened) {
        // What is left out goes with a selection that passes over its place, or that has the row's edge there.
        const bool isAtEdge = own.size() == 0 && (columns.size() > 0 || text.isEmpty())
            && ((own.begin == 0 && columns.begin == 0) || (own.end == length() && columns.end == length()));
        if (!isAtEdge && (own.end <= columns.begin || own.begin >= columns.end))
            continue;
        whole += text.mid(done, std::max(own.begin - done, 0)) + replaced;
        done = own.end;
    }
    return whole + text.mid(done, std::max(columns.end - done, 0));
}

const ShownLine::Value* ShownLine::valueAt(int column) const
{
    const auto value = std::ranges::find_if(
        values, [column](const Value& own) { return own.labelBegin <= column && column <= own.columns.end; });
    return value == values.end() ? nullptr : &*value;
}

std::vector<Columns> ShownLine::matchesOf(const LineMatcher& matcher) const
{
    const std::string utf8 = text.toStdString();
    std::size_t byte = 0;
    int column = 0;
    const auto columnAt = [&](std::size_t offset) {
        // A character of four bytes takes two units.
        for (; byte < offset; ++byte)
            column += continuesCharacter(utf8[byte]) ? 0 : static_cast<unsigned char>(utf8[byte]) >= 0xf0 ? 2 : 1;
        return column;
    };
    std::vector<Columns> matches;
    for (const ByteSpan span : matcher.spans(utf8))
        matches.push_back({columnAt(span.begin), columnAt(span.end)});
    return matches;
}

Columns ShownLine::wordAt(int column) const
{
    const auto inWord = [this](int at) {
        return at >= 0 && at < length()
            && (text[at].isLetterOrNumber() || text[at] == u'_' || text[at].isMark() || text[at].isSurrogate());
    };
    Columns word{std::min(column, length()), std::min(column, length())};
    while (inWord(word.begin - 1))
        --word.begin;
    while (inWord(word.end))
        ++word.end;
    return word.size() > 0 ? word : Columns{word.begin, std::min(word.begin + 1, length())};
}

ShownLine shownLine(const Snapshot& snapshot, LineNumber line, const TextOptions& options)
{
    const LineReader& reader = snapshot.reader;
    if (!reader.all().contains(line))
        return {};
    const ByteOffset begin = offsetOf(reader, line);
    const std::size_t newline
        = readBytes(reader, begin, std::min(UsualLine, reader.index()->size() - begin)).find('\n');
    std::int64_t size = newline == std::string::npos ? std::max<std::int64_t>(offsetOf(reader, line + 1) - begin, 0)
                                                     : static_cast<std::int64_t>(newline) + 1;
    for (const char* const lineEnd : {"\n", "\r"}) {
        if (size > 0 && readBytes(reader, begin + size - 1, 1) == lineEnd)
            --size;
    }
    const std::string text = readBytes(reader, begin, std::min(size, ReadBytes));
    return shownLine(snapshot, RawLine{line, begin, text, size}, options);
}

ShownLine shownLine(const Snapshot& snapshot, const RawLine& raw, const TextOptions& options)
{
    const auto chosen = options.forms.find(raw.number);
    const LineForm form = chosen == options.forms.end() ? LineForm() : chosen->second;
    if (form.verbatimFrom)
        return verbatimPart(snapshot.reader, raw, *form.verbatimFrom);
    const LineDecoder* decoder = snapshot.decoder.get();
    const std::int64_t unread = raw.size - std::ssize(raw.text);
    if (options.readableJson) {
        const bool planned = options.plan && decoder && unread == 0;
        if (const auto record = planned ? rowRecordOf(raw.text, *decoder) : jsonRecordOf(raw.text, decoder)) {
            const bool showsAll = record->isJson || !record->parts.trace.empty();
            const bool expanded = form.expanded.value_or(showsAll && statesFailure(*snapshot.analysis, raw.number));
            ShownLine shown = recordText(*record, decoder, options, expanded);
            shown.bytesAfter += unread;
            return shown;
        }
    }

    std::int64_t bytesAfter = unread;
    DisplayLine line = displayLine(raw.text);
    if (unread > 0 && raw.size > ReadBytes) {
        // A long progress bar's last state is at the far end.
        const std::string tail = readBytes(snapshot.reader, raw.offset + raw.size - ReadBytes, ReadBytes);
        if (const std::size_t state = tail.find('\r'); state != std::string::npos) {
            line = displayLine(std::string_view(tail).substr(state));
            bytesAfter = 0;
        }
    }
    demangle(line, *snapshot.analysis, raw.number);
    bytesAfter += cutText(line.text, ShownLine::PartBytes);
    ShownLine shown = plainLine(line, decoder, options);
    shown.bytesAfter = bytesAfter;
    shown.nextPart = std::ssize(line.text);
    return shown;
}

std::int64_t cutText(std::string& text, std::int64_t limit)
{
    const std::int64_t size = std::ssize(text);
    std::int64_t kept = std::min(size, limit);
    while (kept < size && kept > limit - 3 && continuesCharacter(text[kept]))
        --kept;
    text.resize(kept);
    return size - kept;
}

QString omissionText(std::int64_t bytes)
{
    return u'+' + QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace tracefold

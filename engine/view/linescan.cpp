// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/linescan.h"

#include "core/bytes.h"
#include "core/lineindex.h"
#include "core/logsource.h"
#include "engine/view/blockmatcher.h"
#include "parsers/lines/cleaning.h"
#include "parsers/lines/jsonline.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/lines/startcache.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <condition_variable>
#include <mutex>

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(LinesFound)
};

/// What a test made of one block. Its lines count from the block's first.
struct BlockResult
{
    std::vector<LineRange> passed;
    /// The first lines, which go with the line before the block.
    std::int64_t inherited = 0;
    /// Of every line, if those pass that continue a record.
    std::vector<LineOutline> outlines;
    LineNumber end;
    std::int64_t tooCostly = 0;

    void addLine(bool passes)
    {
        if (passes && !passed.empty() && passed.back().end == end)
            ++passed.back().end;
        else if (passes)
            passed.push_back(LineRange::of(end));
        ++end;
    }
};

/// Each thread has its own copy.
using BlockTest = std::function<BlockResult(std::string_view block, const std::stop_token&)>;

void append(LinesFound& scanned, const BlockResult& result, std::int64_t bytes)
{
    const LineNumber first = scanned.end;
    if (scanned.lines.contains(first - 1))
        scanned.lines.insert(LineRange{first, first + result.inherited});
    for (const LineRange range : result.passed)
        scanned.lines.insert(LineRange{first + range.begin.value, first + range.end.value});
    for (LineNumber line = first; const LineOutline outline : result.outlines) {
        scanned.boundsBeforeLast = scanned.bounds;
        if (scanned.bounds.continuesWith(outline) && scanned.bounds.hasHeader())
            scanned.lines.insert(line);
        ++line;
    }
    scanned.end = first + result.end.value;
    scanned.endOffset = scanned.endOffset + bytes;
    scanned.tooCostly += result.tooCostly;
}

/// A last line that had no end yet is scanned again.
void takeBackLastLine(LinesFound& scanned, const LineReader& reader)
{
    char last = '\n';
    if (scanned.endOffset.value == 0 || reader.source()->read(scanned.endOffset - 1, {&last, 1}) == 0 || last == '\n')
        return;
    const auto takeBack = [&scanned](const RawLine& line) {
        scanned.lines.erase(LineRange::of(line.number));
        scanned.bounds = scanned.boundsBeforeLast;
        scanned.end = line.number;
        scanned.endOffset = line.offset;
        return false;
    };
    reader.forEach(LineRange::of(scanned.end - 1), takeBack, 0);
}

void scan(LinesFound& scanned, const LineReader& reader, const BlockTest& test, ScanOptions options,
          const ScanProgress& progress)
{
    if (scanned.covers(reader))
        return;
    takeBackLastLine(scanned, reader);

    std::stop_source halt;
    const std::stop_token cancelled = std::exchange(options.stop, halt.get_token());
    const std::stop_callback forward(cancelled, [&halt] { halt.request_stop(); });
    const auto worker = [&, test](std::string_view block) -> std::function<void()> {
        return [&, result = test(block, options.stop), bytes = std::ssize(block)] {
            // The test may have been stopped part-way through the block.
            if (halt.stop_requested())
                return;
            append(scanned, result, bytes);
            if (scanned.gaveUp())
                halt.request_stop();
            if (progress)
                progress();
        };
    };
    scanned.metOverlongLine = !scanBlocks(*reader.source(), scanned.endOffset, reader.index()->size(), worker, options);
    // A file that has shrunk has no more to give.
    if (!halt.stop_requested() && !scanned.gaveUp())
        scanned.endOffset = reader.index()->size();
}

/// A line of the file passes if any of the lines that it holds does.
std::optional<bool> verdictOn(std::span<const LogLine> parts, const HeaderTest& test)
{
    std::optional<bool> verdict;
    for (const LogLine& part : parts) {
        if (const auto own = test(part))
            verdict = *own || verdict.value_or(false);
    }
    return verdict;
}

/// Decodes only the lines whose start does not tell.
class Outliner
{
public:
    explicit Outliner(const LineDecoder& decoder)
        : m_decoder(decoder)
    {
    }

    LineOutline outlineOf(std::string_view line)
    {
        if (!m_style.wrappedInJson && line.starts_with("{\""))
            return {.kind = LineOutline::Kind::Header};
        if (m_style.wrappedInJson) {
            const LogLine& first = m_decoder.decodeAlone(line).front();
            return {.kind = LineOutline::kindOf(first.hasHeader(), first.level, first.body, m_style),
                    .stream = hashOf(first.stream)};
        }
        if (line.find('\x1b') != std::string_view::npos)
            line = cleanedLine(line, m_cleaned);
        const DecodedStart& start = m_decoder.starts().startOf(line);
        const std::string_view body = line.substr(start.bodyBegin);
        const Level level = m_decoder.levelOf(line, start);
        const bool hasHeader = start.bodyBegin > start.textBegin || level != Level::None || mayBeJsonLine(body);
        return {LineOutline::kindOf(hasHeader, level, body, m_style), start.isPiece, start.stream};
    }

private:
    LineDecoder m_decoder;
    LogStyle m_style = m_decoder.style();
    std::string m_cleaned;
};

} // namespace

bool LinesFound::gaveUp() const
{
    return metOverlongLine || tooCostly >= BlockMatcher::MaxTooCostly;
}

bool LinesFound::covers(const LineReader& reader) const
{
    return gaveUp() || reader.lineCount() == 0 || endOffset >= reader.index()->size();
}

int LinesFound::percentOf(const LineReader& reader) const
{
    return covers(reader) ? 100 : static_cast<int>(endOffset.value * 100 / reader.index()->size().value);
}

QString LinesFound::problem() const
{
    if (metOverlongLine)
        return Text::tr("The search ended at a line that is longer than 1 GiB");
    if (gaveUp())
        return Text::tr("The search ended early: this pattern takes too long. Avoid nested repeats such as (a+)+");
    if (tooCostly == 1)
        return Text::tr("One line was skipped: this pattern takes too long on it");
    return tooCostly > 0 ? Text::tr("%1 lines were skipped: this pattern takes too long on them").arg(tooCostly)
                         : QString();
}

std::shared_ptr<const BlockMatcher> blockMatcherFor(const LineMatcher& matcher, const std::stop_token& stop)
{
    struct Delivery
    {
        std::mutex mutex;
        std::condition_variable_any arrived;
        std::shared_ptr<const BlockMatcher> matcher;
    };
    const auto delivery = std::make_shared<Delivery>();
    QThreadPool::globalInstance()->start([delivery, matcher, stop] {
        auto made = stop.stop_requested() ? nullptr : std::make_shared<const BlockMatcher>(matcher);
        const std::scoped_lock lock(delivery->mutex);
        delivery->matcher = std::move(made);
        delivery->arrived.notify_all();
    });
    std::unique_lock lock(delivery->mutex);
    delivery->arrived.wait(lock, stop, [&delivery] { return delivery->matcher != nullptr; });
    return delivery->matcher;
}

void scanText(LinesFound& scanned, const LineReader& reader, const BlockMatcher& matcher, const ScanOptions& options,
              const ScanProgress& progress)
{
    const auto test = [&matcher](std::string_view block, const std::stop_token& stop) {
        const BlockMatcher::Found found = matcher.match(block, stop);
        BlockResult result;
        result.tooCostly = found.tooCostly;
        auto next = found.starts.begin();
        for (std::size_t start = 0; start < block.size(); start = lineFrom(block, start).end + 1) {
            const bool matches = next != found.starts.end() && *next == start;
            next += matches ? 1 : 0;
            result.addLine(matches);
        }
        return result;
    };
    scan(scanned, reader, test, options, progress);
}

void scanFurtherLines(LinesFound& scanned, const LineReader& reader, const LineDecoder& decoder,
                      const ScanOptions& options, const ScanProgress& progress)
{
    const auto outlineBlock = [outliner = Outliner(decoder)](std::string_view block,
                                                             const std::stop_token& /*stop*/) mutable {
        BlockResult result;
        for (ByteSpan line = lineFrom(block, 0); line.begin < block.size(); line = lineFrom(block, line.end + 1))
            result.outlines.push_back(outliner.outlineOf(textOfLine(block, line).substr(0, LineReader::ParsedBytes)));
        result.end = {std::ssize(result.outlines)};
        return result;
    };
    scan(scanned, reader, outlineBlock, options, progress);
}

void scanHeaders(LinesFound& scanned, const LineReader& reader, const LineDecoder& decoder, const HeaderTest& test,
                 const ScanOptions& options, const ScanProgress& progress)
{
    const auto testBlock = [&test, own = decoder](std::string_view block, const std::stop_token& stop) mutable {
        BlockResult result;
        std::optional<bool> verdict;
        for (ByteSpan line = lineFrom(block, 0); line.begin < block.size() && !stop.stop_requested();
             line = lineFrom(block, line.end + 1)) {
            const std::string_view text = textOfLine(block, line).substr(0, LineReader::ParsedBytes);
            auto stated = verdictOn(own.decode(result.end, text), test);
            // Each line stands alone, even in a hard-wrapped log, or the result would depend on where blocks end.
            if (own.joinsLines() && !stated)
                stated = verdictOn(own.flush(), test);
            if (stated)
                verdict = stated;
            result.inherited += verdict ? 0 : 1;
            result.addLine(verdict.value_or(false));
        }
        return result;
    };
    scan(scanned, reader, testBlock, options, progress);
}

} // namespace tracefold

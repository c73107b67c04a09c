// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/rulescanner.h"

#include "core/sourcemap.h"
#include "core/text.h"
#include "engine/model/comparison.h"
#include "engine/model/history.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QSet>

#include <set>

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(RuleScanner)
};

LineSet linesOfFiles(const SourceMap& map, const QStringList& names, QString (*nameOf)(const SourceFile&))
{
    const QSet<QString> wanted(names.begin(), names.end());
    std::vector<int> files;
    for (int file = 0; file < std::ssize(map.files()); ++file) {
        if (wanted.contains(nameOf(map.files()[file])))
            files.push_back(file);
    }
    return map.linesOf(files);
}

} // namespace

void RuleScanner::setSnapshot(const SnapshotPtr& snapshot, const ScanOptions& options)
{
    if (std::exchange(m_snapshot, snapshot)->generation != snapshot->generation) {
        m_memories.clear();
        m_furtherLines = {};
        m_untimedEnd = {};
    }
    for (Memory& memory : m_memories)
        memory.used = false;
    m_options = options;
    m_clock.reset();
    m_clockRead = false;
}

RuleScanner::Outcome RuleScanner::advance(const LineTest& test, std::chrono::milliseconds slice)
{
    m_slice = slice;
    m_outcome.lines = std::visit([this](const auto& own) { return this->find(own); }, test);
    return std::exchange(m_outcome, {});
}

RuleScanner::Outcome RuleScanner::advanceFurtherLines(std::chrono::milliseconds slice)
{
    if (!m_snapshot->decoder)
        return {};
    m_slice = slice;
    m_outcome.lines = forOneSlice(m_furtherLines, [this](const ScanOptions& options, const ScanProgress& progress) {
        scanFurtherLines(m_furtherLines, m_snapshot->reader, *m_snapshot->decoder, options, progress);
    });
    return std::exchange(m_outcome, {});
}

void RuleScanner::forgetUnused()
{
    std::erase_if(m_memories, [](const Memory& memory) { return !memory.used; });
}

RuleScanner RuleScanner::startingAt(LineNumber line) const
{
    RuleScanner scanner = *this;
    const auto startThere = [&scanner](const RawLine& raw) {
        scanner.m_start.end = raw.number;
        scanner.m_start.endOffset = raw.offset;
        return false;
    };
    m_snapshot->reader.forEach(LineRange::of(line), startThere, 0);
    for (Memory& memory : scanner.m_memories) {
        if (memory.scanned.end < line)
            memory.scanned = scanner.m_start;
    }
    if (scanner.m_furtherLines.end < line)
        scanner.m_furtherLines = scanner.m_start;
    return scanner;
}

LineSet RuleScanner::find(const Query& query)
{
    Memory& memory = memoryOf(query);
    if (!memory.matcher) {
        if (const auto compiled = LineMatcher::compile(query))
            memory.matcher = blockMatcherFor(*compiled, m_options.stop);
        else
            m_outcome.problem = compiled.error().message;
    }
    if (!memory.matcher)
        return {};
    return forOneSlice(memory.scanned, [&](const ScanOptions& options, const ScanProgress& progress) {
        scanText(memory.scanned, m_snapshot->reader, *memory.matcher, options, progress);
    });
}

LineSet RuleScanner::find(const LevelTest& test)
{
    LineSet lines;
    for (const Level level : test.levels) {
        if (level >= Level::Warning) {
            lines |= level == Level::Warning ? m_snapshot->analysis->warnings : m_snapshot->analysis->errors;
            continue;
        }
        // A traceback printed after an INFO line is no part of that record, nor is another rank's line.
        lines |= byHeader(memoryOf(LevelTest{{level}}), [level](const LogLine& line) {
            const bool continues = !line.hasHeader() && line.stream.empty() && indentOf(line.body) > 0;
            return continues ? std::nullopt : std::optional(line.level == level);
        });
    }
    return lines;
}

LineSet RuleScanner::find(const StreamTest& test)
{
    LineSet lines = ofStreams(test.streams);
    if (const auto& map = m_snapshot->source.map) {
        // A line that names no stream has its file's.
        LineSet unnamed
            = linesOfFiles(*map, test.streams, [](const SourceFile& file) { return toQString(file.stream); });
        if (!unnamed.empty())
            lines |= unnamed &= ofStreams({QString()});
    }
    return lines;
}

LineSet RuleScanner::find(const TimeTest& test)
{
    readClock();
    if (!m_clock) {
        m_outcome.problem = Text::tr("No line of this log has a time");
        return {};
    }
    const auto from = TypedTime::parse(test.from);
    const auto to = TypedTime::parse(test.to);
    const std::pair period(from ? m_clock->startOf(*from) : std::numeric_limits<std::int64_t>::min(),
                           to ? m_clock->endOf(*to) : std::numeric_limits<std::int64_t>::max());
    Memory& memory = memoryOf(test);
    if (std::exchange(memory.period, period) != period)
        memory.scanned = m_start;
    return byHeader(memory, [period](const LogLine& line) {
        return line.time ? std::optional(period.first <= *line.time && *line.time <= period.second) : std::nullopt;
    });
}

LineSet RuleScanner::find(const RangeTest& test) const
{
    LineSet lines;
    lines.insert(LineRange{test.lines.begin, std::min(test.lines.end, m_snapshot->reader.all().end)});
    return lines;
}

LineSet RuleScanner::find(const SourceTest& test)
{
    if (const auto& map = m_snapshot->source.map)
        return linesOfFiles(*map, test.files, [](const SourceFile& file) { return file.name; });
    if (m_snapshot->complete)
        m_outcome.problem = Text::tr("A rule chooses among files, but this log is one file");
    return {};
}

LineSet RuleScanner::find(const NewLineTest& /*test*/)
{
    if (m_snapshot->comparison)
        return m_snapshot->comparison->onlyHere;
    if (m_snapshot->complete)
        m_outcome.problem = Text::tr("No line is new until this log is compared with a good run");
    return {};
}

LineSet RuleScanner::find(const ErrorTest& test)
{
    const Diagnosis& diagnosis = m_snapshot->analysis->diagnosis;
    for (const std::vector<Finding>* list : {&diagnosis.failures, &diagnosis.survived}) {
        const auto found = std::ranges::find(*list, test.fingerprint, &Finding::fingerprint);
        if (found != list->end() && found->history)
            return found->history->lines.toSet();
    }
    if (m_snapshot->complete)
        m_outcome.problem = Text::tr("“%1” is not among this log's errors").arg(test.message);
    return {};
}

LineSet RuleScanner::find(const RecordTest& test)
{
    if (!m_snapshot->decoder)
        return {};
    Memory& memory = memoryOf(test);
    if (!memory.records || memory.records->decoder() != m_snapshot->decoder) {
        const Result<RecordQuery> query = RecordQuery::parse(test.query);
        if (!query) {
            m_outcome.problem = query.error().message;
            return {};
        }
        memory.records.emplace(*query, m_snapshot->decoder);
    }
    RecordFinder& finder = *memory.records;
    if (finder.query().readsTime())
        readClock();
    if (m_clock)
        finder.setClock(*m_clock);
    return forOneSlice(memory.scanned, [&](const ScanOptions& options, const ScanProgress& progress) {
        finder.advance(memory.scanned, *m_snapshot, options, progress);
        m_outcome.problem = finder.problem();
    });
}

void RuleScanner::readClock()
{
    if (std::exchange(m_clockRead, true))
        return;
    m_clock = LogClock::of(m_snapshot, m_options.stop, m_untimedEnd);
    // The last line may be unfinished.
    if (!m_clock && m_snapshot->decoder && !m_options.stop.stop_requested())
        m_untimedEnd = std::max(m_untimedEnd, m_snapshot->reader.all().end - 1);
}

RuleScanner::Memory& RuleScanner::memoryOf(const LineTest& test)
{
    const auto known = std::ranges::find(m_memories, test, &Memory::test);
    Memory& memory
        = known == m_memories.end() ? m_memories.emplace_back(Memory{.test = test, .scanned = m_start}) : *known;
    memory.used = true;
    return memory;
}

LineSet RuleScanner::ofStreams(const QStringList& streams)
{
    std::set<std::string, std::less<>> names;
    for (const QString& stream : streams)
        names.insert(stream.toStdString());
    return byHeader(memoryOf(StreamTest{streams}),
                    [&names](const LogLine& line) { return names.contains(line.stream); });
}

LineSet RuleScanner::byHeader(Memory& memory, const HeaderTest& test)
{
    if (!m_snapshot->decoder)
        return {};
    return forOneSlice(memory.scanned, [&](const ScanOptions& options, const ScanProgress& progress) {
        scanHeaders(memory.scanned, m_snapshot->reader, *m_snapshot->decoder, test, options, progress);
    });
}

LineSet RuleScanner::forOneSlice(const LinesFound& scanned, const Scan& scan)
{
    std::stop_source pause;
    const std::stop_callback forward(m_options.stop, [&pause] { pause.request_stop(); });
    ScanOptions options = m_options;
    options.stop = pause.get_token();
    scan(options, [&pause, deadline = QDeadlineTimer(m_slice)] {
        if (deadline.hasExpired())
            pause.request_stop();
    });

    if (!scanned.covers(m_snapshot->reader))
        m_outcome.pausedAt = std::min(scanned.end, m_outcome.pausedAt.value_or(scanned.end));
    if (m_outcome.problem.isEmpty())
        m_outcome.problem = scanned.problem();
    return scanned.lines;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/collector.h"

#include "analysis/folds/foldplan.h"
#include "analysis/folds/linelist.h"
#include "analysis/pipeline/knowledge.h"
#include "core/text.h"
#include "parsers/events/eventmatcher.h"

namespace tracefold {
namespace {

// Traces that overlap without end must not hold lines back for ever.
constexpr std::size_t MaxUndecided = 100'000;

/// A logger that puts its header on every line of a trace has not reported that many errors; and what a frame quotes
/// is no error, whatever it says.
void unmarkFrames(LineSet& marks, const Trace& trace)
{
    std::int64_t lines = 0;
    std::int64_t marked = 0;
    for (const LineRange range : trace.lines) {
        lines += range.size();
        marked += marks.countIn(range);
    }
    if (lines < 2 || marked == 0)
        return;
    const LineRange extent = trace.extent();
    const bool onEveryLine = marked > 1 && 2 * marked > lines;
    const bool onMessage = marks.contains(trace.messageLine);
    if (onEveryLine) {
        for (const LineRange range : trace.lines)
            marks.erase(range);
    } else if (marked > (marks.contains(extent.begin) ? 1 : 0)) {
        for (const Frame& frame : trace.frames) {
            LineList own;
            appendLines(own, trace.lines, {std::max(frame.lines.begin, extent.begin + 1), frame.lines.end});
            for (const LineRange range : own)
                marks.erase(range);
        }
    }
    if (onMessage)
        marks.insert(trace.messageLine);
}

} // namespace

Collector::Collector(const Knowledge& knowledge, const LineDecoder& decoder, std::optional<IssuePage> page,
                     const AnalysisOptions& options)
    : m_knowledge(knowledge)
    , m_decoder(decoder)
    , m_page(std::move(page))
    , m_findsRuns(options.similarLines)
{
    if (!m_page)
        return;
    for (const auto* ranges : {&m_page->prose, &m_page->furniture}) {
        for (const LineRange range : *ranges)
            m_written.insert(range);
    }
}

void Collector::take(ScannedLines& scanned)
{
    m_longLines += scanned.longLines;
    if (m_decoder.joinsLines()) {
        for (const ScannedLine& line : scanned.lines) {
            takeUnwrapped(m_decoder.decode(m_next, line.raw));
            ++m_next;
        }
        return;
    }
    for (const std::string& stream : scanned.newStreams)
        addStream(stream);
    auto event = scanned.events.begin();
    for (std::size_t at = 0; at < scanned.lines.size(); ++at) {
        for (; event != scanned.events.end() && event->line.value == static_cast<std::int64_t>(at); ++event) {
            event->line = m_next + event->line.value;
            addEvent(std::move(*event));
        }
        takeLine(scanned.lines, at);
    }
    keepLookBehind(scanned.lines);
    m_next = m_next + std::ssize(scanned.lines);
}

void Collector::takeLine(std::span<const ScannedLine> lines, std::size_t at)
{
    const ScannedLine& line = lines[at];
    const LineNumber number = m_next + static_cast<std::int64_t>(at);
    if (line.level >= Level::Warning)
        mark(number, line.level);
    if (line.mayStartTrace || m_traceIsOpen) {
        for (LineNumber due = std::max(m_assembledUpTo, number - TraceAssembler::LookBehind); due <= number; ++due)
            assemble(due, due < m_next ? std::string_view(m_lookBehind.end()[due - m_next]) : lines[due - m_next].raw);
        m_assembledUpTo = number + 1;
    }
    if (m_findsRuns)
        addToRuns({number, line.likeness, line.level});
}

/// For a hard-wrapped log this does the scanner's work too.
void Collector::takeUnwrapped(std::span<const LogLine> lines)
{
    for (const LogLine& line : lines) {
        addStream(line.stream);
        Level level = line.level;
        if (auto event = m_knowledge.events->match(line)) {
            level = std::max(level, event->severity);
            addEvent(std::move(*event));
        }
        mark(line.number, level);
        m_assembler.feed(line, m_finished);
        takeFinishedChains();
        if (m_findsRuns && line.span == 1 && &line == &lines.back())
            addToRuns({line.number, likenessOf(line.body), level});
    }
}

void Collector::keepLookBehind(std::span<const ScannedLine> lines)
{
    constexpr auto Needed = static_cast<std::size_t>(TraceAssembler::LookBehind);
    for (const ScannedLine& line : lines.last(std::min(lines.size(), Needed))) {
        // Reusing the oldest string spares an allocation.
        std::string kept;
        if (m_lookBehind.size() == Needed) {
            kept = std::move(m_lookBehind.front());
            m_lookBehind.pop_front();
        }
        m_lookBehind.push_back(std::move(kept.assign(line.raw)));
    }
}

void Collector::mark(LineNumber line, Level level)
{
    if (level >= Level::Warning && !m_written.contains(line))
        (level == Level::Warning ? m_warnings : m_errors).insert(line);
}

void Collector::addEvent(Event event)
{
    if (!m_written.contains(event.line))
        m_diagnoser.add(std::move(event));
}

void Collector::addStream(std::string_view stream)
{
    if (stream.empty() || m_knownStreams.size() > LineScanner::MaxStreams || m_knownStreams.contains(stream))
        return;
    m_knownStreams.emplace(stream);
    if (m_knownStreams.size() <= LineScanner::MaxStreams)
        m_streams.append(toQString(stream));
}

void Collector::assemble(LineNumber number, std::string_view raw)
{
    for (const LogLine& line : m_decoder.decode(number, raw))
        m_assembler.feed(line, m_finished);
    takeFinishedChains();
}

void Collector::takeFinishedChains()
{
    m_traceIsOpen = !m_assembler.idle();
    for (TraceChain& finished : m_finished) {
        m_frameMemo.classify(*m_knowledge.frameRules, finished);
        markTraces(finished);
        m_traceFolder.add(finished);
        auto chain = std::make_shared<const TraceChain>(std::move(finished));
        m_diagnoser.add(chain);
        m_chains.add(std::move(chain));
    }
    m_finished.clear();
}

void Collector::markTraces(const TraceChain& chain)
{
    for (const Trace& trace : chain.traces) {
        for (const LineRange range : trace.lines)
            m_traceLines.insert(range);
        unmarkFrames(m_errors, trace);
        unmarkFrames(m_warnings, trace);
    }
    for (const Trace& trace : chain.traces) {
        if (trace.link != TraceLink::Detail && chain.disposition != Disposition::Dump)
            m_errors.insert(trace.messageLine);
    }
}

void Collector::addToRuns(const Undecided& line)
{
    if (m_undecided.empty() && !m_traceIsOpen && m_assembledUpTo <= line.number && !m_page) {
        m_runs.add(line.number, line.likeness + static_cast<Likeness>(line.level), line.level >= Level::Warning);
        return;
    }
    m_undecided.push_back(line);
    if (!m_traceIsOpen || m_undecided.size() >= MaxUndecided)
        settleRuns();
}

void Collector::settleRuns()
{
    for (const Undecided& line : m_undecided) {
        // A trace of one line, as in a JSON record, repeats like any other line.
        const bool inLongTrace = m_traceLines.contains(line.number)
            && (m_traceLines.contains(line.number - 1) || m_traceLines.contains(line.number + 1));
        if (!inLongTrace && !m_written.contains(line.number))
            m_runs.add(line.number, line.likeness + static_cast<Likeness>(line.level), line.level >= Level::Warning);
    }
    m_undecided.clear();
}

Analysis Collector::finish(const LineReader& reader, const LineDecoder& decoder, std::optional<LineNumber> chosenCause,
                           const Baseline* baseline) &&
{
    takeUnwrapped(m_decoder.flush());
    m_assembler.finish(m_finished);
    takeFinishedChains();
    settleRuns();

    Analysis analysis;
    analysis.page = std::move(m_page);
    analysis.chains = m_chains.chains();
    analysis.streams = m_streams;
    analysis.diagnosis = m_diagnoser.diagnose({.reader = reader,
                                               .decoder = decoder,
                                               .traceLines = m_traceLines,
                                               .page = analysis.page ? &*analysis.page : nullptr,
                                               .chosenCause = chosenCause,
                                               .events = m_knowledge.events.get(),
                                               .baseline = baseline});
    analysis.errors = std::move(m_errors);
    for (const Finding& failure : analysis.diagnosis.failures)
        analysis.errors.insert(failure.line);
    analysis.warnings = std::move(m_warnings);
    analysis.warnings -= analysis.errors;
    addNotices(analysis);
    planFolds(analysis, std::move(m_traceFolder).finish(), std::move(m_runs).finish());
    return analysis;
}

void Collector::addNotices(Analysis& analysis) const
{
    QStringList& notices = analysis.notices;
    if (m_chains.dropped() > 0) {
        notices << tr("All %L1 traces were analysed, but only the earliest and the latest are listed.")
                       .arg(m_chains.dropped() + std::ssize(analysis.chains));
    }
    if (m_knownStreams.size() > LineScanner::MaxStreams)
        notices << tr("Only the first %L1 streams are listed.").arg(LineScanner::MaxStreams);
    if (std::ranges::any_of(analysis.chains,
                            [](const auto& chain) { return std::ranges::any_of(chain->traces, &Trace::truncated); }))
        notices << tr("A trace is too long to be read in full.");
    analysis.truncated = !notices.isEmpty() || analysis.diagnosis.truncated;

    if (m_traceFolder.full())
        notices << tr("There are too many different traces to fold them all.");
    if (m_runs.thinned())
        notices << tr("There are so many runs of similar lines that only the longer ones are folded.");
    if (m_longLines > 0) {
        const QString lines = m_longLines == 1 ? tr("One line is") : tr("%L1 lines are").arg(m_longLines);
        notices << tr("%1 longer than the %2 KiB that are analysed. Search sees all of it.")
                       .arg(lines)
                       .arg(LineReader::ParsedBytes >> 10);
    }
}

} // namespace tracefold

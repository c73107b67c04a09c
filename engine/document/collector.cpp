// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/collector.h"

#include "core/linelist.h"
#include "core/sourcemap.h"
#include "core/text.h"
#include "engine/compare/baseline.h"
#include "engine/diagnosis/job/jobdiagnosis.h"
#include "engine/document/knowledgebase.h"
#include "engine/folds/foldplan.h"
#include "parsers/events/eventmatcher.h"

#include <QScopedValueRollback>

namespace tracefold {
namespace {

// Traces that overlap without end must not hold lines back for ever.
constexpr std::size_t MaxUndecided = 100'000;

/// A logger that puts its header on every line of a trace has not reported that many errors; and what a frame quotes
/// is no error, whatever it says.
void unmarkFrames(LineSet& marks, const Trace& trace, const std::function<const std::vector<Frame>&()>& frames)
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
    } else if (marked
               > (marks.contains(extent.begin) ? 1 : 0) + (onMessage && trace.messageLine != extent.begin ? 1 : 0)) {
        for (const Frame& frame : frames()) {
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
    , m_page(std::move(page))
    , m_findsRuns(options.similarLines)
    , m_scorer(options.scorer)
    , m_traceReader(knowledge, decoder)
    , m_errorKinds(decoder)
{
    if (!m_page)
        return;
    for (const auto* ranges : {&m_page->prose, &m_page->furniture}) {
        for (const LineRange range : *ranges)
            m_written.insert(range);
    }
}

void Collector::setSourceMap(std::shared_ptr<const SourceMap> map)
{
    m_traceFolder.setMerged(map != nullptr);
    m_traceReader.setSourceMap(map);
    m_map = std::move(map);
}

void Collector::take(ScannedLines& scanned, std::optional<TraceDraft> draft)
{
    m_longLines += scanned.longLines;
    m_mayHideFailure = m_mayHideFailure || scanned.mayHideFailure;
    for (const std::string& stream : scanned.newStreams)
        addStream(stream);
    takeLines(scanned, m_traceReader.read(m_next, scanned.lines, std::move(draft)));
    m_next = m_next + std::ssize(scanned.lines);
}

/// Lines, events and chains are taken in the order of the log, so that it does not matter where a block ends.
void Collector::takeLines(ScannedLines& scanned, ReadTraces traces)
{
    auto event = scanned.events.begin();
    auto chain = traces.chains.begin();
    auto open = traces.open.begin();
    LineNumber number = m_next;
    for (const ScannedLine& line : scanned.lines) {
        for (; event != scanned.events.end() && m_next + event->line.value == number; ++event) {
            event->line = number;
            addEvent(std::move(*event));
        }
        if (line.level >= Level::Warning)
            mark(number, line.level);
        for (; chain != traces.chains.end() && chain->endedAt == number; ++chain)
            addChain(*chain);
        if (m_findsRuns) {
            const bool nearTrace = m_traceIsOpen || line.mayStartTrace;
            if (open != traces.open.end() && open->end == number)
                ++open;
            m_traceIsOpen = open != traces.open.end() && open->begin <= number;
            // A fold would hide only one piece of a line that has several.
            if (const Undecided kind = undecided(number, line); line.span == 1)
                addToRuns(kind, nearTrace);
        }
        ++number;
    }
}

void Collector::mark(LineNumber line, Level level)
{
    if (level >= Level::Warning && !m_written.contains(line))
        (level == Level::Warning ? m_warnings : m_errors).insert(line);
}

void Collector::addEvent(Event event)
{
    if (m_written.contains(event.line))
        return;
    if (m_map && event.stream.empty())
        event.stream = m_map->streamOf(event.line);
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

void Collector::addChain(ReadChain& read)
{
    markTraces(*read.chain);
    m_traceFolder.add(*read.chain, std::move(read.templateHash));
    m_diagnoser.add(read.chain, std::move(read.evidenceKey));
    m_chains.add(std::move(read.chain));
}

void Collector::markTraces(const PackedChain& packed)
{
    const TraceChain& chain = packed.outline();
    for (std::size_t index = 0; index < chain.traces.size(); ++index) {
        const Trace& trace = chain.traces[index];
        for (const LineRange range : trace.lines)
            m_traceLines.insert(range);
        const auto frames = [&packed, index ]() -> const auto&
        {
            return packed.shared()->traces[index].frames;
        };
        unmarkFrames(m_errors, trace, frames);
        unmarkFrames(m_warnings, trace, frames);
    }
    for (const Trace& trace : chain.traces) {
        if (trace.link != TraceLink::Detail && chain.disposition != Disposition::Dump)
            m_errors.insert(trace.messageLine);
    }
}

Collector::Undecided Collector::undecided(LineNumber number, const ScannedLine& line)
{
    if (!line.failed)
        return {number, line.templateHash, line.level};
    if (line.level < Level::Warning)
        m_failedRequests.insert(number);
    return {number, m_errorKinds.kindOf(number, line.raw, line.templateHash), std::max(line.level, Level::Error)};
}

void Collector::addToRuns(const Undecided& line, bool nearTrace)
{
    if (m_undecided.empty() && !m_traceIsOpen && !nearTrace && !m_page) {
        m_runs.add(line.number, line.templateHash + static_cast<TemplateHash>(line.level),
                   line.level >= Level::Warning);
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
        const Level level = m_errors.contains(line.number) ? std::max(line.level, Level::Error) : line.level;
        if (!inLongTrace && !m_written.contains(line.number))
            m_runs.add(line.number, line.templateHash + static_cast<TemplateHash>(level), level >= Level::Warning);
    }
    m_undecided.clear();
}

Collector Collector::withoutTraceFolds()
{
    const QScopedValueRollback emptied(m_traceFolder, TraceFolder());
    return *this;
}

void Collector::endLog()
{
    for (ReadChain& chain : m_traceReader.finish())
        addChain(chain);
    settleRuns();
}

std::pair<LineSet, LineSet> Collector::marks(const Diagnosis& diagnosis) const
{
    LineSet errors = m_errors;
    for (std::size_t rank = 0; rank < diagnosis.failures.size(); ++rank) {
        // A line is no error for being offered in the place of one.
        if (rank == 0 || rank > diagnosis.alternatives())
            errors.insert(diagnosis.failures[rank].line);
    }
    LineSet warnings = m_warnings;
    warnings -= errors;
    return {std::move(errors), std::move(warnings)};
}

Analysis Collector::finish(const LineReader& reader, const LineDecoder& decoder, std::optional<LineNumber> chosenCause,
                           const Baseline* baseline, KeptPages* keptPages) &&
{
    Analysis analysis;
    analysis.page = std::move(m_page);
    analysis.chains = m_chains.chains();
    analysis.streams = m_streams;
    const DiagnosisContext context{.reader = reader,
                                   .decoder = decoder,
                                   .traceLines = m_traceLines,
                                   .page = analysis.page ? &*analysis.page : nullptr,
                                   .chosenCause = chosenCause,
                                   .events = m_knowledge.events.get(),
                                   .goodRun = baseline,
                                   .scorer = m_scorer,
                                   .keptPages = keptPages};
    diagnoseJob(analysis, m_diagnoser, context);
    std::tie(analysis.errors, analysis.warnings) = marks(analysis.diagnosis);
    addNotices(analysis);
    planFolds(analysis, std::move(m_traceFolder).finish(), std::move(m_runs).finish(), std::move(m_failedRequests));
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
                            [](const auto& chain) { return std::ranges::any_of(chain->traces, &Trace::truncated); })) {
        notices << tr("A trace was not read in full. The limits are %L1 frames, %L2 chained errors, %L3 lines of a "
                      "message, and %L4 KiB for a name or a line.")
                       .arg(Trace::MaxFrames)
                       .arg(TraceChain::MaxTraces)
                       .arg(Trace::MaxMessageLines)
                       .arg(TraceAssembler::MaxTextBytes >> 10);
    }
    if (analysis.diagnosis.truncated)
        notices << tr(
            "There are more distinct errors or steps than are listed; the earliest and the latest were kept.");
    analysis.truncated = !notices.isEmpty();

    if (m_traceFolder.full())
        notices << tr("There are too many different traces to fold them all.");
    if (m_runs.thinned())
        notices << tr("There are so many runs of similar lines that only the longer ones are folded.");
    if (m_longLines > 0) {
        const QString notice = m_longLines == 1
            ? tr("One line is longer than the %1 KiB that are analysed. Search sees all of it.")
            : tr("%L1 lines are longer than the %2 KiB that are analysed. Search sees all of them.").arg(m_longLines);
        notices << notice.arg(LineReader::ParsedBytes >> 10);
        if (m_mayHideFailure)
            analysis.unread = notices.last();
    }
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/analyse.h"

#include "analysis/diagnosis/diagnoser.h"
#include "analysis/explain/observations.h"
#include "analysis/issues/issuefinder.h"
#include "analysis/pipeline/knowledge.h"
#include "core/lineindex.h"
#include "parsers/events/eventmatcher.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/traces/framerules.h"
#include "parsers/traces/traceassembler.h"

namespace tracefold {
namespace {

constexpr std::size_t ExplainedFailures = 10;

std::string readBytes(const LogSource& source, ByteOffset from, std::size_t count)
{
    std::string bytes(std::min<std::size_t>(count, source.size() - from), '\0');
    bytes.resize(source.read(from, bytes));
    return bytes;
}

LineReader indexAll(const std::shared_ptr<LogSource>& source, const std::stop_token& stop)
{
    while (source->pending() && !stop.stop_requested())
        source->refresh();
    auto index = std::make_shared<LineIndex>();
    while (!stop.stop_requested()) {
        const std::string bytes = readBytes(*source, index->size(), LineDecoder::HeadBytes);
        if (bytes.empty())
            break;
        index->append(bytes);
    }
    return {source, std::move(index)};
}

LineSet writtenLines(const std::optional<IssuePage>& page)
{
    LineSet lines;
    if (page) {
        for (const LineRange range : page->prose)
            lines.insert(range);
        for (const LineRange range : page->furniture)
            lines.insert(range);
    }
    return lines;
}

void explain(Analysis& analysis, const Knowledge& knowledge, const LineReader& reader)
{
    analysis.environment = readEnvironment(reader, analysis.chains);
    std::size_t explained = 0;
    for (Finding& failure : analysis.diagnosis.failures) {
        analysis.errors.insert(failure.line);
        if (++explained > ExplainedFailures)
            continue;
        failure.observations = observe(failure, reader);
        failure.knownIssues = findKnownIssues(*knowledge.issues, failure, analysis.environment);
    }
}

} // namespace

SnapshotPtr analyse(const std::shared_ptr<LogSource>& source, KnowledgeBase& knowledge, const AnalysisOptions& options,
                    const std::stop_token& stop)
{
    const auto rules = knowledge.current();
    auto snapshot = std::make_shared<Snapshot>();
    auto analysis = std::make_shared<Analysis>();
    snapshot->reader = indexAll(source, stop);
    snapshot->source = source->info();
    snapshot->decoder = std::make_shared<LineDecoder>(rules->formats, readBytes(*source, {}, LineDecoder::HeadBytes));
    if (source->size().value <= static_cast<std::int64_t>(MaxIssuePageBytes))
        analysis->page = readIssuePage(readBytes(*source, {}, MaxIssuePageBytes));
    const LineSet written = writtenLines(analysis->page);

    LineDecoder decoder = *snapshot->decoder;
    TraceAssembler assembler;
    Diagnoser diagnoser;
    LineSet traceLines;
    std::vector<TraceChain> finished;
    const auto takeChains = [&] {
        for (TraceChain& chain : finished) {
            classifyFrames(*rules->frameRules, chain);
            for (const Trace& trace : chain.traces) {
                for (const LineRange range : trace.lines) {
                    traceLines.insert(range);
                    analysis->errors.erase({range.begin + 1, range.end});
                }
                if (trace.link != TraceLink::Detail && chain.disposition != Disposition::Dump)
                    analysis->errors.insert(trace.messageLine);
            }
            diagnoser.add(analysis->chains.emplace_back(std::make_shared<const TraceChain>(std::move(chain))));
        }
        finished.clear();
    };
    const auto takeLines = [&](std::span<const LogLine> lines) {
        for (const LogLine& line : lines) {
            if (!line.stream.empty() && !analysis->streams.contains(QString::fromUtf8(line.stream)))
                analysis->streams.append(QString::fromUtf8(line.stream));
            if (!written.contains(line.number)) {
                auto event = rules->events->match(line);
                const Level level = std::max(line.level, event ? event->severity : Level::None);
                if (level >= Level::Warning)
                    (level == Level::Warning ? analysis->warnings : analysis->errors).insert(line.number);
                if (event)
                    diagnoser.add(std::move(*event));
            }
            assembler.feed(line, finished);
            takeChains();
        }
    };
    snapshot->reader.forEach(snapshot->reader.all(), [&](const RawLine& raw) {
        takeLines(decoder.decode(raw.number, raw.text));
        return !stop.stop_requested();
    });
    takeLines(decoder.flush());
    assembler.finish(finished);
    takeChains();
    std::ranges::sort(analysis->chains, {}, [](const auto& chain) { return chain->extent().begin; });

    analysis->diagnosis
        = diagnoser.diagnose({snapshot->reader, *snapshot->decoder, traceLines,
                              analysis->page ? &*analysis->page : nullptr, options.chosenCause, rules->events.get()});
    explain(*analysis, *rules, snapshot->reader);
    analysis->warnings -= analysis->errors;
    analysis->notices = rules->problems;
    analysis->truncated = analysis->diagnosis.truncated;
    snapshot->analysis = std::move(analysis);
    snapshot->complete = !stop.stop_requested();
    snapshot->progress = 1;
    return snapshot;
}

} // namespace tracefold

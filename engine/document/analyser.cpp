// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/analyser.h"

#include "core/blockscan.h"
#include "core/costlypatterns.h"
#include "core/lineindex.h"
#include "engine/diagnosis/surroundings.h"
#include "engine/document/collector.h"
#include "engine/document/knowledgebase.h"
#include "engine/explain/environment.h"
#include "engine/explain/observations.h"
#include "engine/explain/statement.h"
#include "engine/issues/issuefinder.h"
#include "engine/scan/joiningstage.h"

namespace tracefold {
namespace {

constexpr std::size_t ExplainedFailures = 10;

/// A block, cut at its first and last newline.
struct BlockParts
{
    /// The end of a line that began earlier, with its newline. Empty if the block has none.
    std::string_view ending;
    std::string_view wholeLines;
    std::string_view beginning;

    explicit BlockParts(std::string_view bytes)
        : ending(bytes.substr(0, bytes.find('\n') + 1))
        , beginning(ending.empty() ? bytes : bytes.substr(bytes.rfind('\n') + 1))
    {
        wholeLines = bytes.substr(ending.size(), bytes.size() - ending.size() - beginning.size());
    }
};

LineScanOptions scanOptionsOf(const AnalysisOptions& options)
{
    return {.prefilter = options.prefilter, .similarLines = options.similarLines};
}

/// What one thread works with.
struct Worker
{
    LineScanner scanner;
    TraceReader traceReader;

    Worker(const Knowledge& knowledge, const LineDecoder& decoder, ShapeMemo& memo, const AnalysisOptions& options)
        : scanner(knowledge, decoder, memo, scanOptionsOf(options))
        , traceReader(knowledge, decoder)
    {
    }
};

/// A block's whole lines, read as if the log began with them.
struct alignas(64) PreparedBlock
{
    JoiningStage joining;
    ScannedLines scanned;
    std::optional<TraceDraft> draft;
};

/// A line that crosses from one block to the next. Of a huge one only the two ends are kept, since parsers see no more.
class UnfinishedLine
{
public:
    [[nodiscard]] bool empty() const { return m_text.empty(); }

    void extend(std::string_view more)
    {
        constexpr std::size_t Kept = MaxRecordBytes / 2 + 2;
        m_text.append(more);
        if (m_text.size() <= 2 * Kept)
            return;
        const std::size_t dropped = m_text.size() - 2 * Kept;
        m_mayHideFailure = m_mayHideFailure
            || hasWordOfFailure(std::string_view(m_text).substr(Kept - LongestWordOfFailure,
                                                                dropped + 2 * LongestWordOfFailure));
        m_text.erase(Kept, dropped);
    }

    /// Gives the line to \a scan, and starts afresh. \a ending has its newline.
    [[nodiscard]] ScannedLines finish(std::string_view ending,
                                      const std::function<void(std::string_view, ScannedLines&)>& scan)
    {
        extend(ending);
        std::swap(m_finished, m_text);
        m_text.clear();
        ScannedLines scanned;
        scan(m_finished, scanned);
        scanned.mayHideFailure = std::exchange(m_mayHideFailure, false) || scanned.mayHideFailure;
        return scanned;
    }

private:
    std::string m_text;
    std::string m_finished;
    bool m_mayHideFailure = false;
};

void explain(Analysis& analysis, const Knowledge& knowledge, const LineReader& reader, const LineDecoder& decoder)
{
    analysis.environment = readEnvironment(reader, analysis.chains);
    std::vector<Finding>& failures = analysis.diagnosis.failures;
    for (Finding& failure : std::span(failures).first(std::min(failures.size(), ExplainedFailures)))
        failure.observations = observe(failure, reader);
    addKnownIssues(analysis, *knowledge.issues, reader, decoder);
    for (std::vector<Finding>* list : {&failures, &analysis.diagnosis.survived}) {
        for (Finding& finding : *list) {
            finding.details = tellingDetails(finding);
            quoteTypedCode(finding, reader);
        }
    }
}

} // namespace

/// One reading from the first byte on.
struct Analyser::Pass
{
    Pass(const Knowledge& knowledge, std::shared_ptr<const LineDecoder> fresh, std::optional<IssuePage> page,
         const AnalysisOptions& options)
        : decoder(std::move(fresh))
        , joining(*decoder)
        , collector(knowledge, *decoder, std::move(page), options)
        , seamScanner(knowledge, *decoder, memo, scanOptionsOf(options))
    {
        if (options.threads > 0)
            scan.threads = options.threads;
        scan.prepare = std::bind_front(&Pass::prepare, this);
        scan.commit = std::bind_front(&Pass::commit, this);
        for (int thread = 0; thread < scan.threads; ++thread)
            workers.emplace_back(knowledge, *decoder, memo, options);
        places.resize(static_cast<std::size_t>(scan.places()), {JoiningStage(*decoder)});
    }

    /// Returns false if the source ended early.
    bool readUpTo(const LogSource& source, ByteOffset end, const std::stop_token& stop)
    {
        map = source.info().map;
        memo.makeRoomFor(source.size().value);
        collector.setSourceMap(map);
        for (Worker& worker : workers)
            worker.traceReader.setSourceMap(map);
        firstLine = collector.nextLine() + joining.heldLines();
        return scan.run(source, index, end, stop);
    }

    [[nodiscard]] bool holdsLinesBack() const { return !unfinishedLine.empty() || joining.heldLines() > 0; }

    void prepare(int thread, int place, std::string_view bytes, std::int64_t newlinesBefore)
    {
        PreparedBlock& block = places[place];
        // The block's first newline ends a line that is not among the scanned ones.
        const LineNumber first = firstLine + newlinesBefore + 1;
        block.joining.scan(BlockParts(bytes).wholeLines, first, map.get(), workers[thread].scanner, block.scanned);
        // One thread would only do part of the work twice.
        if (scan.threads > 1)
            block.draft = workers[thread].traceReader.draft(first, block.scanned.lines);
    }

    void commit(int place, std::string_view bytes)
    {
        const BlockParts parts(bytes);
        if (!parts.ending.empty()) {
            const auto scanInOrder = [this](std::string_view text, ScannedLines& scanned) {
                joining.scan(text, collector.nextLine() + joining.heldLines(), map.get(), seamScanner, scanned);
            };
            ScannedLines line = unfinishedLine.finish(parts.ending, scanInOrder);
            collector.take(line, {});

            PreparedBlock& block = places[place];
            if (joining.heldLines() == 0) {
                joining.swapHeldLines(block.joining);
            } else {
                block = {JoiningStage(*decoder)};
                scanInOrder(parts.wholeLines, block.scanned);
            }
            collector.take(block.scanned, std::exchange(block.draft, {}));
        }
        unfinishedLine.extend(parts.beginning);
    }

    CostlyPatterns costlyPatterns;
    std::shared_ptr<const SourceMap> map;
    std::shared_ptr<const LineDecoder> decoder;
    JoiningStage joining;
    LineIndex index;
    Collector collector;
    ShapeMemo memo;
    BlockScan scan;
    std::deque<Worker> workers;
    std::vector<PreparedBlock> places;
    /// The line at which the present run of the scan began.
    LineNumber firstLine;
    /// For the lines that cross from one block to the next.
    LineScanner seamScanner;
    UnfinishedLine unfinishedLine;
    KeptPages keptPages;
};

Analyser::Analyser(std::shared_ptr<const LogSource> source, std::shared_ptr<const Knowledge> knowledge,
                   const AnalysisOptions& options)
    : m_source(std::move(source))
    , m_knowledge(std::move(knowledge))
    , m_options(options)
{
}

Analyser::~Analyser() = default;

/// The decoder depends on the start of the log, and a page is known only as a whole. So while a log is small, growth
/// can change what its earlier lines mean.
void Analyser::restartIfStartChanged()
{
    const auto before = static_cast<std::size_t>(std::exchange(m_size, m_source->size()).value);
    const auto now = static_cast<std::size_t>(m_size.value);
    m_hasGrown = m_hasGrown || (m_pass && now > before);
    if (m_pass && (now == before || before > MaxIssuePageBytes))
        return;
    auto page = now <= MaxIssuePageBytes ? readIssuePage(startOf(*m_source, now)) : std::nullopt;
    const bool readsPage = page || (m_pass && m_pass->collector.readsPage());
    if (m_pass && before >= LineDecoder::HeadBytes && !readsPage)
        return;
    auto decoder = decoderFor(*m_source, m_knowledge->formats, m_options.dateOrder);
    if (!m_pass || readsPage || !decoder->readsLike(*m_pass->decoder)) {
        m_pass = std::make_unique<Pass>(*m_knowledge, std::move(decoder), std::move(page), m_options);
        m_result.reset();
    }
}

void Analyser::advance(std::int64_t maxBytes, const std::stop_token& stop)
{
    if (m_endedEarly)
        return;
    restartIfStartChanged();
    m_endedEarly = !m_pass->readUpTo(*m_source, position() + std::min(maxBytes, m_size - position()), stop);
}

bool Analyser::caughtUp() const
{
    return m_pass && (m_endedEarly || position() >= m_source->size());
}

ByteOffset Analyser::position() const
{
    return m_pass ? m_pass->index.size() : ByteOffset();
}

double Analyser::progress() const
{
    return static_cast<double>(position().value)
        / static_cast<double>(std::max<std::int64_t>(m_source->size().value, 1));
}

LineReader Analyser::reader() const
{
    return {m_source, std::make_shared<const LineIndex>(m_pass->index)};
}

std::shared_ptr<const LineDecoder> Analyser::decoder() const
{
    return m_pass->decoder;
}

std::shared_ptr<const Analysis> Analyser::result(std::optional<LineNumber> chosenCause, const Baseline* baseline)
{
    // A log that has not grown since it was read keeps no pages.
    KeptPages* const keptPages = m_hasGrown ? &m_pass->keptPages : nullptr;
    m_result = resultOf(ended(m_pass->collector), chosenCause, baseline, keptPages);
    m_pass->keptPages.age();
    m_lastDiagnosed = {m_pass->index.lineCount() - 1};
    return m_result;
}

std::shared_ptr<const Analysis> Analyser::resultWithNewMarks()
{
    if (!m_result || m_result->page || m_endedEarly)
        return nullptr;
    std::optional<Collector> copy;
    if (m_pass->holdsLinesBack() || m_pass->collector.holdsLinesBack())
        copy.emplace(ended(m_pass->collector.withoutTraceFolds()));
    const Collector& collector = copy ? *copy : m_pass->collector;
    if (collector.latestNews() >= m_lastDiagnosed)
        return nullptr;
    auto [errors, warnings] = collector.marks(m_result->diagnosis);
    if (errors.count() != m_result->errors.count() || warnings.count() != m_result->warnings.count()) {
        auto marked = std::make_shared<Analysis>(*m_result);
        marked->errors = std::move(errors);
        marked->warnings = std::move(warnings);
        m_result = std::move(marked);
    }
    return m_result;
}

std::shared_ptr<const Analysis> Analyser::finish(std::optional<LineNumber> chosenCause, const Baseline* baseline)
{
    m_pass->workers.clear();
    m_pass->places.clear();
    m_pass->memo = {};
    return resultOf(ended(std::move(m_pass->collector)), chosenCause, baseline, nullptr);
}

Collector Analyser::ended(Collector collector) const
{
    if (m_pass->holdsLinesBack()) {
        LineScanner scanner(*m_knowledge, *m_pass->decoder, m_pass->memo, scanOptionsOf(m_options));
        JoiningStage joining = m_pass->joining;
        if (!m_pass->unfinishedLine.empty()) {
            UnfinishedLine unfinished = m_pass->unfinishedLine;
            ScannedLines line = unfinished.finish("\n", [&](std::string_view text, ScannedLines& scanned) {
                joining.scan(text, collector.nextLine() + joining.heldLines(), m_pass->map.get(), scanner, scanned);
            });
            collector.take(line, std::nullopt);
        }
        ScannedLines held;
        joining.finish(scanner, held);
        collector.take(held, std::nullopt);
    }
    collector.endLog();
    return collector;
}

std::shared_ptr<const Analysis> Analyser::resultOf(Collector collector, std::optional<LineNumber> chosenCause,
                                                   const Baseline* baseline, KeptPages* keptPages) const
{
    const LineReader lines = reader();
    auto analysis = std::make_shared<Analysis>(
        std::move(collector).finish(lines, *m_pass->decoder, chosenCause, baseline, keptPages));
    if (analysis->unread.isEmpty())
        analysis->unread = m_pass->costlyPatterns.notices().value(0);
    explain(*analysis, *m_knowledge, lines, *m_pass->decoder);
    if (m_endedEarly) {
        analysis->notices.prepend(tr("Only the first %L1 of %L2 bytes could be read: the file has shrunk, or the disk "
                                     "failed.")
                                      .arg(position().value)
                                      .arg(m_size.value));
        analysis->unread = analysis->notices.first();
    }
    if (const QString doubt = doubtAboutDates(*m_pass->decoder); !doubt.isEmpty())
        analysis->notices += doubt;
    analysis->notices += m_knowledge->problems + m_pass->costlyPatterns.notices();
    return analysis;
}

} // namespace tracefold

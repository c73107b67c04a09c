// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/logsession.h"

#include "core/blockscan.h"
#include "engine/document/knowledgebase.h"

namespace tracefold {
namespace {

constexpr std::int64_t FirstTextBytes = std::int64_t{1} << 20;
constexpr std::int64_t IndexStepBytes = std::int64_t{64} << 20;
constexpr std::int64_t AnalysisStepBytes = std::int64_t{8} << 20;
// Interim results get a tenth of the time.
constexpr int WorkPerInterimResult = 9;

} // namespace

LogSession::LogSession(std::shared_ptr<LogSource> source, KnowledgeBase& knowledge, int generation)
    : m_source(std::move(source))
    , m_knowledge(knowledge)
    , m_latest{.generation = generation}
{
}

bool LogSession::hasWork() const
{
    return !analysed() || !m_later->caughtUp(m_latest);
}

void LogSession::step(const std::stop_token& stop)
{
    if (!indexed()) {
        const std::int64_t bytes = m_index.size() == ByteOffset() ? FirstTextBytes : IndexStepBytes;
        m_indexEndedEarly
            = !BlockScan().run(*m_source, m_index, std::min(m_source->size(), m_index.size() + bytes), stop);
        return;
    }
    if (!m_analyser) {
        const std::shared_ptr<const Knowledge> rules = m_knowledge.current();
        m_analyser = std::make_unique<Analyser>(m_source, rules, AnalysisOptions{.dateOrder = m_dateOrder});
        m_later = std::make_unique<LaterPasses>(rules, AnalysisOptions{.baseline = m_baseline});
    }
    if (m_analyser->caughtUp()) {
        m_later->advance(m_latest, AnalysisStepBytes, stop);
        m_laterAreStale = true;
        return;
    }
    m_analyser->advance(AnalysisStepBytes, stop);
    m_analysisIsStale = true;
    updateReader();
}

bool LogSession::endedEarly() const
{
    return m_indexEndedEarly || (m_analyser && m_analyser->endedEarly());
}

SourceChange LogSession::refresh()
{
    const SourceChange change = m_source->refresh();
    m_quiet = change != SourceChange::Grew;
    // A command's exit status bears on the diagnosis, and brings no bytes.
    if (m_latest.source.command && m_analyser && m_source->info().command != m_latest.source.command)
        m_analysisIsStale = true;
    return change;
}

void LogSession::reanalyse()
{
    m_analyser.reset();
    m_later.reset();
    m_analysisIsStale = m_laterAreStale = false;
}

void LogSession::setChosenCause(std::optional<LineNumber> line)
{
    if (std::exchange(m_chosenCause, line) != line && m_analyser)
        m_analysisIsStale = true;
}

void LogSession::setBaseline(std::shared_ptr<const Baseline> baseline)
{
    if (m_baseline == baseline)
        return;
    m_baseline = std::move(baseline);
    m_latest.comparison.reset();
    if (!m_analyser)
        return;
    m_later->setBaseline(m_baseline);
    m_analysisIsStale = true;
}

/// A pipe that has fallen quiet is complete for now; an archive that is being unpacked is not.
bool LogSession::complete() const
{
    return analysed() && (m_quiet || !pending());
}

double LogSession::progress() const
{
    if (caughtUp())
        return 1;
    const auto size = static_cast<double>(std::max<std::int64_t>(m_source->size().value, 1));
    const double indexedPart = static_cast<double>(m_index.size().value) / size;
    // About the shares of the time that they take.
    return 0.1 * indexedPart + (m_analyser ? 0.45 * m_analyser->progress() + 0.44 * m_later->progress(m_latest) : 0);
}

bool LogSession::hasNews() const
{
    const auto& shown = m_latest.reader.index();
    return m_analysisIsStale || m_laterAreStale || !shown || shown->size() != m_index.size()
        || m_latest.complete != complete();
}

void LogSession::updateReader()
{
    m_latest.source = m_source->info();
    if (!m_latest.reader.index() || m_latest.reader.index()->size() != m_index.size())
        m_latest.reader = {m_source, std::make_shared<const LineIndex>(m_index)};
    if (m_analyser)
        m_latest.decoder = m_analyser->decoder();
    else if (!m_latest.decoder)
        m_latest.decoder = decoderFor(*m_source, m_knowledge.formats(), m_dateOrder);
}

void LogSession::updateResults()
{
    const Clock::time_point start = Clock::now();
    if (std::exchange(m_analysisIsStale, false))
        m_analysis = m_analyser->result(m_chosenCause, m_baseline.get());
    m_latest.analysis = m_analysis;
    m_later->addResults(m_latest);
    m_laterAreStale = false;
    m_nextAnalysis = Clock::now() + WorkPerInterimResult * (Clock::now() - start);
}

SnapshotPtr LogSession::snapshot(bool exact)
{
    updateReader();
    m_latest.complete = complete();
    const bool due = exact || !hasWork() || (m_latest.complete && m_analysisIsStale) || Clock::now() >= m_nextAnalysis;
    if ((m_analysisIsStale || m_laterAreStale) && due)
        updateResults();
    m_latest.progress = progress();
    return std::make_shared<const Snapshot>(m_latest);
}

} // namespace tracefold

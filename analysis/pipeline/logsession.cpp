// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/logsession.h"

#include "analysis/pipeline/knowledge.h"
#include "core/blockscan.h"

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
    return !indexed() || !m_analyser || !m_analyser->caughtUp();
}

void LogSession::step(const std::stop_token& stop)
{
    if (!indexed()) {
        const std::int64_t bytes = m_index.size() == ByteOffset() ? FirstTextBytes : IndexStepBytes;
        m_indexEndedEarly
            = !BlockScan().run(*m_source, m_index, std::min(m_source->size(), m_index.size() + bytes), stop);
        return;
    }
    if (!m_analyser)
        m_analyser = std::make_unique<Analyser>(m_source, m_knowledge.current(), AnalysisOptions());
    m_analyser->advance(AnalysisStepBytes, stop);
    m_analysisIsStale = true;
}

bool LogSession::endedEarly() const
{
    return m_indexEndedEarly || (m_analyser && m_analyser->endedEarly());
}

SourceChange LogSession::refresh()
{
    const SourceChange change = m_source->refresh();
    m_quiet = change != SourceChange::Grew;
    return change;
}

void LogSession::reanalyse()
{
    m_analyser.reset();
    m_analysisIsStale = false;
}

void LogSession::setChosenCause(std::optional<LineNumber> line)
{
    if (std::exchange(m_chosenCause, line) != line && m_analyser)
        m_analysisIsStale = true;
}

/// A pipe that has fallen quiet is complete for now; an archive that is being unpacked is not.
bool LogSession::complete() const
{
    return !hasWork() && (m_quiet || !pending());
}

bool LogSession::hasNews() const
{
    const auto& shown = m_latest.reader.index();
    return m_analysisIsStale || !shown || shown->size() != m_index.size() || m_latest.complete != complete();
}

SnapshotPtr LogSession::snapshot(bool exact)
{
    m_latest.source = m_source->info();
    m_latest.complete = complete();
    if (!m_latest.reader.index() || m_latest.reader.index()->size() != m_index.size())
        m_latest.reader = {m_source, std::make_shared<const LineIndex>(m_index)};
    if (m_analyser)
        m_latest.decoder = m_analyser->decoder();
    else if (!m_latest.decoder)
        m_latest.decoder = decoderFor(*m_source, m_knowledge.formats());

    const Clock::time_point start = Clock::now();
    if (m_analysisIsStale && (exact || m_latest.complete || start >= m_nextAnalysis)) {
        m_latest.analysis = m_analyser->result(m_chosenCause);
        m_analysisIsStale = false;
        m_nextAnalysis = Clock::now() + WorkPerInterimResult * (Clock::now() - start);
    }

    // Indexing takes about a fifth of the time.
    const auto size = static_cast<double>(std::max<std::int64_t>(m_source->size().value, 1));
    const double indexedPart = static_cast<double>(m_index.size().value) / size;
    m_latest.progress = m_latest.complete ? 1 : 0.2 * indexedPart + 0.8 * (m_analyser ? m_analyser->progress() : 0);
    return std::make_shared<const Snapshot>(m_latest);
}

} // namespace tracefold

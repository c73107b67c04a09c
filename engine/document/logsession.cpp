// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/logsession.h"

#include "core/blockscan.h"
#include "core/commandstatus.h"
#include "engine/document/knowledgebase.h"

namespace tracefold {
namespace {

constexpr std::int64_t FirstTextBytes = std::int64_t{1} << 20;
constexpr std::int64_t IndexStepBytes = std::int64_t{64} << 20;
constexpr std::int64_t AnalysisStepBytes = std::int64_t{8} << 20;
// Interim results get a tenth of the time.
constexpr int WorkPerInterimResult = 9;
// The diagnoses of a growing log get a thirtieth of the time.
constexpr int RestPerDiagnosis = 29;
/// A log that has been quiet so long is diagnosed whatever that costs. RunWatch waits longer before it tells of an end.
constexpr std::chrono::seconds QuietTime{2};
/// Diagnosing a smaller log takes a few milliseconds.
constexpr ByteOffset MinSizeToPostpone{std::int64_t{64} << 10};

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
    if (m_index.size() > ByteOffset() && !indexed() && !std::exchange(m_lookedAtEnd, true)) {
        m_end = LogEnd::of(*m_source, m_knowledge.current(), m_dateOrder, stop);
        return;
    }
    if (!indexed()) {
        m_provisional.reset();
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
    if (m_analyser->caughtUp())
        m_end.reset();
    updateReader();
}

bool LogSession::endedEarly() const
{
    return m_indexEndedEarly || (m_analyser && m_analyser->endedEarly());
}

SourceChange LogSession::refresh()
{
    // Nothing in a snapshot tells RunWatch whether the diagnosis has seen the end of a pipe, so that never waits.
    if (pending() && !m_latest.source.command)
        m_onlyGrew = false;
    const SourceChange change = m_source->refresh();
    if (change == SourceChange::Grew)
        m_lastGrowth = Clock::now();
    m_quiet = change != SourceChange::Grew;
    // A command's exit status bears on the diagnosis, and brings no bytes.
    if (m_latest.source.command && m_analyser && m_source->info().command != m_latest.source.command) {
        m_analysisIsStale = true;
        m_onlyGrew = false;
    }
    return change;
}

void LogSession::reanalyse()
{
    m_analyser.reset();
    m_later.reset();
    m_analysisIsStale = m_laterAreStale = m_onlyGrew = m_diagnosisIsPostponed = false;
}

void LogSession::setChosenCause(std::optional<LineNumber> line)
{
    if (std::exchange(m_chosenCause, line) == line)
        return;
    m_end.reset();
    m_onlyGrew = false;
    m_analysisIsStale = m_analyser != nullptr;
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
    m_onlyGrew = false;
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
        || m_latest.complete != complete() || (m_end && !m_provisional)
        || (m_diagnosisIsPostponed && !mayPostponeDiagnosis());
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

bool LogSession::mayPostponeDiagnosis() const
{
    const auto& command = m_latest.source.command;
    return m_onlyGrew && m_index.size() >= MinSizeToPostpone && (!command || command->running)
        && Clock::now() < std::min(m_nextDiagnosis, m_lastGrowth + QuietTime);
}

void LogSession::updateResults(bool exact)
{
    const Clock::time_point start = Clock::now();
    if (std::exchange(m_analysisIsStale, false)) {
        m_analysis = !exact && mayPostponeDiagnosis() ? m_analyser->resultWithNewMarks() : nullptr;
        m_diagnosisIsPostponed = m_analysis != nullptr;
        if (!m_diagnosisIsPostponed) {
            m_analysis = m_analyser->result(m_chosenCause, m_baseline.get());
            m_onlyGrew = analysed();
            m_nextDiagnosis = Clock::now() + RestPerDiagnosis * (Clock::now() - start);
        }
    }
    m_latest.analysis = m_analysis;
    m_later->addResults(m_latest);
    m_laterAreStale = false;
    m_provisional.reset();
    m_nextAnalysis = Clock::now() + WorkPerInterimResult * (Clock::now() - start);
}

void LogSession::makeProvisional(Snapshot& snapshot, const LogEnd& end)
{
    if (!m_provisional) {
        const bool counted = m_index.size() == end.logSize();
        m_provisional = std::make_shared<const Analysis>(
            end.addedTo(*snapshot.analysis, counted ? std::optional(m_index.lineCount()) : std::nullopt));
    }
    snapshot.analysis = m_provisional;
    snapshot.provisional = true;
}

SnapshotPtr LogSession::snapshot(bool exact)
{
    updateReader();
    m_latest.complete = complete();
    if (m_diagnosisIsPostponed && (exact || !mayPostponeDiagnosis()))
        m_analysisIsStale = true;
    const bool due = exact || !hasWork() || (m_latest.complete && m_analysisIsStale) || Clock::now() >= m_nextAnalysis;
    if ((m_analysisIsStale || m_laterAreStale) && due)
        updateResults(exact);
    m_latest.progress = progress();
    auto snapshot = std::make_shared<Snapshot>(m_latest);
    if (m_end)
        makeProvisional(*snapshot, *m_end);
    return snapshot;
}

} // namespace tracefold

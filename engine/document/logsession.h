// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/lineindex.h"
#include "engine/document/analyser.h"
#include "engine/document/laterpasses.h"
#include "engine/document/logend.h"

#include <chrono>

namespace tracefold {

class KnowledgeBase;

/// The work on one open source, in short steps and in the order that the reader needs: the first text, the end of a
/// large log, the line index, the analysis, the later passes, and then whatever is added. One thread uses it at a time.
class LogSession
{
public:
    using Clock = std::chrono::steady_clock;

    LogSession(std::shared_ptr<LogSource> source, KnowledgeBase& knowledge, int generation);

    /// Whether any pass has bytes to read.
    [[nodiscard]] bool hasWork() const;
    /// Whether all that has arrived has been through every pass.
    [[nodiscard]] bool caughtUp() const { return complete() && !hasWork(); }
    /// Does a small fraction of a second's work.
    void step(const std::stop_token& stop);
    /// Whether the source is due to bring more by itself: a pipe, or an archive.
    [[nodiscard]] bool pending() const { return m_source->pending(); }
    /// Whether the source had fewer bytes than it said.
    [[nodiscard]] bool endedEarly() const;
    /// Looks for new bytes.
    SourceChange refresh();
    /// Starts the analysis again, with the current rules.
    void reanalyse();
    /// It applies to the next analysis.
    void setDateOrder(DateOrder order) { m_dateOrder = order; }
    void setChosenCause(std::optional<LineNumber> line);
    void setBaseline(std::shared_ptr<const Baseline> baseline);

    /// Whether a snapshot would differ from the last.
    [[nodiscard]] bool hasNews() const;
    /// Unless it must be \a exact, it may hold the last snapshot's analysis while there is work to do, and the last
    /// diagnosis and folds for a short time after lines were added.
    [[nodiscard]] SnapshotPtr snapshot(bool exact);

private:
    [[nodiscard]] bool indexed() const { return m_indexEndedEarly || m_index.size() >= m_source->size(); }
    [[nodiscard]] bool analysed() const { return indexed() && m_analyser && m_analyser->caughtUp(); }
    [[nodiscard]] bool complete() const;
    [[nodiscard]] double progress() const;
    void updateReader();
    /// Whether the diagnosis of the lines that were added can wait.
    [[nodiscard]] bool mayPostponeDiagnosis() const;
    void updateResults(bool exact);
    /// Lets the failure at the log's end stand in for the diagnosis.
    void makeProvisional(Snapshot& snapshot, const LogEnd& end);

    std::shared_ptr<LogSource> m_source;
    KnowledgeBase& m_knowledge;
    LineIndex m_index;
    bool m_indexEndedEarly = false;
    std::unique_ptr<Analyser> m_analyser;
    std::unique_ptr<LaterPasses> m_later;
    DateOrder m_dateOrder = DateOrder::Unknown;
    std::optional<LineNumber> m_chosenCause;
    std::shared_ptr<const Baseline> m_baseline;
    /// The last refresh brought nothing.
    bool m_quiet = false;

    Snapshot m_latest;
    /// Without what the later passes add to it.
    std::shared_ptr<const Analysis> m_analysis;
    bool m_analysisIsStale = false;
    bool m_laterAreStale = false;
    Clock::time_point m_nextAnalysis;

    bool m_lookedAtEnd = false;
    /// Set until the analysis has caught up.
    std::optional<LogEnd> m_end;
    /// Null if it has to be made again.
    std::shared_ptr<const Analysis> m_provisional;

    /// The last diagnosis was of all that had arrived, and nothing has changed since but that lines were added.
    bool m_onlyGrew = false;
    bool m_diagnosisIsPostponed = false;
    Clock::time_point m_nextDiagnosis;
    Clock::time_point m_lastGrowth;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/diagnoser.h"
#include "engine/document/analyse.h"
#include "engine/document/chainstore.h"
#include "engine/folds/errorkinds.h"
#include "engine/folds/similarruns.h"
#include "engine/folds/tracefolder.h"
#include "engine/scan/linescanner.h"
#include "engine/scan/tracereader.h"

#include <QCoreApplication>

namespace tracefold {

/// The part of the analysis that sees the lines in order: it assembles the traces, and gathers what the diagnosis and
/// the folds are made from. A copy can be finished while the original goes on. One thread uses it at a time.
class Collector
{
    Q_DECLARE_TR_FUNCTIONS(Collector)

public:
    /// \a knowledge outlives it.
    Collector(const Knowledge& knowledge, const LineDecoder& decoder, std::optional<IssuePage> page,
              const AnalysisOptions& options);

    [[nodiscard]] bool readsPage() const { return m_page.has_value(); }
    [[nodiscard]] LineNumber nextLine() const { return m_next; }
    /// Null for a log of one file. It covers the lines that are taken from now on.
    void setSourceMap(std::shared_ptr<const SourceMap> map);
    /// Takes the next lines, and moves their events out. A \a draft of their traces only saves time.
    void take(ScannedLines& scanned, std::optional<TraceDraft> draft);
    /// Whether the last lines may yet turn out to be part of a trace.
    [[nodiscard]] bool holdsLinesBack() const { return !m_traceReader.idle(); }
    /// A copy that is good only for marks() and latestNews(), and cheaper for it.
    [[nodiscard]] Collector withoutTraceFolds();
    /// Takes the log to end here. Afterwards it takes no more lines.
    void endLog();

    /// See Evidence::latestNews().
    [[nodiscard]] std::optional<LineNumber> latestNews() const { return m_diagnoser.latestNews(); }
    /// The lines that are errors, among them the failures of \a diagnosis, and the lines that are warnings.
    [[nodiscard]] std::pair<LineSet, LineSet> marks(const Diagnosis& diagnosis) const;
    /// Follows endLog(). \a reader has the lines that were taken, and \a decoder has decoded nothing. \a baseline and
    /// \a keptPages may be null.
    [[nodiscard]] Analysis finish(const LineReader& reader, const LineDecoder& decoder,
                                  std::optional<LineNumber> chosenCause, const Baseline* baseline,
                                  KeptPages* keptPages) &&;

private:
    /// A line whose part in a run of similar lines is not known until the open traces have ended.
    struct Undecided
    {
        LineNumber number;
        TemplateHash templateHash = 0;
        Level level = Level::None;
    };

    void takeLines(ScannedLines& scanned, ReadTraces traces);
    void mark(LineNumber line, Level level);
    void addEvent(Event event);
    void addStream(std::string_view stream);
    void addChain(ReadChain& read);
    void markTraces(const PackedChain& packed);
    [[nodiscard]] Undecided undecided(LineNumber number, const ScannedLine& line);
    /// \a nearTrace says whether a trace may have taken the line.
    void addToRuns(const Undecided& line, bool nearTrace);
    void settleRuns();
    void addNotices(Analysis& analysis) const;

    const Knowledge& m_knowledge;
    std::optional<IssuePage> m_page;
    bool m_findsRuns;
    Scorer m_scorer;
    /// What people and the site wrote on the page.
    LineSet m_written;

    LineNumber m_next;
    std::shared_ptr<const SourceMap> m_map;
    TraceReader m_traceReader;
    bool m_traceIsOpen = false;

    LineSet m_errors;
    LineSet m_warnings;
    LineSet m_traceLines;
    QStringList m_streams;
    std::set<std::string, std::less<>> m_knownStreams;
    std::int64_t m_longLines = 0;
    bool m_mayHideFailure = false;
    ChainStore m_chains;
    Diagnoser m_diagnoser;
    TraceFolder m_traceFolder;
    ErrorKinds m_errorKinds;
    /// The lines that tell of a 5xx without being errors or warnings.
    LineSet m_failedRequests;
    SimilarRuns m_runs;
    std::vector<Undecided> m_undecided;
};

} // namespace tracefold

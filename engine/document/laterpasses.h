// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/document/analyse.h"

namespace tracefold {

class ComparisonPass;
class MetricPass;
struct Knowledge;

/// The work that follows the analysis, so that the diagnosis does not wait for it: the comparison with a good run, and
/// then the metrics. Each snapshot that it is given is of one source and one generation, and has a decoder.
/// One thread uses it at a time.
class LaterPasses
{
public:
    LaterPasses(std::shared_ptr<const Knowledge> knowledge, const AnalysisOptions& options);
    ~LaterPasses();
    Q_DISABLE_COPY_MOVE(LaterPasses)

    /// Starts the comparison afresh, or ends it.
    void setBaseline(std::shared_ptr<const Baseline> baseline);
    /// Starts the metrics, though the options left them out, if the state of the run in \a log depends on them.
    void addMetricsIfStateNeedsThem(const Snapshot& log);
    /// Reads about \a maxBytes more, for the first pass that is behind \a log.
    void advance(const Snapshot& log, std::int64_t maxBytes, const std::stop_token& stop);
    /// Reads the metrics of all that \a reader has, before there is an analysis.
    void measure(const LineReader& reader, const std::shared_ptr<const LineDecoder>& decoder,
                 const std::stop_token& stop);
    [[nodiscard]] bool caughtUp(const Snapshot& log) const;
    /// From 0 to 1.
    [[nodiscard]] double progress(const Snapshot& log) const;

    /// Gives \a log, whose analysis is as the Analyser made it, its comparison, its metrics, and what those say about
    /// its failure. What it has from the call before stays, where nothing has changed.
    void addResults(Snapshot& log);

private:
    void startMetrics();
    [[nodiscard]] bool compared(const Snapshot& log) const;
    [[nodiscard]] bool measured(const Snapshot& log) const;
    void observe(const Snapshot& log, bool newAnalysis);

    std::shared_ptr<const Knowledge> m_knowledge;
    int m_threads;
    /// Each is null if it is not wanted.
    std::unique_ptr<ComparisonPass> m_comparison;
    std::unique_ptr<MetricPass> m_metrics;
    bool m_comparisonIsStale = true;
    /// The analysis that was given last, what the metrics say about its failure, and the two together.
    std::shared_ptr<const Analysis> m_analysis;
    std::vector<Claim> m_claims;
    std::shared_ptr<const Analysis> m_observed;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/laterpasses.h"

#include "core/lineindex.h"
#include "engine/compare/comparisonpass.h"
#include "engine/document/knowledgebase.h"
#include "engine/metrics/loss.h"
#include "engine/metrics/metricobservations.h"
#include "engine/metrics/metricpass.h"

namespace tracefold {

LaterPasses::LaterPasses(std::shared_ptr<const Knowledge> knowledge, const AnalysisOptions& options)
    : m_knowledge(std::move(knowledge))
    , m_threads(options.threads)
{
    setBaseline(options.baseline);
    if (options.metrics)
        startMetrics();
}

LaterPasses::~LaterPasses() = default;

void LaterPasses::setBaseline(std::shared_ptr<const Baseline> baseline)
{
    m_comparison = baseline ? std::make_unique<ComparisonPass>(std::move(baseline)) : nullptr;
    m_comparisonIsStale = true;
}

void LaterPasses::startMetrics()
{
    m_metrics
        = std::make_unique<MetricPass>(MetricOptions{.threads = m_threads, .patterns = *m_knowledge->metricPatterns});
}

void LaterPasses::addMetricsIfStateNeedsThem(const Snapshot& log)
{
    if (!m_metrics && needsLossCurve(log, *m_knowledge->metricPatterns))
        startMetrics();
}

bool LaterPasses::compared(const Snapshot& log) const
{
    return !m_comparison || m_comparison->caughtUp(log);
}

bool LaterPasses::measured(const Snapshot& log) const
{
    return !m_metrics || m_metrics->caughtUp(log.reader, log.decoder);
}

bool LaterPasses::caughtUp(const Snapshot& log) const
{
    return compared(log) && measured(log);
}

void LaterPasses::advance(const Snapshot& log, std::int64_t maxBytes, const std::stop_token& stop)
{
    if (!compared(log)) {
        m_comparison->advance(log, maxBytes, stop);
        m_comparisonIsStale = true;
    } else if (!measured(log)) {
        m_metrics->advance(log.reader, log.decoder, maxBytes, stop);
    }
}

void LaterPasses::measure(const LineReader& reader, const std::shared_ptr<const LineDecoder>& decoder,
                          const std::stop_token& stop)
{
    if (m_metrics)
        m_metrics->advance(reader, decoder, reader.index()->size().value, stop);
}

double LaterPasses::progress(const Snapshot& log) const
{
    if (caughtUp(log))
        return 1;
    const std::int64_t measuredLines = m_metrics && compared(log) ? m_metrics->nextLine().value : 0;
    return static_cast<double>(measuredLines) / static_cast<double>(log.reader.lineCount() + 1);
}

void LaterPasses::addResults(Snapshot& log)
{
    const bool newAnalysis = std::exchange(m_analysis, log.analysis) != log.analysis;
    m_comparisonIsStale |= newAnalysis;
    // Half a comparison would call the unread lines missing, so the last whole one stands.
    if (compared(log) && std::exchange(m_comparisonIsStale, false))
        log.comparison = m_comparison ? m_comparison->result(log) : nullptr;
    log.metrics = m_metrics ? m_metrics->result() : nullptr;
    if (newAnalysis) {
        m_claims.clear();
        m_observed = m_analysis;
    }
    if (!m_analysis->diagnosis.failures.empty())
        observe(log, newAnalysis);
    log.analysis = m_observed;
}

void LaterPasses::observe(const Snapshot& log, bool newAnalysis)
{
    const LineNumber cause = m_analysis->diagnosis.failures.front().line;
    // The lines after the cause show whether a value recovered.
    constexpr std::int64_t LinesAfter = 200;
    const LineNumber last = std::min(cause + LinesAfter, log.reader.all().end - 1);
    const bool reached = log.metrics && log.metrics->lines.contains(last);
    if (!reached && !newAnalysis)
        return;
    std::vector<Claim> claims = reached
        ? observeMetrics(*log.metrics, cause)
        : observeMetrics(findMetricsBefore(last, log.reader, *log.decoder, *m_knowledge->metricPatterns), cause);
    if (claims == m_claims)
        return;
    m_claims = std::move(claims);
    auto analysis = std::make_shared<Analysis>(*m_analysis);
    std::vector<Claim>& observations = analysis->diagnosis.failures.front().observations;
    observations.insert(observations.begin(), m_claims.begin(), m_claims.end());
    m_observed = std::move(analysis);
}

} // namespace tracefold

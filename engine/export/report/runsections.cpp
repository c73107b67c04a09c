// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/report/runsections.h"

#include "engine/compare/baseline.h"
#include "engine/export/report/metricplot.h"
#include "engine/export/report/plot.h"
#include "engine/export/runphrases.h"
#include "engine/metrics/metriccurve.h"
#include "engine/metrics/metricphrases.h"
#include "engine/model/comparison.h"
#include "engine/model/joboverview.h"

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::size_t MaxMetrics = 4;
constexpr std::size_t MaxMarks = 3;

const Metric* goodRunsMetric(const Snapshot& snapshot, const Metric& metric)
{
    const Metric* good = snapshot.comparison ? snapshot.comparison->baseline->counterpartOf(metric) : nullptr;
    return good && good != &metric && good->counter == metric.counter ? good : nullptr;
}

} // namespace

RunSections::RunSections(const Snapshot& snapshot, const SectionLimits& limits)
    : CardWriter(limits, snapshot.analysis->diagnosis)
    , m_snapshot(snapshot)
{
}

void RunSections::job()
{
    if (!m_snapshot.analysis->job)
        return;
    each(m_snapshot.analysis->job->statements, limits().items, [this](const JobStatement& statement) {
        claim(Kind::Item, statement.claim);
        if (!statement.error.isEmpty()) {
            append(u" "_s);
            append(statement.error, Style::Code);
        }
    });
}

void RunSections::goodLine(LineNumber line)
{
    aside(tr("its line %1").arg(oneBased(line)));
}

void RunSections::comparison()
{
    if (!m_snapshot.comparison)
        return;
    const Comparison& comparison = *m_snapshot.comparison;
    add(Kind::Text, newLinesText(comparison));
    if (const auto& divergence = comparison.divergence) {
        add(Kind::Label, tr("Where the runs part"));
        add(Kind::Text, tr("This run"));
        cite(divergence->line);
        add(Kind::Code, divergence->text);
        add(Kind::Text, tr("The good run"));
        goodLine(divergence->goodLine);
        add(Kind::Code, divergence->goodText);
    }
    differences(comparison);
    if (!comparison.missing.empty())
        add(Kind::Label, tr("Only in the good run"));
    each(comparison.missing, limits().items, [this](const MissingStretch& stretch) {
        start(Kind::Item);
        append(stretch.text, Style::Code);
        goodLine(stretch.goodLines.begin);
        if (stretch.distinctLines > 1)
            aside(tr("%L1 lines").arg(stretch.distinctLines));
    });
}

void RunSections::differences(const Comparison& comparison)
{
    if (!comparison.differences.empty())
        add(Kind::Label, tr("Versions and settings that differ"));
    // Each value stands with its name, since that is how redaction knows a secret.
    each(comparison.differences, limits().items, [this](const Difference& difference) {
        add(Kind::Item, difference.name + u'=' + difference.value, Style::Code);
        cite(difference.line);
        aside(tr("in the good run:"));
        append(u" "_s);
        append(difference.name + u'=' + difference.goodValue, Style::Code);
    });
}

void RunSections::metrics()
{
    if (!m_snapshot.metrics)
        return;
    const Analysis& analysis = *m_snapshot.analysis;
    std::vector<const Metric*> shown;
    for (const Metric& item : m_snapshot.metrics->all) {
        if (analysis.diagnosis.failures.empty() || leadsToFailure(item, analysis))
            shown.push_back(&item);
    }
    each(shown, MaxMetrics, [this](const Metric* item) { metric(*item); });
}

void RunSections::metric(const Metric& metric)
{
    const Metric* good = goodRunsMetric(m_snapshot, metric);
    const MetricPlot plot = plotOf(metric, good);
    const auto value = [&metric](double number) { return metricValueText(number, metric.unit); };
    startCard(Card::Tone::None);
    add(Kind::Label, metric.name);
    const bool marked = std::ranges::any_of(metric.series, [](const MetricSeries& one) { return !one.marks.empty(); });
    if (!plot.svg.empty() && plot.lowest == plot.highest && !marked && !good) {
        add(Kind::Text, tr("Always %1").arg(value(plot.lowest)), Style::Muted);
    } else if (!plot.svg.empty()) {
        const auto count
            = [&metric](double step) { return u"%1 %2"_s.arg(counterText(metric.counter)).arg(step, 0, 'g', 12); };
        addPlot(plot.svg, count(plot.firstStep), count(plot.lastStep));
        add(Kind::Text, tr("Lowest %1, highest %2").arg(value(plot.lowest), value(plot.highest)), Style::Muted);
        aside(tr("Points: %L1").arg(metric.points));
        if (plot.logarithmic)
            aside(tr("Log scale"));
        if (good)
            aside(tr("The good run is dashed"));
    }
    std::vector<Claim> marks;
    for (const MetricSeries& series : metric.series) {
        for (const MetricMark& mark : series.marks)
            marks.push_back(
                {markText(metric, mark, metric.series.size() > 1 ? series.stream : QString()), {mark.point.line}});
    }
    std::ranges::stable_sort(marks, {}, [](const Claim& mark) { return mark.lines.front(); });
    each(marks, MaxMarks, [this](const Claim& mark) { claim(Kind::Item, mark); });
}

void RunSections::levels()
{
    const Analysis& analysis = *m_snapshot.analysis;
    if (analysis.errors.empty() && analysis.warnings.empty())
        return;
    addPlot(levelsSvg(m_snapshot), tr("line 1"), tr("line %L1").arg(m_snapshot.reader.lineCount()));
    const QString legend = tr("Error lines (red): %L1. Warning lines (amber): %L2.")
                               .arg(analysis.errors.count())
                               .arg(analysis.warnings.count());
    add(Kind::Text,
        analysis.diagnosis.failures.empty() ? legend : tr("%1 The pointer marks the diagnosis.").arg(legend),
        Style::Muted);
}

} // namespace tracefold

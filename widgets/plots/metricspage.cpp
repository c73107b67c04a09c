// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/plots/metricspage.h"

#include "engine/export/metriccsv.h"
#include "engine/metrics/metricobservations.h"
#include "engine/metrics/metricphrases.h"
#include "engine/metrics/metricpoints.h"
#include "engine/runs/runstatus.h"
#include "widgets/plots/plotcanvas.h"
#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSlider>

#include <cmath>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace tracefold {
namespace {

constexpr int ListWidth = 150;
constexpr int SmoothingSteps = 20;
/// The wheel comes to rest first.
constexpr auto DetailDelay = 150ms;
/// A point counts as nearer by its place than by its value.
constexpr double WeightOfHeight = 0.2;

/// The worst and, of those, the earliest. Null if there is none.
const MetricMark* worstMarkOf(const Metric& metric)
{
    const MetricMark* worst = nullptr;
    for (const MetricSeries& series : metric.series) {
        for (const MetricMark& mark : series.marks) {
            if (!worst || std::pair(mark.kind, mark.point.line) < std::pair(worst->kind, worst->point.line))
                worst = &mark;
        }
    }
    return worst;
}

/// Leaves an open list alone if nothing has changed, as is usual while following.
void offer(QComboBox& box, const QStringList& texts, int current)
{
    QStringList offered;
    for (int index = 0; index < box.count(); ++index)
        offered += box.itemText(index);
    if (offered != texts) {
        box.clear();
        box.addItems(texts);
    }
    if (box.currentIndex() != current)
        box.setCurrentIndex(current);
}

} // namespace

MetricsPage::MetricsPage(QWidget* parent)
    : PlotPage(tr("Plot of a metric"), parent)
    , m_list(new QListWidget)
    , m_axes(new QComboBox)
    , m_streams(new QComboBox)
    , m_smoothing(new QSlider(Qt::Horizontal))
{
    m_list->setAccessibleName(tr("Metrics"));
    m_list->setFixedWidth(ListWidth);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setIconSize({14, 14});
    auto* border = new QWidget;
    border->setFixedWidth(1);
    border->setAutoFillBackground(true);
    border->setBackgroundRole(QPalette::Mid);
    columns().insertWidget(0, m_list);
    columns().insertWidget(1, border);
    connect(m_list, &QListWidget::currentTextChanged, this, &MetricsPage::showMetric);
    addControls();

    m_detailDelay.setSingleShot(true);
    m_detailDelay.setInterval(DetailDelay);
    connect(&m_detailDelay, &QTimer::timeout, this, &MetricsPage::readDetail);
}

void MetricsPage::addControls()
{
    m_axes->setAccessibleName(tr("Plot against"));
    m_axes->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_streams->setAccessibleName(tr("Stream to plot"));
    m_streams->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_streams->setMinimumContentsLength(8);
    m_smoothing->setAccessibleName(tr("Smoothing"));
    m_smoothing->setRange(0, SmoothingSteps);
    m_smoothing->setPageStep(SmoothingSteps / 4);
    m_smoothing->setMaximumWidth(90);
    int position = 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_axes, m_streams, plainLabel(tr("Smoothing")), m_smoothing})
        controls().insertWidget(position++, widget);
    controls().insertSpacing(2, 6);
    for (QWidget* box : {m_axes, m_streams})
        box->setToolTip(box->accessibleName());
    setTabOrder({m_list, m_axes, m_streams, m_smoothing, &canvas()});

    connect(m_axes, &QComboBox::activated, this, [this](int index) {
        m_wantedAxis = index == 0 ? MetricAxis::Step : (index == 1 ? MetricAxis::Line : MetricAxis::Time);
        choose();
    });
    connect(m_streams, &QComboBox::activated, this, [this](int index) {
        m_wantedStream = index > 0 ? std::optional(m_metric->series[index - 1].stream) : std::nullopt;
        choose();
    });
    connect(m_smoothing, &QSlider::valueChanged, this, &MetricsPage::refresh);
}

bool MetricsPage::isTelling() const
{
    if (!hasMetrics())
        return false;
    const Analysis& analysis = *snapshot()->analysis;
    if (analysis.diagnosis.failures.empty())
        return statusOf(*snapshot()).state == RunState::Diverged;
    return std::ranges::any_of(m_metrics->all, [&](const Metric& metric) { return leadsToFailure(metric, analysis); })
        && !observeMetrics(*m_metrics, analysis.diagnosis.failures.front().line).empty();
}

void MetricsPage::showMetric(const QString& name)
{
    m_wantedMetric = name;
    choose();
}

QString MetricsPage::subject() const
{
    return m_metric ? m_metric->name : QString();
}

void MetricsPage::takeSnapshot(bool otherLog)
{
    if (otherLog)
        m_metric = nullptr;
    if (std::exchange(m_metrics, snapshot()->metrics) != m_metrics)
        listMetrics();
    choose();
}

void MetricsPage::listMetrics()
{
    const QSignalBlocker blocker(m_list);
    const int count = m_metrics ? static_cast<int>(m_metrics->all.size()) : 0;
    while (m_list->count() > count)
        delete m_list->takeItem(count);
    QPixmap blank(m_list->iconSize());
    blank.fill(Qt::transparent);
    for (int row = 0; row < count; ++row) {
        const Metric& metric = m_metrics->all[row];
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        QStringList about{metric.name, tr("Points: %L1").arg(metric.points)};
        const MetricMark* mark = worstMarkOf(metric);
        if (mark)
            about += markText(metric, *mark);
        item->setText(metric.name);
        item->setIcon(!mark ? QIcon(blank) : themedIcon(std::isfinite(mark->point.value) ? u"warning"_s : u"error"_s));
        item->setToolTip(plainToolTip((about + m_metrics->notices).join(u'\n')));
        item->setData(Qt::AccessibleDescriptionRole, about.sliced(1).join(u'\n'));
    }
}

void MetricsPage::choose()
{
    const Metric* metric = hasMetrics() ? m_metrics->find(m_wantedMetric) : nullptr;
    if (hasMetrics() && !metric) {
        const auto lasting = std::ranges::find_if(m_metrics->all, [](const Metric& one) {
            const MetricMark* mark = worstMarkOf(one);
            return mark && !mark->recovery;
        });
        metric = lasting == m_metrics->all.end() ? &m_metrics->all.front() : &*lasting;
    }
    const bool sameName = m_metric && metric && m_metric->name == metric->name;
    const bool sameSeries = sameName && m_metric->series.size() == metric->series.size();
    // A detail that reaches the end lacks what has been added since.
    const bool grown = m_metric != metric && m_extent && m_detail.span.to >= m_extent->to;
    const MetricAxis axisBefore = m_axis;
    m_plot.reset();
    m_plotted = snapshot();
    m_metric = metric;
    m_axis = offerAxes();
    m_only = offerStreams();
    if (!sameSeries || grown || m_axis != axisBefore) {
        m_detailJob.cancel();
        m_detail = {};
        m_requestedSpan = {};
    }
    m_extent = metric ? MetricChart(*m_plotted, *metric, m_axis, m_only).extent() : std::nullopt;
    if (metric) {
        const QSignalBlocker blocker(m_list);
        m_list->setCurrentRow(static_cast<int>(metric - m_metrics->all.data()));
    }
    if (!sameName || m_axis != axisBefore)
        showAll();
    refresh();
}

MetricAxis MetricsPage::offerAxes()
{
    if (!m_metric)
        return MetricAxis::Step;
    const bool timed = std::ranges::any_of(m_metric->series, [](const MetricSeries& series) {
        return series.first.time != NoTime && series.last.time > series.first.time;
    });
    const bool counted = m_metric->counter != MetricCounter::Point || m_plotted->comparison;
    const bool steps = counted && (m_plotted->comparison || !stepsGoBack(*m_metric));
    MetricAxis axis = m_wantedAxis.value_or(steps ? MetricAxis::Step : MetricAxis::Time);
    if (axis == MetricAxis::Time && !timed)
        axis = m_metric->counter == MetricCounter::Point ? MetricAxis::Step : MetricAxis::Line;
    QStringList texts{counterText(m_metric->counter), tr("Line")};
    if (timed)
        texts += tr("Time");
    offer(*m_axes, texts, axis == MetricAxis::Step ? 0 : (axis == MetricAxis::Line ? 1 : 2));
    return axis;
}

std::optional<std::size_t> MetricsPage::offerStreams()
{
    const bool several = m_metric && m_metric->series.size() > 1;
    m_streams->setVisible(several);
    if (!several)
        return std::nullopt;
    QStringList texts{tr("All streams")};
    std::optional<std::size_t> only;
    for (const MetricSeries& series : m_metric->series) {
        if (series.stream == m_wantedStream)
            only = texts.size() - 1;
        texts += series.stream.isEmpty() ? tr("No stream") : series.stream;
    }
    offer(*m_streams, texts, only ? static_cast<int>(*only) + 1 : 0);
    return only;
}

std::optional<AxisSpan> MetricsPage::extent() const
{
    return m_extent;
}

PlotScene MetricsPage::makeScene(AxisSpan span)
{
    if (!m_extent) {
        return {.placeholder = m_metrics ? tr("No metrics were found in this log. A pattern of your own can add one.")
                                         : tr("Looking for metrics…")};
    }
    const bool detailed = m_detail.metric && m_detail.span.contains(span);
    m_plot.emplace(*m_plotted, detailed ? *m_detail.metric : *m_metric, m_axis, m_only);
    m_plot->cut(span, canvas().width());
    const bool requested = m_requestedSpan.contains(span) && m_requestedSpan.size() < 4 * span.size();
    if (!requested && m_plot->isCoarse())
        m_detailDelay.start();

    // From no weight to 0.99, in steps that look even.
    const double smoothing = 1 - std::pow(0.01, static_cast<double>(m_smoothing->value()) / SmoothingSteps);
    PlotScene scene = m_plot->scene(smoothing, palette());
    scene.logarithmic = logarithmic();
    return scene;
}

void MetricsPage::readDetail()
{
    if (!m_extent)
        return;
    // With a margin, so that a small pan needs no new reading.
    const AxisSpan shown = canvas().scene().span;
    const AxisSpan span{shown.from - shown.size() / 2, shown.to + shown.size() / 2};
    m_requestedSpan = span;
    m_detailJob.start([this, log = m_plotted, metric = m_metric, axis = m_axis, span](const JobContext& job) {
        const auto detail = std::make_shared<const Metric>(metricInDetail(*log, *metric, axis, span, job.token()));
        job.post([this, span, detail] {
            m_plot.reset();
            m_detail = {span, detail};
            refresh();
        });
    });
}

PlotTable MetricsPage::table() const
{
    return m_plot ? m_plot->table() : PlotTable();
}

std::optional<PlotPage::Spot> MetricsPage::spotAt(double place, std::optional<double> pixel) const
{
    const double x = canvas().pixelOfPlace(place);
    const auto distanceTo = [&](double other, double value) {
        const double height = pixel && std::isfinite(value) ? canvas().pixelOfValue(value) - *pixel : 0;
        return std::hypot(canvas().pixelOfPlace(other) - x, WeightOfHeight * height);
    };
    const auto found = m_plot ? m_plot->nearest(distanceTo) : std::nullopt;
    if (!found)
        return std::nullopt;
    const double value = found->point.value;
    return Spot{found->place, std::isfinite(value) ? std::optional(value) : std::nullopt, found->point.line,
                found->text};
}

std::optional<AxisSpan> MetricsPage::spanOf(LineRange lines) const
{
    return m_plot ? m_plot->spanOf(lines) : std::nullopt;
}

LineRange MetricsPage::linesIn(AxisSpan span) const
{
    return m_plot ? m_plot->linesIn(span) : LineRange();
}

PlotPage::Saver MetricsPage::csvSaver()
{
    return [log = m_plotted, metric = m_metric](const QString& path, const std::stop_token& stop) {
        return saveMetricCsv(*log, *metric, path, stop);
    };
}

} // namespace tracefold

#include "moc_metricspage.cpp"

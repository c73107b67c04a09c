// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"
#include "widgets/plots/metricchart.h"
#include "widgets/plots/plotpage.h"

class QComboBox;
class QListWidget;
class QSlider;

namespace tracefold {

/// The list of a log's metrics, and the plot of one. When zoomed in beyond its buckets, it reads the points again.
class MetricsPage : public PlotPage
{
    Q_OBJECT

public:
    explicit MetricsPage(QWidget* parent = nullptr);

    [[nodiscard]] bool hasMetrics() const { return m_metrics && !m_metrics->all.empty(); }
    /// Whether a metric bears on the failure, or the loss diverged.
    [[nodiscard]] bool isTelling() const;
    /// Shows that metric, now or as soon as the log has it.
    void showMetric(const QString& name);

    [[nodiscard]] QString subject() const override;
    [[nodiscard]] Saver csvSaver() override;

protected:
    void takeSnapshot(bool otherLog) override;
    [[nodiscard]] std::optional<AxisSpan> extent() const override;
    [[nodiscard]] PlotScene makeScene(AxisSpan span) override;
    [[nodiscard]] PlotTable table() const override;
    [[nodiscard]] std::optional<Spot> spotAt(double place, std::optional<double> pixel) const override;
    [[nodiscard]] std::optional<AxisSpan> spanOf(LineRange lines) const override;
    [[nodiscard]] LineRange linesIn(AxisSpan span) const override;

private:
    /// The current metric's points in one span.
    struct Detail
    {
        AxisSpan span;
        std::shared_ptr<const Metric> metric;
    };

    void addControls();
    void listMetrics();
    /// Brings the controls and the plot into line with the choices.
    void choose();
    [[nodiscard]] MetricAxis offerAxes();
    [[nodiscard]] std::optional<std::size_t> offerStreams();
    void readDetail();

    std::shared_ptr<const Metrics> m_metrics;
    /// What the user chose, which holds for any log that has it.
    QString m_wantedMetric;
    std::optional<QString> m_wantedStream;
    std::optional<MetricAxis> m_wantedAxis;

    /// What is shown. The plot points into the snapshot and the metric or the detail.
    SnapshotPtr m_plotted;
    const Metric* m_metric = nullptr;
    MetricAxis m_axis = MetricAxis::Step;
    std::optional<std::size_t> m_only;
    std::optional<AxisSpan> m_extent;
    Detail m_detail;
    /// Of the detail that was last asked for, which may still be on its way.
    AxisSpan m_requestedSpan;
    std::optional<MetricChart> m_plot;

    QListWidget* m_list;
    QComboBox* m_axes;
    QComboBox* m_streams;
    QSlider* m_smoothing;
    QTimer m_detailDelay;
    Job m_detailJob{this};
};

} // namespace tracefold

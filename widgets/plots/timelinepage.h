// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/metrics/activitybins.h"
#include "widgets/plots/plotpage.h"

#include <QHash>

class QLabel;

namespace tracefold {

class LiveActivity;
struct FilteredLines;

/// A log's lines by level over time, or over position without times, with its failures, its stalls and a lane for each
/// stream. It counts the lines that pass the filter.
class TimelinePage : public PlotPage
{
    Q_OBJECT

public:
    /// A larger log is read for the timeline only once the page is shown.
    static constexpr std::int64_t MaxUnaskedBytes = std::int64_t{32} << 20;

    explicit TimelinePage(QWidget* parent = nullptr);

    /// Whether it bears on the failure: only some of a job's ranks had it, or it ends a stall.
    [[nodiscard]] bool isTelling() const;
    [[nodiscard]] QString subject() const override;

protected:
    void takeSnapshot(bool otherLog) override;
    [[nodiscard]] std::optional<AxisSpan> extent() const override;
    [[nodiscard]] PlotScene makeScene(AxisSpan span) override;
    [[nodiscard]] PlotTable table() const override;
    [[nodiscard]] std::optional<Spot> spotAt(double place, std::optional<double> pixel) const override;
    [[nodiscard]] std::optional<AxisSpan> spanOf(LineRange lines) const override;
    [[nodiscard]] LineRange linesIn(AxisSpan span) const override;

private:
    void takeActivity();
    void addBars(PlotScene& scene) const;
    void addLanes(PlotScene& scene);
    [[nodiscard]] QString placeText(LineNumber line) const;
    [[nodiscard]] const Finding* failureIn(LineRange lines) const;
    [[nodiscard]] LineNumber targetIn(LineRange lines, const LaneRow* row) const;
    [[nodiscard]] QString describe(const ActivityBin& bin) const;

    /// Each belongs to its pane, so a tab keeps it while another is current.
    QHash<const LogPane*, LiveActivity*> m_liveOfPane;
    QPointer<LiveActivity> m_live;
    std::shared_ptr<const LogActivity> m_activity;
    QMetaObject::Connection m_filterLink;
    /// What the bins count; null for all lines.
    std::shared_ptr<const FilteredLines> m_filtered;
    std::vector<ActivityBin> m_bins;
    /// They point into the activity.
    std::vector<LaneRow> m_rows;
    QLabel* m_summary;
};

} // namespace tracefold

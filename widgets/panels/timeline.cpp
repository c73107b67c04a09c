// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/timeline.h"

#include "engine/metrics/activitysample.h"
#include "engine/model/phrases.h"
#include "engine/view/filteredlines.h"
#include "widgets/style/colors.h"
#include "widgets/style/plaintext.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <qcustomplot.h>

namespace tracefold {
namespace {

constexpr int BarsHeight = 30;
constexpr int KeySize = 7;
constexpr int LabelGap = 12;
constexpr int PixelsForLabel = 110;
constexpr int SideMargin = 10;
constexpr int BucketPixels = 4;
/// How far from a mark a click still means that mark.
constexpr double ReachPixels = 5;
/// The bars take the heights from 0 to 1; the failures' pointers stand above them.
constexpr double PointerHeight = 1.3;
constexpr double PlotHeight = 1.6;
/// So that one error is seen beside a thousand.
constexpr double LeastBarHeight = 0.14;

QCPBars* addBars(QCustomPlot& plot)
{
    auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
    bars->setPen(Qt::NoPen);
    bars->setAntialiased(false);
    bars->setStackingGap(0);
    return bars;
}

LineRange bucketOf(std::int64_t index, std::int64_t buckets, std::int64_t lines)
{
    return {{index * lines / buckets}, {(index + 1) * lines / buckets}};
}

double middleOf(LineRange range)
{
    return static_cast<double>(range.begin.value + range.end.value) / 2;
}

/// Each bucket's bar grows with the root of its count, and is shared between the kinds of line, from the bottom up.
void fillBars(const std::vector<std::pair<QCPBars*, const LineSet*>>& kinds, std::int64_t lines, int pixels)
{
    const std::int64_t buckets = std::clamp<std::int64_t>(pixels / BucketPixels, 1, lines);
    QList<double> keys;
    QList<double> totals(buckets);
    std::vector<QList<double>> heights(kinds.size());
    for (std::int64_t index = 0; index < buckets; ++index) {
        const LineRange bucket = bucketOf(index, buckets, lines);
        keys.append(middleOf(bucket));
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            heights[kind].append(static_cast<double>(kinds[kind].second->countIn(bucket)));
            totals[index] += heights[kind].back();
        }
    }
    const double most = std::max(std::ranges::max(totals), 2.0);
    for (qsizetype index = 0; index < keys.size(); ++index) {
        const double whole = std::max(LeastBarHeight, std::sqrt(totals[index] / most));
        for (QList<double>& own : heights)
            own[index] = own[index] > 0 ? std::max(LeastBarHeight, whole * own[index] / totals[index]) : 0;
    }
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        kinds[kind].first->setWidthType(QCPBars::wtAbsolute);
        kinds[kind].first->setWidth(BucketPixels - 1);
        kinds[kind].first->setData(keys, heights[kind], true);
    }
}

QFont labelFontOf(const QWidget& widget)
{
    QFont font = widget.font();
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

int widthOfKey(const QFontMetrics& metrics, const QString& text)
{
    return KeySize + 4 + metrics.horizontalAdvance(text) + LabelGap;
}

} // namespace

Timeline::Timeline(QWidget* parent)
    : QWidget(parent)
    , m_plot(new QCustomPlot)
    , m_errors(addBars(*m_plot))
    , m_warnings(addBars(*m_plot))
    , m_others(addBars(*m_plot))
    , m_failures(m_plot->addGraph())
    , m_view(new QCPItemRect(m_plot))
{
    setAccessibleName(tr("Timeline of errors and warnings"));
    const int labelHeight = QFontMetrics(labelFontOf(*this)).height() + 2;
    setFixedHeight(BarsHeight + labelHeight);
    setCursor(Qt::PointingHandCursor);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 1, 0, labelHeight);
    layout->addWidget(m_plot);

    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->xAxis->setVisible(false);
    m_plot->yAxis->setVisible(false);
    m_plot->yAxis->setRange(0, PlotHeight);
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    m_plot->axisRect()->setMargins({});
    m_plot->axisRect()->setMinimumSize(1, 1);
    m_warnings->moveAbove(m_errors);
    m_others->moveAbove(m_warnings);
    m_failures->setLineStyle(QCPGraph::lsNone);
    // This layer has a buffer of its own, so scrolling redraws nothing else.
    m_view->setLayer(QStringLiteral("overlay"));
    recolor();
    hide();
}

void Timeline::setSnapshot(SnapshotPtr snapshot)
{
    const bool same = snapshot && m_snapshot && snapshot->analysis == m_snapshot->analysis
        && snapshot->reader.lineCount() == m_snapshot->reader.lineCount();
    m_snapshot = std::move(snapshot);
    if (!same)
        replot();
}

void Timeline::setFilter(std::shared_ptr<const FilteredLines> filter)
{
    if (filter == m_filter)
        return;
    m_filter = std::move(filter);
    replot();
}

void Timeline::setView(LineRange lines)
{
    const double least = m_plot->xAxis->range().size() / std::max(width(), 1) * ReachPixels;
    const double reach = std::max(static_cast<double>(lines.size()), least) / 2;
    m_view->topLeft->setCoords(middleOf(lines) - reach, 2 * PlotHeight);
    m_view->bottomRight->setCoords(middleOf(lines) + reach, -PlotHeight);
    if (isVisible())
        m_view->layer()->replot();
}

void Timeline::setWanted(bool wanted)
{
    m_wanted = wanted;
    replot();
}

bool Timeline::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
        if (const auto* mouse = static_cast<QMouseEvent*>(event); mouse->buttons() == Qt::LeftButton && isVisible()) {
            emit lineRequested(targetAt(mouse->position().x()));
            return true;
        }
        break;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(describe(help->x())), this);
        return true;
    }
    case QEvent::PaletteChange:
        recolor();
        break;
    case QEvent::DevicePixelRatioChange:
        m_plot->setBufferDevicePixelRatio(devicePixelRatio());
        replot();
        break;
    case QEvent::Resize:
        replot();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

std::vector<std::pair<QColor, QString>> Timeline::legend() const
{
    std::vector<std::pair<QColor, QString>> keys;
    if (!m_errorLines.empty())
        keys.emplace_back(m_errors->brush().color(), tr("Errors"));
    if (!m_warningLines.empty())
        keys.emplace_back(m_warnings->brush().color(), tr("Warnings"));
    if (!m_otherLines.empty())
        keys.emplace_back(m_others->brush().color(), keys.empty() ? tr("Lines shown") : tr("Other lines shown"));
    return keys;
}

std::vector<std::pair<int, QString>> Timeline::labels() const
{
    const QFontMetrics metrics(labelFontOf(*this));
    int taken = SideMargin;
    for (const auto& key : legend())
        taken += widthOfKey(metrics, key.second);
    std::vector<std::pair<int, QString>> labels;
    const std::int64_t lines = m_snapshot ? m_snapshot->reader.lineCount() : 0;
    if (lines == 0 || m_clock.lines == 0)
        return labels;
    for (const auto& [line, label] : ticksOf(m_clock, width() / PixelsForLabel)) {
        const int x = SideMargin + static_cast<int>(line.value * (width() - 2 * SideMargin) / lines);
        const int end = x + metrics.horizontalAdvance(label) + LabelGap;
        if (x >= taken && end <= width()) {
            labels.emplace_back(x, label);
            taken = end;
        }
    }
    return labels;
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(0, 0, width(), 1, palette().mid());
    painter.fillRect(SideMargin, BarsHeight, width() - 2 * SideMargin, 1, palette().mid());
    painter.setFont(labelFontOf(*this));
    painter.setPen(toneColor(Tone::Muted, palette()));
    const QRect row(0, BarsHeight + 1, width(), height() - BarsHeight - 1);
    int left = SideMargin;
    for (const auto& [color, text] : legend()) {
        painter.fillRect(left, row.center().y() - KeySize / 2, KeySize, KeySize, color);
        painter.drawText(row.translated(left + KeySize + 4, 0), Qt::AlignVCenter, text);
        left += widthOfKey(painter.fontMetrics(), text);
    }
    for (const auto& [x, text] : labels()) {
        painter.fillRect(x, row.top(), 1, row.height() * 2 / 3, palette().dark());
        painter.drawText(row.translated(x + 4, 0), Qt::AlignVCenter, text);
    }
}

/// One reading at a time, and none for less than a pixel or two of growth.
void Timeline::readClock()
{
    if (m_clockSource.lock() != m_snapshot->decoder) {
        m_clockSource = m_snapshot->decoder;
        m_clock = {};
        m_readingClock = false;
    }
    if (m_readingClock || std::abs(m_snapshot->reader.lineCount() - m_clock.lines) <= m_clock.lines / 500)
        return;
    m_readingClock = true;
    m_job.start([this, snapshot = m_snapshot](const JobContext& job) {
        job.post([this, clock = sampleActivity(*snapshot, job.token())] {
            m_clock = clock;
            m_readingClock = false;
            update();
            if (m_snapshot && isVisible())
                readClock();
        });
    });
}

void Timeline::replot()
{
    const Analysis* analysis = m_snapshot && m_snapshot->reader.lineCount() > 0 ? m_snapshot->analysis.get() : nullptr;
    const bool shown = m_wanted && analysis
        && (m_filter
            || !(analysis->errors.empty() && analysis->warnings.empty() && analysis->diagnosis.failures.empty()));
    setVisible(shown);
    if (!shown)
        return;

    const std::int64_t lines = m_snapshot->reader.lineCount();
    const int pixels = std::max(width() - 2 * SideMargin, 1);
    const double margin = static_cast<double>(lines) * SideMargin / pixels;
    m_plot->xAxis->setRange(-margin, static_cast<double>(lines) + margin);
    m_errorLines = analysis->errors;
    m_warningLines = analysis->warnings;
    m_otherLines = m_filter ? m_filter->shown : LineSet();
    if (m_filter) {
        m_otherLines -= (m_errorLines &= m_filter->shown);
        m_otherLines -= (m_warningLines &= m_filter->shown);
    }
    fillBars({{m_errors, &m_errorLines}, {m_warnings, &m_warningLines}, {m_others, &m_otherLines}}, lines, pixels);
    m_failures->data()->clear();
    for (const Finding& failure : analysis->diagnosis.failures) {
        if (m_filter ? m_filter->shown.contains(failure.line) : m_snapshot->reader.all().contains(failure.line))
            m_failures->addData(middleOf(LineRange::of(failure.line)), PointerHeight);
    }
    readClock();
    update();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
    setAccessibleDescription(
        tr("Error lines: %1. Warning lines: %2.").arg(m_errorLines.count()).arg(m_warningLines.count()));
}

void Timeline::recolor()
{
    const QColor error = toneColor(Tone::Error, palette());
    QColor view = palette().color(QPalette::Link);
    m_plot->setBackground(palette().base());
    m_errors->setBrush(error);
    m_warnings->setBrush(toneMark(Tone::Warning, palette()));
    m_others->setBrush(blended(palette().color(QPalette::Base), toneMark(Tone::Information, palette()), 0.5F));
    m_failures->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssTriangleInverted, error, error, 7));
    view.setAlpha(90);
    m_view->setPen(view);
    view.setAlpha(24);
    m_view->setBrush(view);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

LineRange Timeline::linesNear(double x, double reach) const
{
    const auto lines = static_cast<double>(m_snapshot->reader.lineCount());
    const auto lineAt = [&](double pixel) {
        const double share = (pixel - SideMargin) / std::max(width() - 2 * SideMargin, 1);
        return LineNumber{static_cast<std::int64_t>(std::clamp(share * lines, 0.0, lines - 1))};
    };
    return {lineAt(x - reach), lineAt(x + reach) + 1};
}

const Finding* Timeline::failureIn(LineRange lines) const
{
    const auto& failures = m_snapshot->analysis->diagnosis.failures;
    const auto found = std::ranges::find_if(failures, [&](const Finding& failure) {
        return lines.contains(failure.line) && (!m_filter || m_filter->shown.contains(failure.line));
    });
    return found == failures.end() ? nullptr : &*found;
}

LineNumber Timeline::targetAt(double x) const
{
    const LineRange near = linesNear(x, ReachPixels);
    if (const Finding* failure = failureIn(near))
        return failure->line;
    for (const LineSet* marks : {&m_errorLines, &m_warningLines, &m_otherLines}) {
        if (const auto line = marks->firstFrom(near.begin); line && near.contains(*line))
            return *line;
    }
    // A line that the filter hides would be let through by going there.
    const LineNumber line = linesNear(x, 0).begin;
    return m_filter ? m_filter->shown.firstFrom(line).value_or(m_filter->shown.lastBefore(line).value_or(line)) : line;
}

QString Timeline::describe(double x) const
{
    const LineRange near = linesNear(x, ReachPixels);
    QStringList parts{tr("Line %1").arg(locale().toString(oneBased(targetAt(x))))};
    if (const Finding* failure = failureIn(near))
        parts.append(titleOf(*failure));
    if (const std::int64_t errors = m_errorLines.countIn(near))
        parts.append(errors == 1 ? tr("1 error") : tr("%1 errors").arg(locale().toString(errors)));
    if (const std::int64_t warnings = m_warningLines.countIn(near))
        parts.append(warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(locale().toString(warnings)));
    return parts.join(u" · ");
}

} // namespace tracefold

#include "moc_timeline.cpp"

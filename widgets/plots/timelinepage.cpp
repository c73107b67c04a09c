// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/plots/timelinepage.h"

#include "core/lineindex.h"
#include "engine/metrics/liveactivity.h"
#include "engine/metrics/metricphrases.h"
#include "engine/model/phrases.h"
#include "engine/view/livefilter.h"
#include "widgets/plots/plotcanvas.h"
#include "widgets/style/plaintext.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>

#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int BinPixels = 5;
constexpr double BarShare = 0.8;
/// How far from a bar the mouse still means it.
constexpr int ReachPixels = 8;

QColor quietColor(const QPalette& palette, int alpha)
{
    QColor color = toneMark(Tone::Information, palette);
    color.setAlpha(alpha);
    return color;
}

QColor colorOf(LaneState state, const QPalette& palette)
{
    if (state == LaneState::Busy)
        return quietColor(palette, 120);
    return toneMark(state == LaneState::Error ? Tone::Error : Tone::Warning, palette);
}

QString lengthOf(const Stall& stall)
{
    return pauseText(stall.after.time - stall.before.time);
}

} // namespace

TimelinePage::TimelinePage(QWidget* parent)
    : PlotPage(tr("Timeline of the log"), parent)
    , m_summary(plainLabel())
{
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    controls().insertWidget(0, m_summary, 100);
    // One error must show beside a million other lines.
    setLogarithmic(true);
}

bool TimelinePage::isTelling() const
{
    const Analysis& analysis = *snapshot()->analysis;
    if (!m_activity || m_activity->clock.empty() || analysis.diagnosis.failures.empty() || analysis.page)
        return false;
    // A watchdog prints a few lines between a hang and its error.
    constexpr std::int64_t MaxLinesAfterStall = 30;
    const Finding& failure = analysis.diagnosis.failures.front();
    const LineNumber begin = failure.chain ? std::min(failure.chain->extent().begin, failure.line) : failure.line;
    const auto endsInFailure = [&](const Stall& stall) {
        return stall.before.line < failure.line && begin - stall.after.line <= MaxLinesAfterStall;
    };
    const bool ranksDiffer
        = analysis.job && !failure.streams.isEmpty() && failure.streams.size() < std::ssize(m_activity->lanes);
    return ranksDiffer || std::ranges::any_of(m_activity->stalls, endsInFailure);
}

QString TimelinePage::subject() const
{
    return u"timeline"_s;
}

void TimelinePage::takeSnapshot(bool otherLog)
{
    if (otherLog) {
        if (m_live)
            m_live->disconnect(this);
        m_live = m_liveOfPane.value(pane());
        if (const LogPane* owner = pane(); owner && !m_live) {
            m_live = m_liveOfPane[owner] = new LiveActivity(pane());
            connect(owner, &QObject::destroyed, this, [this, owner] { m_liveOfPane.remove(owner); });
        }
        if (m_live)
            connect(m_live, &LiveActivity::changed, this, &TimelinePage::takeActivity);
        disconnect(m_filterLink);
        if (pane())
            m_filterLink = connect(&pane()->filter(), &LiveFilter::linesChanged, this, [this] { refresh(); });
        takeActivity();
    }
    const auto& index = snapshot()->reader.index();
    if (m_live && index && (isVisible() || index->size().value <= MaxUnaskedBytes))
        m_live->setSnapshot(snapshot());
}

void TimelinePage::takeActivity()
{
    const bool wasTimed = m_activity && !m_activity->clock.empty();
    m_rows.clear();
    m_bins.clear();
    m_activity = m_live ? m_live->activity() : nullptr;
    const bool timed = m_activity && !m_activity->clock.empty();
    if (timed != wasTimed)
        showAll();

    QStringList parts;
    if (timed)
        parts += tr("Duration: %1").arg(pauseText(m_activity->clock.back().time - m_activity->clock.front().time));
    if (m_activity && m_activity->lanes.size() > 1)
        parts += tr("Streams: %L1").arg(m_activity->lanes.size());
    if (timed && !m_activity->stalls.empty()) {
        const auto length = [](const Stall& stall) { return stall.after.time - stall.before.time; };
        parts += tr("Longest stall: %1").arg(lengthOf(std::ranges::max(m_activity->stalls, {}, length)));
    }
    m_summary->setText(parts.join(u" · "));
    refresh();
    emit contentChanged();
}

std::optional<AxisSpan> TimelinePage::extent() const
{
    return m_activity && m_activity->lines > 0 ? spanOf({{}, {m_activity->lines}}) : std::nullopt;
}

PlotScene TimelinePage::makeScene(AxisSpan span)
{
    if (!hasPlot())
        return {.placeholder = m_activity ? tr("The log is empty.") : tr("Reading the log…")};
    PlotScene scene{.span = span, .timed = !m_activity->clock.empty(), .logarithmic = logarithmic()};
    m_filtered = pane() ? pane()->filter().lines() : nullptr;
    m_bins = binsOf(*m_activity, *snapshot()->analysis, span, canvas().width() / BinPixels,
                    m_filtered ? &m_filtered->shown : nullptr);
    scene.title = scene.timed ? tr("Lines in each %1").arg(pauseText(std::llround(m_bins.front().span.size() * 1000)))
                              : tr("Lines by position");
    if (m_filtered)
        scene.title = tr("%1, filtered").arg(scene.title);
    addBars(scene);
    addLanes(scene);
    for (const Stall& stall : m_activity->stalls) {
        scene.bands.push_back({{m_activity->placeOf(stall.before.line), m_activity->placeOf(stall.after.line)},
                               tr("silent for %1").arg(lengthOf(stall))});
    }
    for (const Finding& failure : snapshot()->analysis->diagnosis.failures) {
        if (m_filtered && !m_filtered->shown.contains(failure.line))
            continue;
        scene.flags.push_back({m_activity->placeOf(failure.line), std::nullopt,
                               scene.flags.empty() ? titleOf(failure) : QString(), toneColor(Tone::Error, palette())});
    }
    return scene;
}

void TimelinePage::addBars(PlotScene& scene) const
{
    const auto add = [&](const QString& name, const QColor& color, const auto& countOf) {
        PlotScene::Bars bars{color, m_bins.front().span.size() * BarShare};
        for (const ActivityBin& bin : m_bins) {
            if (bin.count > 0) {
                bars.x += bin.span.middle();
                bars.y += static_cast<double>(std::invoke(countOf, bin));
            }
        }
        if (std::ranges::none_of(bars.y, [](double count) { return count > 0; }))
            return;
        scene.bars.push_back(bars);
        scene.legend.push_back({name, color});
    };
    add(tr("Errors"), colorOf(LaneState::Error, palette()), &ActivityBin::errors);
    add(tr("Warnings"), colorOf(LaneState::Warning, palette()), &ActivityBin::warnings);
    add(tr("Other lines"), colorOf(LaneState::Busy, palette()), &ActivityBin::others);
    add(tr("Debug"), quietColor(palette(), 50), &ActivityBin::debug);
}

void TimelinePage::addLanes(PlotScene& scene)
{
    const bool allFit = m_activity->lanes.size() <= canvas().roomForStrips(false);
    m_rows = laneRowsOf(*m_activity, *snapshot()->analysis, m_bins, canvas().roomForStrips(!allFit));
    for (const LaneRow& row : m_rows) {
        PlotScene::Strip& strip = scene.strips.emplace_back(PlotScene::Strip{row.label});
        for (std::size_t at = 0; at < m_bins.size(); ++at) {
            if (row.states[at] == LaneState::Silent)
                continue;
            if (at > 0 && row.states[at - 1] == row.states[at])
                strip.cells.back().first.to = m_bins[at].span.to;
            else
                strip.cells.emplace_back(m_bins[at].span, colorOf(row.states[at], palette()));
        }
    }
}

QString TimelinePage::placeText(LineNumber line) const
{
    return m_activity->clock.empty() ? QString() : clockText(std::llround(m_activity->placeOf(line) * 1000));
}

const Finding* TimelinePage::failureIn(LineRange lines) const
{
    const auto& failures = snapshot()->analysis->diagnosis.failures;
    const auto found = std::ranges::find_if(failures, [this, lines](const Finding& one) {
        return lines.contains(one.line) && (!m_filtered || m_filtered->shown.contains(one.line));
    });
    return found == failures.end() ? nullptr : &*found;
}

PlotTable TimelinePage::table() const
{
    PlotTable table{{tr("Time"), tr("First line"), tr("Lines"), tr("Errors"), tr("Warnings"), tr("Debug"), tr("Note")}};
    for (const ActivityBin& bin : m_bins) {
        if (bin.count == 0)
            continue;
        QStringList notes;
        if (const Finding* failure = failureIn(bin.lines))
            notes += titleOf(*failure);
        for (const Stall& stall : m_activity->stalls) {
            if (bin.lines.contains(stall.before.line))
                notes += tr("Then the log is silent for %1.").arg(lengthOf(stall));
        }
        for (const StreamLane& lane : m_activity->lanes) {
            if (bin.lines.contains(lane.last) && m_activity->lanes.size() > 1 && notes.size() < 4)
                notes += tr("The last line of %1.").arg(lane.stream);
        }
        QStringList cells{placeText(bin.lines.begin)};
        for (const std::int64_t count : {oneBased(bin.lines.begin), bin.count, bin.errors, bin.warnings, bin.debug})
            cells += QString::number(count);
        table.entries.push_back({targetIn(bin.lines, nullptr), cells << notes.join(u" · ")});
    }
    return table;
}

/// The worst of \a lines, as far as it is known to be in \a row.
LineNumber TimelinePage::targetIn(LineRange lines, const LaneRow* row) const
{
    if (row && row->lanes.size() == 1) {
        const StreamLane& lane = *row->lanes.front();
        const LaneState worst = stateIn(lane, *m_activity, lines);
        if (lane.last < lines.end && worst < LaneState::Warning)
            return lane.last;
        // The cells of the lane that are as bad as it gets here.
        while (lines.size() > 1 && stateIn(lane, *m_activity, LineRange::of(lines.begin)) != worst)
            lines.begin = std::min(lines.begin + m_activity->linesInCell - lines.begin.value % m_activity->linesInCell,
                                   lines.end - 1);
        lines.end = std::min(lines.end, lines.begin + m_activity->linesInCell);
    }
    if (const Finding* failure = failureIn(lines))
        return failure->line;
    for (const LineSet* marks : {&snapshot()->analysis->errors, &snapshot()->analysis->warnings}) {
        if ((m_filtered ? marks->countIn(lines, m_filtered->shown) : marks->countIn(lines)) == 0)
            continue;
        LineSet passing = *marks;
        return *(m_filtered ? passing &= m_filtered->shown : passing).firstFrom(lines.begin);
    }
    return m_filtered ? m_filtered->shown.firstFrom(lines.begin).value_or(lines.begin) : lines.begin;
}

QString TimelinePage::describe(const ActivityBin& bin) const
{
    QStringList parts{bin.lines.size() == 1
                          ? tr("Line %L1").arg(oneBased(bin.lines.begin))
                          : tr("Lines %L1–%L2").arg(oneBased(bin.lines.begin)).arg(bin.lines.end.value)};
    if (m_filtered)
        parts += tr("%L1 shown").arg(bin.count);
    if (bin.errors > 0)
        parts += bin.errors == 1 ? tr("1 error") : tr("%L1 errors").arg(bin.errors);
    if (bin.warnings > 0)
        parts += bin.warnings == 1 ? tr("1 warning") : tr("%L1 warnings").arg(bin.warnings);
    QStringList rows{placeText(bin.lines.begin), parts.join(u" · ")};
    if (const Finding* failure = failureIn(bin.lines))
        rows += titleOf(*failure);
    rows.removeAll(QString());
    return rows.join(u'\n');
}

std::optional<PlotPage::Spot> TimelinePage::spotAt(double place, std::optional<double> pixel) const
{
    const ActivityBin* nearest = nullptr;
    const auto distanceTo = [place](const ActivityBin& bin) {
        return std::max({bin.span.from - place, place - bin.span.to, 0.0});
    };
    for (const ActivityBin& bin : m_bins) {
        if (bin.count > 0 && (!nearest || distanceTo(bin) < distanceTo(*nearest)))
            nearest = &bin;
    }
    if (!m_bins.empty() && (!nearest || distanceTo(*nearest) > canvas().placeAt(ReachPixels) - canvas().placeAt(0))) {
        for (const Stall& stall : m_activity->stalls) {
            if (spanOf({stall.before.line, stall.after.line + 1})->contains(place)) {
                return Spot{place, std::nullopt, stall.before.line,
                            tr("Silent for %1 after line %L2").arg(lengthOf(stall)).arg(oneBased(stall.before.line))};
            }
        }
    }
    if (!nearest)
        return std::nullopt;
    const auto strip = pixel ? canvas().stripAt(*pixel) : std::nullopt;
    const LaneRow* row = strip && *strip < m_rows.size() ? &m_rows[*strip] : nullptr;
    Spot spot{nearest->span.middle(), std::nullopt, targetIn(nearest->lines, row), describe(*nearest)};
    if (row && row->lanes.size() == 1 && row->lanes.front()->last < nearest->lines.begin)
        spot.text = tr("%2 has been silent since line %L1").arg(oneBased(row->lanes.front()->last)).arg(row->label);
    else if (row)
        spot.text.prepend(row->label + u'\n');
    return spot;
}

std::optional<AxisSpan> TimelinePage::spanOf(LineRange lines) const
{
    if (!m_activity)
        return std::nullopt;
    const double half = m_activity->clock.empty() ? 0.5 : 0;
    return AxisSpan{m_activity->placeOf(lines.begin) - half, m_activity->placeOf(lines.end - 1) + half};
}

LineRange TimelinePage::linesIn(AxisSpan span) const
{
    // With the bars at both ends, which is what the keyboard's cursor stands on.
    LineRange lines;
    for (const ActivityBin& bin : m_bins) {
        if (!bin.lines.empty() && bin.span.to > span.from && bin.span.from <= span.to)
            lines = {lines.empty() ? bin.lines.begin : lines.begin, bin.lines.end};
    }
    return lines;
}

} // namespace tracefold

#include "moc_timelinepage.cpp"

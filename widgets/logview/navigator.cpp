// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/navigator.h"

#include "analysis/search/logclock.h"
#include "analysis/search/rowmodel.h"
#include "widgets/logview/logview.h"

namespace tracefold {
namespace {

constexpr std::size_t MaxPlaces = 200;

} // namespace

Navigator::Navigator(LogView& view)
    : m_view(view)
{
}

void Navigator::rememberPlace()
{
    if (m_view.model().rows().empty())
        return;
    if (m_behind.empty() || m_behind.back() != m_view.cursorLine())
        m_behind.push_back(m_view.cursorLine());
    if (m_behind.size() > MaxPlaces)
        m_behind.erase(m_behind.begin());
    m_ahead.clear();
    emit historyChanged();
}

void Navigator::jumpTo(LineNumber line)
{
    const LineRange all = m_view.model().snapshot()->reader.all();
    if (all.empty())
        return;
    line = std::clamp(line, all.begin, all.end - 1);
    if (line != m_view.cursorLine())
        rememberPlace();
    m_view.jumpTo(Selection::at({line, 0}));
}

void Navigator::goToNext(Landmark landmark, Direction direction)
{
    const RowModel& model = m_view.model();
    const Analysis& analysis = *model.snapshot()->analysis;
    const LineNumber from = m_view.cursorLine();
    std::optional<LineNumber> target;
    QString none;
    switch (landmark) {
    case Landmark::Error:
        target = neighbourAround(model.passing(analysis.errors), from, direction);
        none = tr("No errors");
        break;
    case Landmark::Warning:
        target = neighbourAround(model.passing(analysis.warnings), from, direction);
        none = tr("No warnings");
        break;
    case Landmark::Failure:
        target = neighbourAround(model.passing(failureLines(analysis)), from, direction);
        none = tr("No failures");
        break;
    case Landmark::Frame:
        target = neighbourFrame(analysis, model.rows().lines(), from, direction);
        none = tr("No more frames");
        break;
    }
    if (target)
        jumpTo(*target);
    else if (!model.snapshot()->complete)
        emit noticed(tr("%1 so far").arg(none));
    else
        emit noticed(model.filtered() ? tr("%1 in the filtered lines").arg(none) : none);
}

void Navigator::goToTime(const TypedTime& time)
{
    m_job.start([this, time, snapshot = m_view.model().snapshot()](const JobContext& job) {
        if (const auto clock = LogClock::of(snapshot, job.token()))
            job.post([this, line = clock->lineAt(time, job.token())] { jumpTo(line); });
        else
            job.post([this] { emit noticed(tr("No line of this log has a time")); });
    });
}

bool Navigator::canRetrace(Direction direction) const
{
    return !(direction == Direction::Backward ? m_behind : m_ahead).empty();
}

void Navigator::retrace(Direction direction)
{
    const LineRange all = m_view.model().snapshot()->reader.all();
    if (!canRetrace(direction) || all.empty())
        return;
    std::vector<LineNumber>& from = direction == Direction::Backward ? m_behind : m_ahead;
    std::vector<LineNumber>& to = direction == Direction::Backward ? m_ahead : m_behind;
    to.push_back(m_view.cursorLine());
    m_view.jumpTo(Selection::at({std::min(from.back(), all.end - 1), 0}));
    from.pop_back();
    emit historyChanged();
}

std::optional<LineNumber> Navigator::neighbourAround(const LineSet& lines, LineNumber from, Direction direction)
{
    if (const auto next = neighbourIn(lines, from, direction); next || lines.empty())
        return next;
    const bool forward = direction == Direction::Forward;
    emit noticed(forward ? tr("Continued from the top") : tr("Continued from the bottom"));
    return forward ? lines.firstFrom({}) : lines.select({}, lines.count() - 1);
}

} // namespace tracefold

#include "moc_navigator.cpp"

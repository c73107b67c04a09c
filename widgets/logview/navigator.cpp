// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/navigator.h"

#include "engine/query/logclock.h"
#include "engine/view/rowmodel.h"
#include "widgets/logview/logview.h"

namespace tracefold {
namespace {

constexpr std::size_t MaxPlaces = 200;

LineSet linesOf(Navigator::Landmark landmark, const Snapshot& snapshot)
{
    if (landmark == Navigator::Landmark::NewLine)
        return newLines(snapshot);
    if (landmark == Navigator::Landmark::Failure)
        return failureLines(*snapshot.analysis);
    return landmark == Navigator::Landmark::Error ? snapshot.analysis->errors : snapshot.analysis->warnings;
}

QString absenceOf(Navigator::Landmark landmark, const RowModel& model)
{
    const auto fitting = [&model](const QString& soFar, const QString& filtered, const QString& plain) {
        return !model.snapshot()->complete ? soFar : model.filtered() ? filtered : plain;
    };
    switch (landmark) {
    case Navigator::Landmark::Error:
        return fitting(Navigator::tr("No errors so far"), Navigator::tr("No errors in the filtered lines"),
                       Navigator::tr("No errors"));
    case Navigator::Landmark::Warning:
        return fitting(Navigator::tr("No warnings so far"), Navigator::tr("No warnings in the filtered lines"),
                       Navigator::tr("No warnings"));
    case Navigator::Landmark::Failure:
        return fitting(Navigator::tr("No failures so far"), Navigator::tr("No failures in the filtered lines"),
                       Navigator::tr("No failures"));
    case Navigator::Landmark::NewLine:
        return fitting(Navigator::tr("No new lines so far"), Navigator::tr("No new lines among the filtered lines"),
                       Navigator::tr("No new lines"));
    case Navigator::Landmark::Frame:
        break;
    }
    return fitting(Navigator::tr("No more frames so far"), Navigator::tr("No more frames in the filtered lines"),
                   Navigator::tr("No more frames"));
}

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
    const Snapshot& snapshot = *model.snapshot();
    const LineNumber from = m_view.cursorLine();
    const std::optional<LineNumber> target = landmark == Landmark::Frame
        ? neighbourFrame(*snapshot.analysis, model.rows().lines(), from, direction)
        : neighbourAround(model.passing(linesOf(landmark, snapshot)), from, direction);
    if (target)
        jumpTo(*target);
    else
        emit noticed(absenceOf(landmark, model));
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

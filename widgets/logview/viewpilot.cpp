// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/viewpilot.h"

#include "engine/document/logdocument.h"
#include "engine/view/rowmodel.h"
#include "widgets/logview/logview.h"

namespace tracefold {

ViewPilot::ViewPilot(LogView& view, LogDocument& document)
    : m_view(view)
    , m_document(document)
{
    connect(&view, &LogView::laidOut, this, &ViewPilot::steer);
    connect(&view, &LogView::readerMoved, this, &ViewPilot::noteReaderMove);
}

void ViewPilot::takeSnapshot()
{
    RowModel& model = m_view.model();
    const SnapshotPtr snapshot = m_document.snapshot();
    // The reader has begun to read there, so the final diagnosis does not move the view.
    if (!snapshot->provisional && std::exchange(m_presentedProvisional, false))
        m_readerMoved = true;
    const bool readerSteers = m_readerMoved && (!following() || m_paused);
    if (snapshot->generation != model.snapshot()->generation) {
        // A reloaded file is the same text; a followed one that was replaced is not.
        if (following() && std::exchange(m_paused, false))
            emit followChanged();
        else if (readerSteers && !m_awaited)
            m_awaited = Place{m_view.cursorLine(), m_view.scroll().top()};
    }
    std::vector<LineNumber> inUse;
    if (readerSteers)
        inUse = {m_view.scroll().top().line, m_view.cursorLine()};
    model.setSnapshot(snapshot, inUse);
    goToAwaitedLine();
}

void ViewPilot::goToLine(LineNumber line)
{
    m_readerMoved = true;
    m_awaited = Place{std::max(line, LineNumber{}), {}};
    goToAwaitedLine();
}

void ViewPilot::setFollowing(bool following)
{
    m_document.setFollowing(following);
    m_readerMoved = true;
    m_paused = false;
    m_awaited.reset();
    if (following)
        m_view.showEnd();
    emit followChanged();
}

bool ViewPilot::following() const
{
    return m_document.following();
}

void ViewPilot::steer()
{
    if (following() && !m_paused)
        m_view.showEnd();
    else if (!m_readerMoved)
        presentDiagnosis();
}

void ViewPilot::noteReaderMove()
{
    m_readerMoved = true;
    m_awaited.reset();
    const bool paused = following() && !m_view.scroll().atEnd();
    if (std::exchange(m_paused, paused) != paused)
        emit followChanged();
}

void ViewPilot::goToAwaitedLine()
{
    const SnapshotPtr snapshot = m_view.model().snapshot();
    const LineRange all = snapshot->reader.all();
    if (!m_awaited || all.empty())
        return;
    const auto [line, top] = *m_awaited;
    if (!snapshot->complete && !all.contains(std::max(line, top.value_or(Strip{}).line)))
        return;
    m_view.jumpTo(Selection::at({std::min(line, all.end - 1), 0}));
    if (top)
        m_view.scrollTo(*top);
}

void ViewPilot::presentDiagnosis()
{
    const std::vector<Finding>& failures = m_view.model().snapshot()->analysis->diagnosis.failures;
    const RowMap& rows = m_view.model().rows();
    if (failures.empty() || !rows.shows(failures.front().line))
        return;
    // Python prints its frames above the message, most other languages below it.
    const Finding& failure = failures.front();
    const auto rowsTo = [&](LineNumber line) { return rows.rowFor(line) - rows.rowFor(failure.line) + 2; };
    const std::int64_t page = m_view.scroll().pageSize();
    const LineNumber last = failure.chain ? failure.chain->traces.front().extent().end - 1 : failure.line;
    std::int64_t below = std::clamp(rowsTo(last), page / 5, page * 3 / 4);
    // Where the user's code is below the message, the view goes on to it, and to a folded copy of the trace.
    if (failure.chain && failure.userFrame && failure.userFrame->lines.begin > last) {
        for (const LineNumber line : {failure.userFrame->lines.end - 1, failure.lastLine}) {
            if (rowsTo(line) <= page)
                below = std::max(below, rowsTo(line));
        }
    }
    m_presentedProvisional = m_view.model().snapshot()->provisional;
    m_view.present(failure.line, static_cast<int>(below));
}

} // namespace tracefold

#include "moc_viewpilot.cpp"

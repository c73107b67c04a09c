// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/compare/instep.h"

#include "widgets/logview/logview.h"

#include <QScopedValueRollback>

namespace tracefold {
namespace {

void putOnRow(LogView& view, LineNumber line, int screenRow)
{
    view.scrollTo(view.scroll().moved({line, 0}, -screenRow));
}

/// The row on which the views agree slides down the page as the leader scrolls, so that both reach both their ends.
void followPage(const LogView& leader, LogView& follower, const InStep::Counterpart& counterpart)
{
    const ScrollModel& scroll = leader.scroll();
    const auto screenRow
        = static_cast<int>(std::int64_t{scroll.pageSize() - 1} * scroll.barValue() / std::max(scroll.barMaximum(), 1));
    const Strip strip = scroll.moved(scroll.top(), screenRow);
    putOnRow(follower, counterpart(strip.line), screenRow - strip.subRow);
}

void followCursor(const LogView& leader, LogView& follower, const InStep::Counterpart& counterpart)
{
    const LineNumber line = counterpart(leader.cursorLine());
    follower.jumpTo(Selection::at({line, 0}));
    if (const auto screenRow = leader.scroll().screenRowOf({leader.cursorLine(), 0}))
        putOnRow(follower, line, *screenRow);
}

} // namespace

InStep::InStep(LogView& left, LogView& right, const Counterpart& rightFor, const Counterpart& leftFor)
{
    link(left, right, rightFor);
    link(right, left, leftFor);
}

void InStep::link(LogView& leader, LogView& follower, const Counterpart& counterpart)
{
    const auto following = [this, &leader, &follower, counterpart](auto follow) {
        return [this, &leader, &follower, counterpart, follow] {
            if (m_following)
                return;
            const QScopedValueRollback guard(m_following, true);
            follow(leader, follower, counterpart);
        };
    };
    connect(&leader, &LogView::readerMoved, this, following(followPage));
    connect(&leader, &LogView::cursorPlaced, this, following(followCursor));
    connect(leader.horizontalScrollBar(), &QScrollBar::valueChanged, this,
            following([](const LogView& from, LogView& to, const Counterpart& /*counterpart*/) {
                to.horizontalScrollBar()->setValue(from.horizontalScrollBar()->value());
            }));
}

} // namespace tracefold

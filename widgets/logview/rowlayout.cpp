// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/rowlayout.h"

namespace tracefold {

int RowLayout::firstNoteSubRow() const
{
    return std::max(firstTextSubRow() + text.lineCount(), badgeSubRow + 1);
}

qreal RowLayout::badgesWidth() const
{
    qreal total = 0;
    for (const Badge& badge : badges)
        total += BadgeGap + badge.width;
    return total;
}

std::vector<QRectF> RowLayout::badgeRects(qreal left, qreal right, qreal rowHeight) const
{
    qreal x = std::max(left, std::min(badgeLeft, right - badgesWidth()));
    std::vector<QRectF> rects;
    for (const Badge& badge : badges) {
        rects.emplace_back(x + BadgeGap, badgeSubRow * rowHeight, badge.width, rowHeight);
        x = rects.back().right();
    }
    return rects;
}

int RowLayout::subRowOf(int column) const
{
    return firstTextSubRow() + textLineOf(column).lineNumber();
}

qreal RowLayout::xOf(int column) const
{
    return textLineOf(column).cursorToX(std::min(column, shown.length()));
}

int RowLayout::columnAt(int subRow, qreal x, QTextLine::CursorPosition rounding) const
{
    return textLineAt(subRow).xToCursor(x, rounding);
}

std::optional<int> RowLayout::characterAt(int subRow, qreal x) const
{
    const QTextLine strip = textLineAt(subRow);
    if (strip.lineNumber() != subRow - firstTextSubRow() || x < strip.x() || x > strip.naturalTextRect().right())
        return std::nullopt;
    return strip.xToCursor(x, QTextLine::CursorOnCharacter);
}

const SourceLink* RowLayout::linkAt(int subRow, qreal x) const
{
    const int column = characterAt(subRow, x).value_or(-1);
    const auto link = std::ranges::find_if(links, [column](const auto& own) { return own.columns.contains(column); });
    return link == links.end() ? nullptr : &*link;
}

QTextLine RowLayout::textLineOf(int column) const
{
    const QTextLine strip = text.lineForTextPosition(std::min(column, shown.length()));
    return strip.isValid() ? strip : text.lineAt(text.lineCount() - 1);
}

QTextLine RowLayout::textLineAt(int subRow) const
{
    return text.lineAt(std::clamp(subRow - firstTextSubRow(), 0, text.lineCount() - 1));
}

} // namespace tracefold

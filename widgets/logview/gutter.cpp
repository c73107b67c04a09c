// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/gutter.h"

#include "widgets/logview/rowlayout.h"
#include "widgets/logview/viewstyle.h"
#include "widgets/style/icons.h"

#include <QPainter>

#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qreal MarkWidth = 4;
constexpr int FewestDigits = 3;

} // namespace

Gutter::Gutter(const ViewStyle& style)
    : m_style(style)
    , m_digits(FewestDigits)
    , m_error(themedIcon(u"error"_s))
    , m_warning(themedIcon(u"warning"_s))
    , m_userFrame(themedIcon(u"code"_s))
{
}

void Gutter::setLineCount(std::int64_t lines)
{
    m_digits = std::max(FewestDigits, static_cast<int>(QString::number(lines).size()));
}

qreal Gutter::numberLeft() const
{
    return MarkWidth + m_style.rowHeight;
}

qreal Gutter::foldLeft() const
{
    return numberLeft() + std::ceil(m_digits * m_style.charWidth) + 2;
}

qreal Gutter::width() const
{
    return foldLeft() + m_style.rowHeight;
}

Gutter::Part Gutter::partAt(qreal x) const
{
    return x < numberLeft() ? Part::Mark : x < foldLeft() ? Part::Number : Part::Fold;
}

void Gutter::paintBackground(QPainter& painter, qreal height) const
{
    painter.fillRect(QRectF(0, 0, width(), height), m_style.gutter);
}

void Gutter::paintRow(QPainter& painter, const RowLayout& row, qreal top, bool hasCursor) const
{
    const qreal size = m_style.rowHeight;
    top += row.firstTextSubRow() * size;
    const qreal height = (row.height() - row.firstTextSubRow()) * size;
    if (hasCursor)
        painter.fillRect(QRectF(0, top, width(), height), blended(m_style.gutter, m_style.text, 0.08F));
    if (row.markColor.isValid())
        painter.fillRect(QRectF(0, top, MarkWidth, height), row.markColor);

    const QRect iconCell = QRectF(MarkWidth, top, size, size).adjusted(2, 2, -2, -2).toRect();
    if (row.emphasis == Emphasis::Error || row.emphasis == Emphasis::Failure)
        m_error.paint(&painter, iconCell);
    else if (row.emphasis == Emphasis::Warning)
        m_warning.paint(&painter, iconCell);
    else if (row.emphasis == Emphasis::UserFrame)
        m_userFrame.paint(&painter, iconCell);

    const QString number = QString::number(oneBased(row.line));
    painter.setFont(m_style.font);
    painter.setPen(hasCursor ? m_style.text : m_style.muted);
    const qreal numberWidth = static_cast<qreal>(number.size()) * m_style.charWidth;
    painter.drawText(QPointF(foldLeft() - numberWidth, top + m_style.baseline), number);

    if (row.foldMark != RowLayout::FoldMark::None)
        paintArrow(painter, {foldLeft(), top, size, size}, row.foldMark == RowLayout::FoldMark::Closed);
}

void Gutter::paintArrow(QPainter& painter, const QRectF& cell, bool closed) const
{
    const qreal reach = cell.height() * 0.2;
    const QPointF along = closed ? QPointF(reach / 2, 0) : QPointF(0, reach / 2);
    const QPointF across = closed ? QPointF(0, reach) : QPointF(reach, 0);
    const std::array points{cell.center() - along - across, cell.center() + along, cell.center() - along + across};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(closed ? m_style.accent : m_style.muted, closed ? 1.7 : 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.data(), static_cast<int>(points.size()));
    painter.restore();
}

} // namespace tracefold

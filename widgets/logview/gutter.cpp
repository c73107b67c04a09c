// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/gutter.h"

#include "widgets/logview/rowlayout.h"
#include "widgets/logview/viewstyle.h"
#include "widgets/style/colors.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QPainter>

#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qreal MarkWidth = 4;
constexpr int FewestDigits = 3;
constexpr qsizetype MostSourceColumns = 14;
constexpr qreal StripeWidth = 3;
constexpr qreal StripeGap = 5;

} // namespace

Gutter::Gutter(const ViewStyle& style)
    : m_style(style)
    , m_digits(FewestDigits)
    , m_error(themedIcon(u"error"_s))
    , m_warning(themedIcon(u"warning"_s))
    , m_userFrame(themedIcon(u"code"_s))
{
}

void Gutter::fitTo(const Snapshot& snapshot)
{
    m_digits = std::max(FewestDigits, static_cast<int>(QString::number(snapshot.reader.lineCount()).size()));
    m_sourceColumns = static_cast<int>(std::min(longestSourceLabel(snapshot.source), MostSourceColumns));
    m_compared = snapshot.comparison != nullptr;
}

qreal Gutter::numberLeft() const
{
    return MarkWidth + m_style.rowHeight;
}

qreal Gutter::sourceLeft() const
{
    return numberLeft() + std::ceil(m_digits * m_style.charWidth) + 2;
}

qreal Gutter::noveltyLeft() const
{
    const qreal name = std::ceil(m_sourceColumns * m_style.charWidth) + 1;
    return sourceLeft() + (m_sourceColumns > 0 ? StripeWidth + 2 * StripeGap + name : 0);
}

qreal Gutter::foldLeft() const
{
    return noveltyLeft() + (m_compared ? std::ceil(1.6 * m_style.charWidth) : 0);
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
        painter.fillRect(QRectF(0, top, MarkWidth, height), legible(row.markColor, m_style.gutter));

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
    painter.drawText(QPointF(sourceLeft() - numberWidth, top + m_style.baseline), number);
    paintSource(painter, row, top, height);
    paintNovelty(painter, row, top);

    if (row.foldMark != RowLayout::FoldMark::None)
        paintArrow(painter, {foldLeft(), top, size, size}, row.foldMark == RowLayout::FoldMark::Closed);
}

void Gutter::paintSource(QPainter& painter, const RowLayout& row, qreal top, qreal height) const
{
    if (row.source.text.isEmpty())
        return;
    const QColor color = seriesColor(row.source.color, m_style.palette);
    const QRectF stripe(sourceLeft() + StripeGap, top, StripeWidth, height);
    painter.fillRect(stripe, color);
    const qreal left = stripe.right() + StripeGap;
    // Names differ at their end more than in their middle.
    const QString name = QFontMetricsF(m_style.font).elidedText(row.source.text, Qt::ElideMiddle, noveltyLeft() - left);
    painter.setPen(color);
    painter.drawText(QPointF(left, top + m_style.baseline), name);
}

void Gutter::paintNovelty(QPainter& painter, const RowLayout& row, qreal top) const
{
    if (row.novelty != Novelty::New && row.novelty != Novelty::NewInside)
        return;
    QFont bold = m_style.font;
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(toneColor(Tone::Success, m_style.palette));
    painter.drawText(QPointF(foldLeft() - m_style.charWidth, top + m_style.baseline), u"+"_s);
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

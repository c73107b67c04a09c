// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/rowpainter.h"

#include "widgets/logview/rowlayout.h"
#include "widgets/logview/viewstyle.h"
#include "widgets/style/colors.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace tracefold {
namespace {

constexpr qreal BarWidth = 2;
constexpr int LabelFlags = Qt::AlignVCenter | Qt::TextSingleLine;

} // namespace

RowPainter::RowPainter(QPainter& painter, const ViewStyle& style, const TextArea& area, const Interaction& interaction)
    : m_painter(painter)
    , m_style(style)
    , m_area(area)
    , m_interaction(interaction)
{
}

void RowPainter::paint(const RowLayout& row, qreal top)
{
    const QRectF& area = m_area.rect;
    const QRectF body(area.left(), top + row.firstTextSubRow() * m_style.rowHeight, area.width(),
                      (row.firstNoteSubRow() - row.firstTextSubRow()) * m_style.rowHeight);
    m_painter.fillRect(body, backgroundOf(row));
    paintSelection(row, top);
    paintText(row, top);
    paintBadges(row, top);
    paintNotes(row, top);
    if (row.emphasis == Emphasis::Failure || row.emphasis == Emphasis::UserFrame) {
        m_painter.fillRect(QRectF(body.topLeft(), QSizeF(BarWidth, body.height())),
                           row.emphasis == Emphasis::Failure ? m_style.error : m_style.accent);
    }
    if (!row.member.isEmpty())
        paintHeading(row.member, {area.left(), top, area.width(), m_style.rowHeight});
}

void RowPainter::paintHeading(const QString& title, const QRectF& strip)
{
    m_painter.fillRect(strip, blended(m_style.background, m_style.text, 0.07F));
    m_painter.fillRect(QRectF(strip.left(), strip.bottom() - 1, strip.width(), 1), m_style.border);
    const QRectF room(QPointF(m_area.rect.left() + TextArea::Padding, strip.top()), strip.bottomRight());
    m_painter.setFont(m_style.labelFont);
    m_painter.setPen(m_style.text);
    m_painter.drawText(room, LabelFlags,
                       QFontMetricsF(m_style.labelFont).elidedText(title, Qt::ElideRight, m_area.room()));
}

QColor RowPainter::backgroundOf(const RowLayout& row) const
{
    switch (row.dimmed() ? Emphasis::Receded : row.emphasis) {
    case Emphasis::Failure:
        return m_style.failureTint;
    case Emphasis::Error:
        return toneTint(Tone::Error, m_style.palette);
    case Emphasis::Warning:
        return blended(m_style.background, QColor(0xf0b429), m_style.dark ? 0.08F : 0.13F);
    case Emphasis::UserFrame:
        return toneTint(Tone::Information, m_style.palette);
    case Emphasis::None:
    case Emphasis::Receded:
        break;
    }
    if (row.novelty == Novelty::New)
        return toneTint(Tone::Success, m_style.palette);
    return row.line == m_interaction.selection.cursor.line ? m_style.gutter : m_style.background;
}

/// QTextLayout would leave a gap between rows, as its lines are only as high as the font.
void RowPainter::paintSelection(const RowLayout& row, qreal top)
{
    const Selection& selection = m_interaction.selection;
    if (selection.empty() || !selection.lines().contains(row.line))
        return;
    const Columns columns = selection.columnsIn(row.line, row.shown.length());
    const int first = row.subRowOf(columns.begin);
    const int last = row.subRowOf(columns.end);
    const bool goesOn = row.line < selection.end().line;
    for (int subRow = first; subRow <= last; ++subRow) {
        const qreal left = m_area.origin() + (subRow == first ? row.xOf(columns.begin) : 0);
        const qreal right = subRow == last && !goesOn ? m_area.origin() + row.xOf(columns.end) : m_area.rect.right();
        m_painter.fillRect(QRectF(left, top + subRow * m_style.rowHeight, right - left, m_style.rowHeight),
                           m_style.selection);
    }
}

void RowPainter::paintText(const RowLayout& row, qreal top)
{
    QList<QTextLayout::FormatRange> overlays;
    const Selection& selection = m_interaction.selection;
    if (const Columns columns = selection.columnsIn(row.line, row.shown.length()); columns.size() > 0) {
        QTextCharFormat selected;
        selected.setBackground(m_style.selection);
        selected.setForeground(m_style.text);
        const Columns before{columns.begin, std::min(columns.end, row.elided.begin)};
        const Columns after{std::max(columns.begin, row.elided.end), columns.end};
        for (const Columns part : {before, after}) {
            if (part.size() > 0)
                overlays.append({part.begin, part.size(), selected});
        }
    }
    const QPointF origin(m_area.origin(), top);
    m_painter.setPen(m_style.text);
    row.text.draw(&m_painter, origin, overlays, m_area.rect);
    if (row.elided.size() > 0) {
        const qreal y = row.subRowOf(row.elided.begin) * m_style.rowHeight + m_style.baseline;
        m_painter.setFont(m_style.font);
        m_painter.setPen(m_style.muted);
        m_painter.drawText(origin + QPointF(row.xOf(row.elided.begin), y), QString(u'…'));
    }

    if (const auto& link = m_interaction.hovered; link && link->cursor.line == row.line) {
        const Columns columns = link->columnsIn(row.line, row.shown.length());
        for (int subRow = row.subRowOf(columns.begin); subRow <= row.subRowOf(columns.end); ++subRow) {
            const QTextLine strip = row.text.lineAt(subRow - row.firstTextSubRow());
            const qreal left = strip.cursorToX(std::max(columns.begin, strip.textStart()));
            const qreal right = strip.cursorToX(std::min(columns.end, strip.textStart() + strip.textLength()));
            const qreal y = subRow * m_style.rowHeight + m_style.baseline + 2;
            m_painter.fillRect(QRectF(left, y, right - left, 1).translated(origin), m_style.accent);
        }
    }
    if (const TextPosition cursor = selection.cursor; m_interaction.hasFocus && cursor.line == row.line) {
        const QRectF caret(row.xOf(cursor.column) - 1, row.subRowOf(cursor.column) * m_style.rowHeight + 1, 1.5,
                           m_style.rowHeight - 2);
        m_painter.fillRect(caret.translated(origin), m_style.text);
    }
}

void RowPainter::paintBadges(const RowLayout& row, qreal top)
{
    if (row.badges.empty())
        return;
    const std::vector<QRectF> rects
        = row.badgeRects(m_area.scrolled, m_area.scrolled + m_area.room(), m_style.rowHeight);
    m_painter.save();
    m_painter.translate(m_area.origin(), top);
    if (const QRectF& first = rects.front(); first.left() < row.badgeLeft) {
        // The text runs on under the badges: it fades out before them.
        const qreal fade = 3 * m_style.charWidth;
        QColor clear = backgroundOf(row);
        QLinearGradient cover(first.left() - fade, 0, first.left() - 2, 0);
        cover.setColorAt(1, clear);
        clear.setAlpha(0);
        cover.setColorAt(0, clear);
        m_painter.fillRect(QRectF(first.left() - fade, first.top(), m_area.rect.width(), first.height()), cover);
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setFont(m_style.labelFont);
    for (std::size_t at = 0; at < rects.size(); ++at) {
        const bool isFold = row.badges[at].kind == Badge::Kind::Fold;
        const QColor ink = isFold && !row.dimmed() ? m_style.accent : m_style.muted;
        const QColor fill = blended(m_style.background, ink, m_style.dark ? 0.16F : 0.1F);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(rects[at].adjusted(0, 1, 0, -1), 4, 4);
        m_painter.setPen(legible(ink, fill));
        m_painter.drawText(rects[at], LabelFlags | Qt::AlignHCenter, row.badges[at].text);
    }
    m_painter.restore();
}

void RowPainter::paintNotes(const RowLayout& row, qreal top)
{
    QRectF strip(m_area.rect.left(), top + row.firstNoteSubRow() * m_style.rowHeight, m_area.rect.width(),
                 m_style.rowHeight);
    m_painter.setFont(m_style.labelFont);
    m_painter.setPen(m_style.text);
    for (const RowLayout::NoteStrip& note : row.notes) {
        m_painter.fillRect(strip, blended(m_style.background, note.color, 0.18F));
        m_painter.drawText(strip.adjusted(TextArea::Padding + 2 * m_style.charWidth, 0, 0, 0), LabelFlags, note.text);
        strip.translate(0, m_style.rowHeight);
    }
}

} // namespace tracefold

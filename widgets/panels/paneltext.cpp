// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/paneltext.h"

#include "widgets/panels/textkeys.h"
#include "widgets/style/icons.h"
#include "widgets/style/trendbars.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>
#include <QTextBlock>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qreal CardRadius = 5;
constexpr qreal ChipRadius = 3;
constexpr qreal AccentWidth = 3;

} // namespace

PanelText::PanelText(QWidget* parent)
    : QTextBrowser(parent)
{
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        // Queued, because most actions replace the page.
        QMetaObject::invokeMethod(this, m_actions.at(url.path().toUInt()), Qt::QueuedConnection);
    });
}

void PanelText::setPage(PanelPage page)
{
    m_actions = std::move(page.m_actions);
    m_decorations = std::move(page.m_decorations);
    QTextFrameFormat margins = page.m_document->rootFrame()->frameFormat();
    margins.setBottomMargin(PanelPage::Margin + page.m_cardSpace);
    page.m_document->rootFrame()->setFrameFormat(margins);
    const int selected = textCursor().selectionStart();
    const int start = page.m_namedLinks.value(m_namedLinks.key(selected), selected);
    m_namedLinks = std::move(page.m_namedLinks);
    if (page.m_document->toHtml() != document()->toHtml())
        replaceDocument(std::move(page.m_document), start);
    viewport()->update();
}

void PanelText::replaceDocument(std::unique_ptr<QTextDocument> next, int start)
{
    const int scroll = verticalScrollBar()->value();
    const QString selected = textCursor().selectedText();
    const bool onLink = !selected.isEmpty() && textCursor().charFormat().isAnchor();
    const std::unique_ptr<QTextDocument> old(document()->parent() == this ? document() : nullptr);
    next->setParent(this);
    setDocument(next.release());
    // Until the whole page is laid out, the scroll bar's range may be too short for the old position.
    emit document()->documentLayout()->documentSizeChanged(document()->size());

    // A count above it may have gained a digit.
    constexpr int MaxShift = 40;
    const QString text = document()->toRawText();
    qsizetype found
        = text.mid(start).startsWith(selected) ? start : text.indexOf(selected, std::max(start - MaxShift, 0));
    if (found > start + MaxShift)
        found = -1;
    const int last = document()->characterCount() - 1;
    const int from = std::min(found < 0 ? start : static_cast<int>(found), last);
    const auto select = [this, last](int anchor, int position) {
        QTextCursor cursor(document());
        cursor.setPosition(std::clamp(anchor, 0, last));
        cursor.setPosition(std::clamp(position, 0, last), QTextCursor::KeepAnchor);
        setTextCursor(cursor);
    };
    select(from, from + 1);
    if (onLink && textCursor().charFormat().isAnchor()) {
        // The next link is looked for after the selection, and from the top if there is none.
        select(from - 1, from);
        focusNextPrevChild(true);
    } else {
        select(from, found < 0 ? from : from + static_cast<int>(selected.size()));
    }
    verticalScrollBar()->setValue(scroll);
}

bool PanelText::event(QEvent* event)
{
    return keepsKeyForText(*event) || QTextBrowser::event(event);
}

QRectF PanelText::boundsOf(int block) const
{
    return document()->documentLayout()->blockBoundingRect(document()->findBlockByNumber(block));
}

QRectF PanelText::band(qreal top, qreal bottom, int inset) const
{
    const int margin = PanelPage::Margin + inset;
    return {QPointF(margin, qRound(top)), QPointF(viewport()->width() - margin, qRound(bottom))};
}

QRect PanelText::besideFirstLine(int block, int inset, Qt::Alignment side, QSize size) const
{
    const qreal top = boundsOf(block).top();
    const qreal height = document()->findBlockByNumber(block).layout()->lineAt(0).height();
    return QStyle::alignedRect(layoutDirection(), side | Qt::AlignVCenter, size,
                               band(top, top + height, inset).toRect());
}

void PanelText::paintCard(QPainter& painter, const PanelPage::Decorations::Card& card) const
{
    const QRectF area = band(boundsOf(card.firstBlock).top() - PanelPage::CardPadding,
                             boundsOf(card.lastBlock).bottom() + PanelPage::CardPadding + card.extraBelow, card.inset);
    painter.setPen(card.fill ? QPen(Qt::NoPen) : QPen(palette().mid(), 1));
    painter.setBrush(card.fill ? QBrush(toneTint(*card.fill, palette())) : QBrush());
    painter.drawRoundedRect(card.fill ? area : area.adjusted(0.5, 0.5, -0.5, -0.5), CardRadius, CardRadius);
    painter.setPen(Qt::NoPen);
    if (!card.accent)
        return;
    painter.save();
    painter.setClipRect(
        QRectF(isRightToLeft() ? area.right() - AccentWidth : area.left(), area.top(), AccentWidth, area.height()));
    painter.setBrush(toneMark(*card.accent, palette()));
    painter.drawRoundedRect(area, CardRadius, CardRadius);
    painter.restore();
}

void PanelText::paintChip(QPainter& painter, const PanelPage::Decorations::Chip& chip) const
{
    const QTextBlock block = document()->findBlock(chip.position);
    const QTextLayout& layout = *block.layout();
    const int begin = chip.position - block.position();
    const Tone tone = chip.tone.value_or(Tone::Muted);
    QColor edge = toneColor(tone, palette());
    edge.setAlphaF(chip.tone ? 0.25F : 0.0F);
    painter.setPen(edge);
    painter.setBrush(toneTint(tone, palette()));
    const qreal overhang = chip.tone ? -0.5 : 1.5;
    for (int index = 0; index < layout.lineCount(); ++index) {
        const QTextLine line = layout.lineAt(index);
        const int from = std::max(begin, line.textStart());
        const int to = std::min(begin + chip.length, line.textStart() + line.textLength());
        if (from >= to)
            continue;
        const QRectF area(QPointF(line.cursorToX(from), line.y()),
                          QPointF(line.cursorToX(to), line.y() + line.height()));
        painter.drawRoundedRect(
            QRectF(area.normalized().translated(layout.position()).toRect()).adjusted(-overhang, -0.5, overhang, 0.5),
            ChipRadius, ChipRadius);
    }
}

void PanelText::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.translate(0, -verticalScrollBar()->value());
    for (const int block : m_decorations.rules) {
        const qreal top = boundsOf(block).top() - PanelPage::RuleSpace - 1;
        painter.fillRect(band(top, top + 1, 0), palette().mid());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const auto& card : m_decorations.cards)
        paintCard(painter, card);
    for (const auto& chip : m_decorations.chips)
        paintChip(painter, chip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto& icon : m_decorations.icons)
        themedIcon(icon.name).paint(&painter,
                                    besideFirstLine(icon.block, icon.inset, Qt::AlignLeading, PanelPage::IconSize));
    for (const auto& trend : m_decorations.trends) {
        paintTrendBars(painter, besideFirstLine(trend.block, trend.inset, Qt::AlignTrailing, PanelPage::TrendSize),
                       trend.counts, toneMark(trend.tone, palette()));
    }
    painter.end();
    QTextBrowser::paintEvent(event);
}

} // namespace tracefold

#include "moc_paneltext.cpp"

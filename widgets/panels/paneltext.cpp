// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/paneltext.h"

#include "core/displaytext.h"
#include "widgets/panels/textkeys.h"
#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QtMath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int PageMargin = 12;
constexpr int CardPaddingX = 10;
constexpr int CardPaddingY = 7;
constexpr int LineSpacing = 1;
constexpr int BulletIndent = 14;
constexpr int IconSide = 16;

/// Control and direction characters would hide or reorder what follows them.
QString displayable(QString text)
{
    for (QChar& character : text) {
        const QChar::Category category = character.category();
        if (character == u'\n')
            character = QChar::LineSeparator;
        else if (character == u'\t' || character == u'\r' || category == QChar::Separator_Paragraph)
            character = u' ';
        else if (isUnprintable(character))
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace

PanelPage::PanelPage(const QWidget& style)
    : m_style(style)
    , m_document(std::make_unique<QTextDocument>())
    , m_cursor(m_document.get())
{
    m_document->setUndoRedoEnabled(false);
    m_document->setDefaultFont(style.font());
    m_document->setDocumentMargin(PageMargin);
    m_document->setIndentWidth(BulletIndent);
}

PanelPage& PanelPage::paragraph(Gap gap)
{
    QTextBlockFormat format;
    format.setLayoutDirection(m_style.layoutDirection());
    format.setTopMargin(m_cardSpace + (m_inCard && m_cardSpace > 0 ? 0 : gap));
    format.setLeftMargin(m_inCard ? CardPaddingX : 0);
    format.setLineHeight(LineSpacing, QTextBlockFormat::LineDistanceHeight);
    format.setRightMargin(format.leftMargin());
    m_cardSpace = 0;
    if (std::exchange(m_started, true))
        m_cursor.insertBlock(format, formatFor(Ink::Muted));
    else
        m_cursor.setBlockFormat(format);
    return *this;
}

PanelPage& PanelPage::bullet()
{
    paragraph();
    m_cursor.createList(QTextListFormat::ListDisc);
    return *this;
}

PanelPage& PanelPage::text(const QString& text, Ink ink, std::optional<Tone> tone)
{
    QTextCharFormat format = formatFor(ink);
    if (tone)
        format.setForeground(toneColor(*tone, m_style.palette()));
    m_cursor.insertText(displayable(text), format);
    return *this;
}

PanelPage& PanelPage::link(const QString& text, std::function<void()> action, Ink ink, const QString& toolTip)
{
    QTextCharFormat format = formatFor(ink);
    format.setAnchor(true);
    format.setAnchorHref(u"action:%1"_s.arg(m_actions.size()));
    format.setToolTip(plainToolTip(toolTip));
    if (ink != Ink::Strong)
        format.setForeground(m_style.palette().link());
    m_actions.push_back(std::move(action));
    m_cursor.insertText(displayable(text), format);
    return *this;
}

PanelPage& PanelPage::icon(const QString& name)
{
    QTextImageFormat format;
    format.setName(u"icon:"_s + name);
    format.setWidth(IconSide);
    format.setHeight(IconSide);
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    m_document->addResource(QTextDocument::ImageResource, QUrl(format.name()),
                            themedIcon(name).pixmap({IconSide, IconSide}, m_style.devicePixelRatio()));
    m_cursor.insertImage(format);
    return text(u"  "_s);
}

PanelPage& PanelPage::separator()
{
    return text(u"  ·  "_s, Ink::Muted);
}

void PanelPage::card(Tone tone, Gap gap, const std::function<void()>& write)
{
    const int firstBlock = m_started ? m_cursor.blockNumber() + 1 : 0;
    if (!m_started) {
        // The first paragraph's own top margin is ignored.
        QTextFrameFormat format = m_document->rootFrame()->frameFormat();
        format.setTopMargin(PageMargin + CardPaddingY);
        m_document->rootFrame()->setFrameFormat(format);
    }
    m_cardSpace += gap + CardPaddingY;
    m_inCard = true;
    write();
    m_inCard = false;
    m_cardSpace = CardPaddingY;
    m_cards.push_back({firstBlock, m_cursor.blockNumber(), tone});
}

QTextCharFormat PanelPage::formatFor(Ink ink) const
{
    QTextCharFormat format;
    format.setForeground(ink == Ink::Muted ? m_style.palette().placeholderText() : m_style.palette().text());
    if (ink == Ink::Strong || ink == Ink::Title)
        format.setFontWeight(QFont::Bold);
    if (ink == Ink::Title)
        format.setFontPointSize(m_style.font().pointSizeF() * 1.3);
    if (ink == Ink::Code) {
        format.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
        format.setFontStyleHint(QFont::Monospace);
    }
    return format;
}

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
    m_cards = std::move(page.m_cards);
    QTextFrameFormat margins = page.m_document->rootFrame()->frameFormat();
    margins.setBottomMargin(PageMargin + page.m_cardSpace);
    page.m_document->rootFrame()->setFrameFormat(margins);
    if (page.m_document->toHtml() == document()->toHtml())
        return;

    const int scroll = verticalScrollBar()->value();
    const int position = textCursor().selectionStart();
    const std::unique_ptr<QTextDocument> old(document()->parent() == this ? document() : nullptr);
    page.m_document->setParent(this);
    setDocument(page.m_document.release());
    // Tab goes on from the link that was used.
    QTextCursor cursor(document());
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scroll);
}

int PanelText::heightAt(int width) const
{
    const std::unique_ptr<QTextDocument> copy(document()->clone());
    copy->setTextWidth(width);
    return qCeil(copy->size().height());
}

bool PanelText::event(QEvent* event)
{
    return keepsKeyForText(*event) || QTextBrowser::event(event);
}

void PanelText::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(0, -verticalScrollBar()->value());
    const auto boundsOf = [this](int block) {
        return document()->documentLayout()->blockBoundingRect(document()->findBlockByNumber(block));
    };
    for (const PanelPage::Card& card : m_cards) {
        const QPointF topLeft(PageMargin, boundsOf(card.firstBlock).top() - CardPaddingY);
        const QPointF bottomRight(viewport()->width() - PageMargin, boundsOf(card.lastBlock).bottom() + CardPaddingY);
        painter.setBrush(toneTint(card.tone, palette()));
        painter.drawRoundedRect(QRectF(topLeft, bottomRight), 6, 6);
    }
    painter.end();
    QTextBrowser::paintEvent(event);
}

} // namespace tracefold

#include "moc_paneltext.cpp"

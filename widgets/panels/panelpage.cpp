// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/panelpage.h"

#include "core/displaytext.h"
#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QTextFrame>
#include <QUrl>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int CardInset = 11;
constexpr int LineSpacing = 2;
constexpr int BulletIndent = 13;
constexpr int FactIndentChars = 14;
constexpr int IconIndent = 22;
constexpr int ButtonSide = 13;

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
    m_document->setDocumentMargin(Margin);
}

void PanelPage::startBlock(int gap, int leading, int trailing, bool hangs)
{
    QTextBlockFormat format;
    format.setLayoutDirection(m_style.layoutDirection());
    format.setLineHeight(LineSpacing, QTextBlockFormat::LineDistanceHeight);
    const bool mirrored = m_style.isRightToLeft();
    format.setLeftMargin(m_inset + (mirrored ? trailing : leading));
    format.setRightMargin(m_inset + (mirrored ? leading : trailing));
    if (hangs) {
        format.setTextIndent(-leading);
        format.setTabPositions({QTextOption::Tab(leading, QTextOption::LeftTab)});
    }
    const int space = std::exchange(m_cardSpace, 0) + (std::exchange(m_cardBegins, false) ? 0 : gap);
    if (std::exchange(m_started, true)) {
        format.setTopMargin(space);
        m_cursor.insertBlock(format, formatFor(Ink::Muted));
        return;
    }
    // The first paragraph's own top margin is ignored.
    QTextFrameFormat margins = m_document->rootFrame()->frameFormat();
    margins.setTopMargin(Margin + (m_inset > 0 ? CardPadding : 0));
    m_document->rootFrame()->setFrameFormat(margins);
    m_cursor.setBlockFormat(format);
}

PanelPage& PanelPage::paragraph(Gap gap)
{
    startBlock(gap);
    return *this;
}

PanelPage& PanelPage::ruledParagraph()
{
    if (m_started)
        m_decorations.rules.push_back(nextBlock());
    startBlock(2 * RuleSpace);
    return *this;
}

PanelPage& PanelPage::iconParagraph(const QString& icon, Gap gap)
{
    m_decorations.icons.push_back({nextBlock(), m_inset, icon});
    startBlock(gap, IconIndent);
    return *this;
}

PanelPage& PanelPage::trendParagraph(const std::vector<std::int64_t>& counts, Tone tone)
{
    if (!counts.empty())
        m_decorations.trends.push_back({nextBlock(), m_inset, counts, tone});
    startBlock(Tight, 0, counts.empty() ? 0 : TrendSize.width() + Margin);
    return *this;
}

PanelPage& PanelPage::bullet()
{
    startBlock(Tight, BulletIndent, 0, true);
    m_cursor.insertText(u"•\t"_s, formatFor(Ink::Muted));
    return *this;
}

PanelPage& PanelPage::fact(const QString& label)
{
    startBlock(Near, FactIndentChars * m_style.fontMetrics().averageCharWidth(), 0, true);
    m_cursor.insertText(label + u'\t', formatFor(Ink::Muted));
    return *this;
}

PanelPage& PanelPage::text(const QString& text, Ink ink, std::optional<Tone> tone)
{
    m_cursor.insertText(displayable(text), formatFor(ink, tone));
    return *this;
}

PanelPage& PanelPage::link(const QString& text, Action action, Ink ink, const QString& toolTip,
                           std::optional<Tone> tone)
{
    QTextCharFormat format = formatFor(ink, tone);
    makeLink(format, std::move(action), toolTip);
    if (!tone && (ink == Ink::Plain || ink == Ink::Code))
        format.setForeground(m_style.palette().link());
    m_cursor.insertText(displayable(text), format);
    return *this;
}

PanelPage& PanelPage::nameLink(const QString& name)
{
    m_namedLinks.insert(name, m_cursor.position());
    return *this;
}

PanelPage& PanelPage::badge(const QString& text, Tone tone)
{
    QTextCharFormat format = formatFor(Ink::Strong, tone);
    format.setFontPointSize(m_style.font().pointSizeF() * 0.9);
    insertChip((u' ' + text + u' ').replace(u' ', QChar::Nbsp), format, tone);
    return *this;
}

PanelPage& PanelPage::code(const QString& text, const std::function<void(const QString&)>& copy)
{
    QTextCharFormat format = formatFor(Ink::Code);
    const QString shown = displayable(text);
    if (copy) {
        makeLink(
            format, [copy, lines = QString(shown).replace(QChar::LineSeparator, u'\n')] { copy(lines); },
            QCoreApplication::translate("PanelPage", "Copy"));
    }
    insertChip(shown, format, {});
    if (copy) {
        // The joiner keeps the button on the line of the code's end.
        m_cursor.insertText(u"\u202f\u2060"_s, format);
        QTextImageFormat button;
        button.setName(u"icon:copy"_s);
        button.setWidth(ButtonSide);
        button.setHeight(ButtonSide);
        button.setVerticalAlignment(QTextCharFormat::AlignBottom);
        button.setAnchor(true);
        button.setAnchorHref(format.anchorHref());
        button.setToolTip(format.toolTip());
        m_document->addResource(QTextDocument::ImageResource, QUrl(button.name()),
                                themedIcon(u"copy"_s).pixmap({ButtonSide, ButtonSide}, m_style.devicePixelRatio()));
        m_cursor.insertImage(button);
    }
    return *this;
}

PanelPage& PanelPage::separator()
{
    return text(u"\u00a0 ·  "_s, Ink::Muted);
}

void PanelPage::card(std::optional<Tone> fill, std::optional<Tone> accent, Gap gap, const Action& write)
{
    const std::size_t index = m_decorations.cards.size();
    m_decorations.cards.push_back({nextBlock(), 0, m_inset, 0, fill, accent});
    m_cardSpace += gap + CardPadding;
    m_cardBegins = true;
    m_inset += CardInset;
    write();
    m_inset -= CardInset;
    m_decorations.cards[index].lastBlock = m_cursor.blockNumber();
    m_decorations.cards[index].extraBelow = m_cardSpace;
    m_cardSpace += CardPadding;
}

QTextCharFormat PanelPage::formatFor(Ink ink, std::optional<Tone> tone) const
{
    const QPalette& palette = m_style.palette();
    QTextCharFormat format;
    format.setForeground(ink == Ink::Muted || ink == Ink::Label ? palette.placeholderText() : palette.text());
    if (tone)
        format.setForeground(toneColor(*tone, palette));
    if (ink == Ink::Strong || ink == Ink::Title || ink == Ink::Label)
        format.setFontWeight(QFont::Bold);
    if (ink == Ink::Title)
        format.setFontPointSize(m_style.font().pointSizeF() * 1.17);
    if (ink == Ink::Label) {
        format.setFontPointSize(m_style.font().pointSizeF() * 0.88);
        format.setFontCapitalization(QFont::AllUppercase);
        format.setFontLetterSpacing(106);
    }
    if (ink == Ink::Code) {
        format.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
        format.setFontStyleHint(QFont::Monospace);
    }
    return format;
}

void PanelPage::makeLink(QTextCharFormat& format, Action action, const QString& toolTip)
{
    format.setAnchor(true);
    format.setAnchorHref(u"action:%1"_s.arg(m_actions.size()));
    format.setToolTip(plainToolTip(toolTip));
    m_actions.push_back(std::move(action));
}

void PanelPage::insertChip(const QString& text, const QTextCharFormat& format, std::optional<Tone> tone)
{
    m_decorations.chips.push_back({m_cursor.position(), static_cast<int>(text.size()), tone});
    m_cursor.insertText(text, format);
}

} // namespace tracefold

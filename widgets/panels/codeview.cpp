// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/codeview.h"

#include "widgets/panels/textkeys.h"
#include "widgets/style/theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QTextBlock>

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int GutterPadding = 8;

} // namespace

CodeView::CodeView(QWidget* parent)
    : QPlainTextEdit(parent)
    , m_gutter(new QWidget(this))
{
    setAccessibleName(tr("Source code"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(fontMetrics().horizontalAdvance(u"    "_s));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

CodeView::~CodeView() = default;

void CodeView::setCode(const QString& fileName, const QString& code, int firstLine, int markedLine)
{
    if (!m_repository) {
        m_repository = std::make_unique<KSyntaxHighlighting::Repository>();
        m_highlighter = std::make_unique<KSyntaxHighlighting::SyntaxHighlighter>(document());
    }
    m_firstLine = firstLine;
    m_markedLine = markedLine;
    clear();
    m_highlighter->setDefinition(m_repository->definitionForFileName(fileName));
    setPlainText(code);
    applyTheme();
    placeGutter();
    if (markedBlock().isValid())
        setTextCursor(QTextCursor(markedBlock()));
    centerCursor();
}

QString CodeView::markedText() const
{
    return markedBlock().text();
}

bool CodeView::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_repository)
        applyTheme();
    return keepsKeyForText(*event) || QPlainTextEdit::event(event);
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
    if (textCursor().block() == markedBlock())
        centerCursor();
}

void CodeView::applyTheme()
{
    m_highlighter->setTheme(m_repository->themeForPalette(palette()));
    m_highlighter->rehighlight();
    QList<QTextEdit::ExtraSelection> marks;
    if (markedBlock().isValid()) {
        QTextCharFormat format;
        format.setBackground(toneTint(Tone::Error, palette()));
        format.setProperty(QTextFormat::FullWidthSelection, true);
        marks.append({QTextCursor(markedBlock()), format});
    }
    setExtraSelections(marks);
}

void CodeView::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(u"▸ %1"_s.arg(m_firstLine + blockCount())) + 2 * GutterPadding;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void CodeView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().alternateBase());
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF bounds = blockBoundingGeometry(block).translated(contentOffset());
        if (bounds.top() > height())
            break;
        const int line = m_firstLine + block.blockNumber();
        const bool marked = line == m_markedLine;
        painter.setPen(toneColor(marked ? Tone::Error : Tone::Muted, palette()));
        painter.drawText(QRectF(0, bounds.top(), m_gutter->width() - GutterPadding, bounds.height()), Qt::AlignRight,
                         marked ? u"▸ %1"_s.arg(line) : QString::number(line));
    }
}

QTextBlock CodeView::markedBlock() const
{
    return m_markedLine < m_firstLine ? QTextBlock() : document()->findBlockByNumber(m_markedLine - m_firstLine);
}

} // namespace tracefold

#include "moc_codeview.cpp"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/reportdocument.h"

#include "core/text.h"
#include "engine/export/report/report.h"
#include "widgets/style/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Inks
{
    explicit Inks(const QPalette& palette)
        : text(palette.text().color())
        , muted(toneColor(Tone::Muted, palette))
        , link(toneColor(Tone::Information, palette))
        , error(toneColor(Tone::Error, palette))
        , warning(toneColor(Tone::Warning, palette))
        , success(toneColor(Tone::Success, palette))
        , panel(toneTint(Tone::Muted, palette))
    {
    }

    QColor text;
    QColor muted;
    QColor link;
    QColor error;
    QColor warning;
    QColor success;
    QColor panel;
};

QColor tint(QColor color)
{
    color.setAlpha(40);
    return color;
}

/// On a block that must not be the last on its page.
constexpr int KeepWithNext = QTextFormat::UserProperty;
constexpr int PlotSvg = QTextFormat::UserProperty + 1;
constexpr int PlotSize = QTextFormat::UserProperty + 2;

/// Draws a plot in the text as lines and shapes, which a PDF keeps as such.
class PlotObject : public QObject, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    static constexpr int Type = QTextFormat::UserObject;

    using QObject::QObject;

    QSizeF intrinsicSize(QTextDocument* /*document*/, int /*position*/, const QTextFormat& format) override
    {
        return format.property(PlotSize).toSizeF();
    }

    void drawObject(QPainter* painter, const QRectF& box, QTextDocument* /*document*/, int /*position*/,
                    const QTextFormat& format) override
    {
        QSvgRenderer(format.property(PlotSvg).toByteArray()).render(painter, box);
    }
};

/// Whether \a block, which is one of \a card's, says what the block after it is.
bool isHeading(const Block& block, const Card& card)
{
    constexpr std::size_t MaxCaptionBytes = 100;
    if (block.kind == Block::Kind::Label)
        return true;
    if (&block == &card.blocks.back())
        return false;
    const Span& first = block.spans.front();
    const bool isCaption = first.style == Span::Style::Strong
        || (std::next(&block)->kind == Block::Kind::Code && first.text.size() < MaxCaptionBytes);
    return block.kind == Block::Kind::Title || (block.kind == Block::Kind::Text && isCaption);
}

double spaceAbove(const Block& block, const Card& card)
{
    if (&block == &card.blocks.front() && card.tone != Card::Tone::None)
        return 9;
    return isHeading(block, card) ? 7 : 4;
}

/// Of the first line of \a block.
int pageOf(const QTextBlock& block)
{
    const QTextDocument& document = *block.document();
    const double top = document.documentLayout()->blockBoundingRect(block).top();
    return static_cast<int>((top + block.layout()->lineAt(0).rect().center().y()) / document.pageSize().height());
}

class DocumentWriter
{
public:
    DocumentWriter(QTextDocument& document, const Report& report, const DocumentStyle& style)
        : m_cursor(&document)
        , m_report(report)
        , m_style(style)
        , m_inks(style.palette)
        , m_digits(QString::number(report.lineCount).size())
        , m_column(QFontMetricsF(style.fixedFont).horizontalAdvance(u'0'))
    {
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setTabStopDistance(4 * m_column);
        document.setDefaultTextOption(option);
        document.setDefaultFont(style.font);
        document.setUndoRedoEnabled(false);
        if (QAbstractTextDocumentLayout* layout = document.documentLayout();
            !layout->handlerForObject(PlotObject::Type))
            layout->registerHandler(PlotObject::Type, new PlotObject(layout));
    }

    void write(const std::stop_token& stop)
    {
        m_cursor.beginEditBlock();
        put(m_report.title, heading(1.5, m_inks.text));
        if (!m_report.kind.empty())
            put("   " + m_report.kind, heading(1.1, m_inks.error));
        startBlock(2);
        put(m_report.subtitle, prose(m_inks.muted));
        for (const ReportSection& section : m_report.sections) {
            startBlock(18);
            put(section.title, heading(1.25, m_inks.text));
            keepWithNext();
            for (const Card& card : section.cards) {
                for (const Block& each : card.blocks)
                    block(each, card);
            }
            if (section.part == ReportPart::Log)
                log(stop);
        }
        startBlock(18);
        put(m_report.footer, prose(m_inks.muted));
        m_cursor.endEditBlock();
    }

private:
    [[nodiscard]] QTextCharFormat prose(const QColor& color) const
    {
        QTextCharFormat format;
        format.setFont(m_style.font);
        format.setForeground(color);
        return format;
    }

    [[nodiscard]] QTextCharFormat heading(double scale, const QColor& color) const
    {
        QTextCharFormat format = prose(color);
        format.setFontPointSize(m_style.font.pointSizeF() * scale);
        format.setFontWeight(QFont::Bold);
        return format;
    }

    [[nodiscard]] QTextCharFormat fixed(const QColor& color) const
    {
        QTextCharFormat format = prose(color);
        format.setFont(m_style.fixedFont);
        return format;
    }

    /// Lines after the first hang by \a indent.
    void startBlock(double margin, double indent = 0, const QBrush& background = {})
    {
        QTextBlockFormat format;
        format.setTopMargin(margin);
        format.setLeftMargin(indent);
        format.setTextIndent(-indent);
        format.setBackground(background);
        m_cursor.insertBlock(format, fixed(m_inks.text));
    }

    void keepWithNext()
    {
        QTextBlockFormat format;
        format.setProperty(KeepWithNext, true);
        m_cursor.mergeBlockFormat(format);
    }

    void put(const std::string& text, const QTextCharFormat& format)
    {
        m_cursor.insertText(toQString(text).replace(u'\n', QChar::LineSeparator), format);
    }

    [[nodiscard]] QTextCharFormat formatOf(const Block& block, const Card& card) const
    {
        if (block.kind == Block::Kind::Code)
            return fixed(m_inks.text);
        if (block.kind == Block::Kind::Label)
            return heading(1, m_inks.text);
        if (block.kind != Block::Kind::Title)
            return prose(m_inks.text);
        if (card.tone == Card::Tone::Neutral)
            return heading(1.05, m_inks.text);
        return heading(1.1, card.tone == Card::Tone::Failure ? m_inks.error : m_inks.success);
    }

    void block(const Block& block, const Card& card)
    {
        if (block.kind == Block::Kind::Plot) {
            plot(block);
            return;
        }
        if (block.kind == Block::Kind::Item) {
            startBlock(2, QFontMetricsF(m_style.font).horizontalAdvance(u"•  "_s));
            put("•  ", prose(m_inks.muted));
        } else {
            startBlock(spaceAbove(block, card), 0, block.kind == Block::Kind::Code ? QBrush(m_inks.panel) : QBrush());
        }
        if (card.tone == Card::Tone::Note && &block == &card.blocks.front())
            put("■ ", prose(colorValue(card.color)));
        for (const Span& each : block.spans)
            span(each, formatOf(block, card));
        if (isHeading(block, card))
            keepWithNext();
    }

    void span(const Span& span, QTextCharFormat format)
    {
        if (span.style == Span::Style::Strong)
            format.setFontWeight(QFont::Bold);
        else if (span.style == Span::Style::Muted)
            format = prose(m_inks.muted);
        else if (span.style == Span::Style::Code)
            format = fixed(m_inks.text);
        if (span.style == Span::Style::Code)
            format.setBackground(m_inks.panel);
        if (span.style == Span::Style::Link) {
            format.setForeground(m_inks.link);
            format.setAnchor(true);
            format.setAnchorHref(toQString(span.address));
        }
        put(span.text, format);
    }

    void plot(const Block& block)
    {
        const QByteArray svg = QByteArray::fromStdString(block.svg);
        const QSizeF shape = QSvgRenderer(svg).viewBoxF().size();
        QTextCharFormat format;
        format.setObjectType(PlotObject::Type);
        format.setProperty(PlotSvg, svg);
        format.setProperty(PlotSize, shape * (m_style.plotWidth / shape.width()));
        startBlock(4);
        m_cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
        keepWithNext();

        startBlock(0);
        QTextBlockFormat axis;
        axis.setTabPositions({QTextOption::Tab(m_style.plotWidth, QTextOption::RightTab)});
        m_cursor.mergeBlockFormat(axis);
        put(block.spans.front().text + '\t' + block.spans.back().text, prose(m_inks.muted));
    }

    [[nodiscard]] double gutter() const { return static_cast<double>(m_digits + 3) * m_column; }

    void log(const std::stop_token& stop)
    {
        keepWithNext();
        startBlock(0);
        keepWithNext();
        for (const ReportRow& row : m_report.rows) {
            if (stop.stop_requested())
                return;
            gap(row.gap);
            line(row.line, row.folded.empty() ? row.badge : std::string());
            for (const std::size_t index : row.notes)
                note(m_report.notes[index]);
            for (const ReportLine& folded : row.folded) {
                if (!stop.stop_requested())
                    line(folded, {});
            }
        }
        gap(m_report.finalGap);
    }

    void gap(const std::string& text)
    {
        if (text.empty())
            return;
        startBlock(0, 0, m_inks.panel);
        QTextBlockFormat centred;
        centred.setAlignment(Qt::AlignHCenter);
        m_cursor.mergeBlockFormat(centred);
        put(text, prose(m_inks.muted));
    }

    void line(const ReportLine& line, const std::string& badge)
    {
        using enum ReportLine::Severity;
        const bool isError = line.severity == Error || line.severity == Cause;
        startBlock(0, gutter(), line.severity == Cause ? QBrush(tint(m_inks.error)) : QBrush());
        QTextCharFormat number = fixed(m_inks.muted);
        if (line.mark)
            number.setBackground(tint(colorValue(*line.mark)));
        m_cursor.insertText(QString::number(oneBased(line.number)).rightJustified(m_digits, QChar::Nbsp), number);

        QTextCharFormat format = fixed(isError                        ? m_inks.error
                                           : line.severity == Warning ? m_inks.warning
                                                                      : m_inks.text);
        if (line.severity == Cause)
            format.setFontWeight(QFont::Bold);
        put((isError ? "\u00a0!\u00a0" : "\u00a0\u00a0\u00a0") + line.text, format);
        if (!badge.empty())
            m_cursor.insertText(u"  ⟨%1⟩"_s.arg(toQString(badge).replace(u' ', QChar::Nbsp)), fixed(m_inks.link));
        for (const std::string& text : line.further)
            put('\n' + text, fixed(m_inks.text));
    }

    void note(const Note& note)
    {
        startBlock(1, 0, tint(colorValue(note.color)));
        QTextBlockFormat indented;
        indented.setLeftMargin(gutter());
        indented.setBottomMargin(1);
        m_cursor.mergeBlockFormat(indented);
        put(note.text.toStdString(), prose(m_inks.text));
    }

    QTextCursor m_cursor;
    const Report& m_report;
    const DocumentStyle& m_style;
    Inks m_inks;
    qsizetype m_digits;
    double m_column;
};

} // namespace

void fillDocument(QTextDocument& document, const Report& report, const DocumentStyle& style,
                  const std::stop_token& stop)
{
    DocumentWriter(document, report, style).write(stop);
}

void keepHeadingsWithText(QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QTextBlock first = block;
        while (block.blockFormat().boolProperty(KeepWithNext) && block.next().isValid())
            block = block.next();
        if (block != first && pageOf(block) != pageOf(first)) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(first).mergeBlockFormat(format);
        }
    }
}

} // namespace tracefold

#include "reportdocument.moc"

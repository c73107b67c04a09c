// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/pdfwriter.h"

#include "core/text.h"
#include "engine/export/report/report.h"
#include "widgets/report/reportdocument.h"
#include "widgets/style/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QEventLoop>
#include <QFontDatabase>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct PdfWriter
{
    Q_DECLARE_TR_FUNCTIONS(PdfWriter)
};

constexpr double FooterHeight = 32;

DocumentStyle styleFor(const QPdfWriter& writer)
{
    DocumentStyle style{.font = QFontDatabase::systemFont(QFontDatabase::GeneralFont),
                        .fixedFont = QFontDatabase::systemFont(QFontDatabase::FixedFont),
                        .palette = lightPalette()};
    style.font.setPointSizeF(9);
    style.fixedFont.setPointSizeF(7.5);
    for (QFont* font : {&style.font, &style.fixedFont})
        font->setHintingPreference(QFont::PreferNoHinting);
    style.plotWidth = writer.width() - 2;
    return style;
}

/// Lays the text out a stretch at a time, so that it can be stopped.
int pageCountOf(const QTextDocument& document, const std::stop_token& stop)
{
    constexpr int BlocksAtOnce = 500;
    for (int block = 0; block < document.blockCount() && !stop.stop_requested(); block += BlocksAtOnce)
        document.documentLayout()->blockBoundingRect(document.findBlockByNumber(block));
    return stop.stop_requested() ? 0 : document.pageCount();
}

void drawFooter(QPainter& painter, const QRectF& area, const QString& title, int page, int pages)
{
    painter.drawText(area, Qt::AlignLeft | Qt::AlignBottom,
                     painter.fontMetrics().elidedText(title, Qt::ElideMiddle, static_cast<int>(area.width() * 0.75)));
    painter.drawText(area, Qt::AlignRight | Qt::AlignBottom, PdfWriter::tr("Page %1 of %2").arg(page).arg(pages));
}

} // namespace

std::string toPdf(const Report& report, const std::stop_token& stop)
{
    // A text layout sets timers, for which a plain thread has no dispatcher until a loop is made.
    const QEventLoop loop;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(toQString(report.fullTitle()));
    writer.setCreator(u"Tracefold"_s);
    // Rich text scales only some of its measures to a device, so the page is given the units of the screen.
    writer.setResolution(QImage(1, 1, QImage::Format_Mono).logicalDpiX());
    const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    writer.setPageSize(letter ? QPageSize::Letter : QPageSize::A4);
    writer.setPageMargins({15, 15, 15, 10}, QPageLayout::Millimeter);

    const DocumentStyle style = styleFor(writer);
    const QSizeF body(writer.width(), writer.height() - FooterHeight);
    QTextDocument document;
    document.setLayoutEnabled(false);
    document.setDocumentMargin(0);
    fillDocument(document, report, style, stop);
    document.setUseDesignMetrics(true);
    document.setPageSize(body);
    document.setLayoutEnabled(true);
    keepHeadingsWithText(document);

    QPainter painter(&writer);
    const int pages = pageCountOf(document, stop);
    for (int page = 0; page < pages && !stop.stop_requested(); ++page) {
        if (page > 0)
            writer.newPage();
        const QPointF top(0, page * body.height());
        painter.translate(-top);
        document.drawContents(&painter, {top, body});
        painter.translate(top);
        painter.setFont(style.font);
        painter.setPen(Qt::darkGray);
        drawFooter(painter, {0, body.height(), body.width(), FooterHeight}, toQString(report.fullTitle()), page + 1,
                   pages);
    }
    painter.end();
    return buffer.data().toStdString();
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/report/metricplot.h"
#include "engine/export/report/report.h"
#include "engine/model/metrics.h"
#include "widgets/report/pdfwriter.h"
#include "widgets/report/reportdocument.h"

#include <QAbstractTextDocumentLayout>
#include <QTest>
#include <QTextBlock>
#include <QTextDocument>

#include <random>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

/// Each of its headings starts with "Heading".
Report reportWithHeadings()
{
    using enum Block::Kind;
    const Card card{.tone = Card::Tone::Neutral,
                    .blocks = {{Title, {{"Heading of a card"}}},
                               {Text, {{"Some words"}}},
                               {Label, {{"Heading of a list"}}},
                               {Item, {{"One"}}},
                               {Item, {{"Two"}}},
                               {Text, {{"Heading of code", Span::Style::Strong}}},
                               {Code, {{"a\nb\nc"}}}}};
    Report report{.title = "Title", .rows = {{.line = {{}, "the first line"}}}, .lineCount = 1};
    report.sections.assign(4, {ReportPart::KnownIssues, "Heading of a section", {card, card}});
    report.sections.push_back({ReportPart::Log, "Heading of the log", {}});
    return report;
}

int partedHeadingsOf(const QTextDocument& document)
{
    const auto pageOf = [&document](const QTextBlock& block) {
        const double top = document.documentLayout()->blockBoundingRect(block).top();
        return static_cast<int>((top + block.layout()->lineAt(0).y() + 1) / document.pageSize().height());
    };
    int parted = 0;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.text().startsWith(u"Heading"))
            parted
                += pageOf(block) != pageOf(block.next().text().isEmpty() ? block.next().next() : block.next()) ? 1 : 0;
    }
    return parted;
}

} // namespace

class TestReportDocument : public QObject
{
    Q_OBJECT

private slots:
    void neverEndsAPageWithAHeading()
    {
        int partedBefore = 0;
        for (int height = 200; height < 420; height += 7) {
            QTextDocument document;
            document.setDocumentMargin(0);
            fillDocument(document, reportWithHeadings(), {});
            document.setPageSize(QSizeF(500, height));
            partedBefore += partedHeadingsOf(document);
            keepHeadingsWithText(document);
            QCOMPARE(partedHeadingsOf(document), 0);
        }
        QCOMPARE_GT(partedBefore, 0);
    }

    void drawsANoisyPlotWithFewPointsAndNoPicture()
    {
        std::mt19937 random(5);
        Metric metric{.series = std::vector<MetricSeries>(8)};
        for (MetricSeries& series : metric.series) {
            for (int step = 0; step < 1'500; ++step) {
                const MetricPoint point{step == 700 ? 5'000.0 : 100 + static_cast<double>(random() % 100),
                                        static_cast<double>(step)};
                series.buckets.push_back({point, point, point.value, 1});
            }
        }
        const std::string svg = plotOf(metric, nullptr).svg;
        QCOMPARE_LE(std::ranges::count(svg, ','), 1'500);
        // The spike reaches the top.
        QVERIFY(svg.find(",4.0 ") != std::string::npos);

        const Card card{.blocks = {{Block::Kind::Plot, {{"0"}, {"1500"}}, svg}}};
        const std::string pdf = toPdf({.sections = {{ReportPart::Metrics, "Metrics", {card}}}});
        QVERIFY(pdf.starts_with("%PDF") && pdf.find("/Subtype /Image") == std::string::npos);
    }
};

QTEST_MAIN(TestReportDocument)
#include "tst_reportdocument.moc"

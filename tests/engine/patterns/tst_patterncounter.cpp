// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/memorysource.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/patterns/patternat.h"
#include "engine/patterns/patterncounter.h"
#include "engine/sources/openlog.h"
#include "engine/view/filterscanner.h"
#include "tests/support/testdata.h"

#include <QRandomGenerator>
#include <QTest>

#include <numeric>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

QStringList textOf(const PatternList& list)
{
    QStringList rows;
    for (const PatternCount& pattern : list.patterns)
        rows += u"%1 %2"_s.arg(pattern.count).arg(pattern.text);
    return rows;
}

PatternList counted(const Snapshot& log, const std::optional<LineSet>& within = {}, const ScanOptions& options = {})
{
    return PatternCounter().count(log, within, options).value_or(PatternList());
}

} // namespace

class TestPatternCounter : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;
    QHash<QString, SnapshotPtr> m_cases;

    SnapshotPtr analysed(std::string log)
    {
        return analyse(std::make_shared<MemorySource>(std::move(log)), m_knowledge);
    }

    SnapshotPtr incident(const QString& name)
    {
        SnapshotPtr& log = m_cases[name];
        if (!log)
            log = analyse(*openLog(test::sourcePath(u"tests/cases/service/"_s + name)), m_knowledge,
                          {.metrics = false});
        return log;
    }

private slots:
    void countsTheIncident_data()
    {
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("pino.log.gz") << QStringList{u"12000 request completed"_s,
                                                    u"8245 cache lookup"_s,
                                                    u"212 request errored"_s,
                                                    u"84 index lookup failed, using fallback"_s,
                                                    u"67 slow query"_s,
                                                    u"1 server listening"_s,
                                                    u"1 could not enqueue job <*>"_s};
        QTest::newRow("names.log") << QStringList{u"3001 request served in <*> ms"_s,
                                                  u"750 lookup of tenant <*> returned nothing"_s,
                                                  u"299 payment gateway rejected the batch"_s};
        QTest::newRow("access.log.gz") << QStringList{u"3755 GET /healthz 200"_s,   u"2226 GET /api/items 200"_s,
                                                      u"1977 GET /api/cart 200"_s,  u"1933 GET /api/checkout 200"_s,
                                                      u"1897 GET /api/login 200"_s, u"137 GET /api/checkout 500"_s,
                                                      u"47 GET /api/login 500"_s,   u"28 GET /api/cart 504"_s};
        QTest::newRow("keyvalue-grouping.log")
            << QStringList{u"2 Could not book the slot: room=<*> seats=<*> paid=<*> ref=<*> starts=<*>"_s};
        QTest::newRow("multiline.log") << QStringList{u"1 start"_s, u"1 payload dump:"_s,
                                                      u"1 order rejected, reasons:"_s, u"1 done"_s};
    }

    void countsTheIncident()
    {
        QTEST(textOf(counted(*incident(QString::fromLatin1(QTest::currentDataTag())))), "expected");
    }

    void tellsTheRequestsOfAJsonAccessLogApart()
    {
        const SnapshotPtr log
            = analysed("{\"time\":\"2026-03-02T08:00:05Z\",\"request\":\"GET /cart/1 HTTP/1.1\",\"status\":\"200\"}\n"
                       "{\"time\":\"2026-03-02T08:00:06Z\",\"method\":\"GET\",\"uri\":\"/cart/2?a=b\",\"status\":200}\n"
                       "{\"time\":\"2026-03-02T08:00:07Z\",\"method\":\"GET\",\"uri\":\"/cart/3\",\"status\":502}\n");
        QCOMPARE(textOf(counted(*log)), (QStringList{u"2 GET /cart/<*> 200"_s, u"1 GET /cart/<*> 502"_s}));
    }

    void tellsTheRequestsInColumnsApart()
    {
        const SnapshotPtr log
            = analysed("#Fields: date time cs-method cs-uri-stem cs(User-Agent) sc-status\n"
                       "2024-05-01 12:00:01 GET /cart curl 200\n2024-05-01 12:00:02 GET /cart wget 200\n"
                       "2024-05-01 12:00:03 GET /cart curl 500\n");
        const QStringList rows = textOf(counted(*log));
        QCOMPARE(rows.filter(u"GET"_s), (QStringList{u"2 GET /cart 200"_s, u"1 GET /cart 500"_s}));
    }

    void givesLevelFirstLineAndTrend()
    {
        const PatternCount gateway = counted(*incident(u"names.log"_s)).patterns.at(2);
        QCOMPARE(gateway.level, Level::Error);
        QCOMPARE(oneBased(gateway.firstLine), 1754);
        // The log takes 15,000 s, in parts of 524 s, and the first rejection comes after 7,005 s.
        QCOMPARE(gateway.trend.size(), 29);
        QCOMPARE(std::ranges::find_if(gateway.trend, std::identity()) - gateway.trend.begin(), 13);
        QCOMPARE(std::reduce(gateway.trend.begin(), gateway.trend.end()), 299);
    }

    void spreadsATrendOverLinesWithoutTimes()
    {
        QCOMPARE(counted(*analysed("step 1\nsaved\nstep 2\nstep 3\n")).patterns.at(0).trend,
                 (std::vector<std::int64_t>{1, 0, 1, 1}));
    }

    void hidesAllLinesLikeOne()
    {
        const SnapshotPtr log = incident(u"names.log"_s);
        const Filter filter{{{patternTest(patternAt(*log, {4045})), true}}};
        const LineSet shown = FilterScanner().apply(filter, log, {}).shown;
        QCOMPARE(log->reader.lineCount() - shown.count(), 750);
        QCOMPARE(counted(*log, shown).patterns.size(), 2);
    }

    void takesTheRecordOfAFurtherLine()
    {
        QCOMPARE(patternAt(*incident(u"multiline.log"_s), {6}), u"order rejected, reasons:"_s);
        QCOMPARE(patternAt(*analysed("\n\n"), {1}), QString());
    }

    void dependsOnNoThreadsStopsOrGrowth()
    {
        const SnapshotPtr log = incident(u"access.log.gz"_s);
        const std::vector<PatternCount> expected = counted(*log, {}, {.threads = 1}).patterns;
        QCOMPARE(counted(*log, {}, {.threads = 4}).patterns, expected);

        PatternCounter counter;
        Snapshot start = *log;
        std::string bytes(300'007, ' ');
        QCOMPARE(log->reader.source()->read({}, bytes), bytes.size());
        start.reader = LineReader::fromText(bytes);
        QCOMPARE(counter.count(start, {}, {}).value_or(PatternList()).records, start.reader.lineCount());
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!counter.count(*log, {}, {.stop = stop.get_token()}));
        QCOMPARE(counter.count(*log, {}, {}).value_or(PatternList()).patterns, expected);
        QCOMPARE(counter.count(*log, log->analysis->errors, {}).value_or(PatternList()).records, 212);
    }

    void keepsWhatIsFrequentOrNew()
    {
        QRandomGenerator random(1);
        std::string text = "cache warmed\ncache warmed\ncache warmed\n";
        for (int line = 0; line < 500; ++line) {
            for (int letter = 0; letter < 8; ++letter)
                text += static_cast<char>('g' + random.bounded(20));
            text += '\n';
        }
        const PatternList list
            = PatternCounter(30).count(*analysed(text + "disk is full\n"), {}, {}).value_or(PatternList());
        QCOMPARE_LE(list.patterns.size(), 30);
        QCOMPARE(textOf(list).first(), u"3 cache warmed"_s);
        QCOMPARE(textOf(list).last(), u"1 disk is full"_s);
        QVERIFY(list.notice.contains(u" %1 records"_s.arg(502 - list.patterns.size())));
    }
};

QTEST_GUILESS_MAIN(TestPatternCounter)
#include "tst_patterncounter.moc"

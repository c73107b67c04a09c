// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/completion.h"
#include "engine/query/fieldnames.h"
#include "tests/engine/query/selections.h"

#include <QRandomGenerator>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

using Numbers = QList<qint64>;

const std::string Log
    = R"({"time":"2026-03-02T13:19:59Z","level":"info","msg":"done in 5 ms","status":200,"path":"/api/cart","took":"900ms","v":"2.9.0"}
{"time":"2026-03-02T13:20:00Z","level":"warn","msg":"slow query","status":"504","path":"/api/cart/1","took":"1.1s","v":"2.14.0"}
{"time":"2026-03-02T13:20:30Z","level":"error","msg":"done in 71 ms","status":500.0,"path":"/login","req":{"user name":"Zoë"}}
{"time":"2026-03-02T13:21:00Z","level":"fatal","msg":"out","id":9007199254740993,"stream":"stderr","pattern":"x"}
{"time":"2026-03-02T13:22:00Z","level":"debug","msg":"bye","id":9007199254740992}
Segmentation fault
)";

/// Records of many shapes, over several blocks.
std::string mixedLog()
{
    QRandomGenerator random(7);
    const std::array<std::string, 9> shapes{
        "2026-03-02 15:00:00 INFO served n=#\n",
        "2026-03-02 15:30:00 ERROR failed n=#\nreason\n  detail\n",
        "  indented #\n",
        "bare n=#\r\n",
        "\n",
        "Traceback (most recent call last):\n  File \"a.py\", line #, in f\nValueError: bad\n",
        "{\"level\":\"info\",\"msg\":\"json\",\"n\":#}\n",
        "2026-03-02 15:00:00 DEBUG " + std::string(3000, 'x') + " n=#\n",
        "2026-03-02T15:00:00.1Z stdout P first n=# \n2026-03-02T15:00:00.1Z stderr F INFO "
        "other\n2026-03-02T15:00:00.1Z stdout F ERROR rest\n",
    };
    std::string log;
    for (int count = 0; log.size() < 3'000'000; ++count) {
        // Only the last third has pieces.
        std::string lines = shapes[random.bounded(log.size() < 2'000'000 ? 8 : 9)];
        if (const std::size_t mark = lines.find('#'); mark != std::string::npos)
            lines.replace(mark, 1, std::to_string(count));
        log += lines;
    }
    return log + "unfinished n=1";
}

std::string dumpOf(const Record& record)
{
    return std::to_string(record.lines.begin.value) + '-' + std::to_string(record.lines.end.value) + record.message
        + std::to_string(record.fields.size()) + '\n';
}

} // namespace

class TestQuery : public QObject
{
    Q_OBJECT

    SnapshotPtr m_log = snapshotOf(Log);

private slots:
    void selectsRecords_data()
    {
        QTest::addColumn<Numbers>("lines");
        const auto row = [](const char* query, const Numbers& lines) { QTest::newRow(query) << lines; };
        row("status>=500", {2, 3});
        row("status = 500", {3});
        row("status=5xx", {2, 3});
        row("status=5XX", {2, 3});
        row("status>=5xx", {2, 3});
        row("status>2xx", {2, 3});
        row("status<=5xx", {1, 2, 3});
        row("status<5xx", {1});
        row("id>9007199254740992", {4});
        row("id<9007199254740993", {5});
        row("id>-9007199254740993", {4, 5});
        row("status!=200", {2, 3});
        row("not status=200", {2, 3, 4, 5, 6});
        row("status=*", {1, 2, 3});
        row("status!=*", {4, 5, 6});
        row("status>=500 and path=/login or status<300", {1, 3});
        row("status>=500 AND (path=/login OR status<300)", {3});
        row("!(status==200 || status=504) && path=*", {3});
        row("path=/api/cart", {1});
        row("path=/api/*", {1, 2});
        row("path='/api/*'", {});
        row("(path~^/(login|api/cart)$)", {1, 3});
        row(R"(path~"\d$")", {2});
        row("path!~cart", {3});
        row("path~CART", {});
        row(R"("req.user name"~^Zo.$)", {3});
        row("id=9007199254740993", {4});
        row("took>1s", {2});
        row("took=1100ms", {2});
        row("took<1000", {1});
        row("v>=2.10.0", {2});
        row("level>=warning", {2, 3, 4});
        row("level=ERROR", {3, 4});
        row("level=fatal", {4});
        row("level<info", {5});
        row("level!=debug", {1, 2, 3, 4, 6});
        row("time>=13:20", {2, 3, 4, 5, 6});
        row("time=13:20", {2, 3});
        row("time>13:20 and time<=13:21", {4});
        row("time<2026-03-02T15:20+02:00", {1});
        row("time>='2026-03-02 13:22'", {5, 6});
        row("stream=stderr", {4});
        row(".pattern=x", {4});
        row("pattern='done in <*> ms'", {1, 3});
        row("message='slow query' or msg~^Seg", {2, 6});
    }

    void selectsRecords()
    {
        QFETCH(const Numbers, lines);
        QCOMPARE(firstLines(selectionOf(m_log, QString::fromUtf8(QTest::currentDataTag()))), lines);
    }

    void keepsStringsApartFromNumbersAndNull()
    {
        const SnapshotPtr log = snapshotOf(R"({"level":"info","msg":"a","v":"1.10","id":"1234567890123456789"}
{"level":"info","msg":"b","v":"1.1","id":"1234567890123456788"}
{"level":"info","msg":"c","v":1.1,"id":null}
)");
        QCOMPARE(firstLines(selectionOf(log, u"v=1.10"_s)), (Numbers{1, 3}));
        QCOMPARE(firstLines(selectionOf(log, u"v!=1.1"_s)), Numbers{1});
        QCOMPARE(firstLines(selectionOf(log, u"id>1234567890123456788"_s)), Numbers{1});
        QCOMPARE(firstLines(selectionOf(log, u"id>a"_s)), Numbers{});
    }

    void readsTimesOnTheLogsOwnClock()
    {
        const SnapshotPtr zoned = snapshotOf("2026-03-02T13:19:00+02:00 INFO a\n2026-03-02T13:21:00+02:00 INFO b\n");
        QCOMPARE(firstLines(selectionOf(zoned, u"time>=13:20"_s)), Numbers{2});
        const SnapshotPtr yearless = snapshotOf("Mar  2 13:19:00 host app[1]: a\nMar  2 13:21:00 host app[1]: b\n");
        QCOMPARE(firstLines(selectionOf(yearless, u"time>=2026-03-02T13:20"_s)), Numbers{2});
    }

    void saysWhereAndWhy_data()
    {
        QTest::addColumn<int>("position");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* query, int position, const char* reason) {
            QTest::newRow(query) << position << QString::fromUtf8(reason);
        };
        row(" ", 1, "name of a field");
        row("status>=", 8, "Expected a value");
        row("status>= and a=1", 8, "Expected a value");
        row("status>>5", 7, "Unexpected “>”");
        row("a=1 and", 7, "name of a field");
        row("a=1 and or b=2", 8, "name of a field");
        row("timeout", 0, "message~timeout");
        row("message=slow query", 13, "needs quotes");
        row("a=1 and (b=2", 8, "not closed");
        row("a=1)", 3, "closes nothing");
        row("a='x", 2, "quote is not closed");
        row("a~[x", 2, "character class");
        row("status>=5*", 8, "= or !=");
        row("level=loud", 6, "not a level");
        row("time>25:00", 5, "not a time");
    }

    void saysWhereAndWhy()
    {
        QFETCH(const int, position);
        QFETCH(const QString, reason);
        QueryFault fault;
        QVERIFY(!RecordQuery::parse(QString::fromUtf8(QTest::currentDataTag()), &fault));
        QCOMPARE(fault.position, position);
        QVERIFY2(fault.reason.contains(reason), qPrintable(fault.reason));
    }

    void refusesEndlessNesting() { QVERIFY(!RecordQuery::parse(QString(100'000, u'(') + u"a=1"_s)); }

    void quotesAnyNameAndValue()
    {
        const QStringList pieces{u"\""_s, u"'"_s, u"\\"_s, u"n"_s, u" "_s,  u"or"_s,   u"("_s,
                                 u")"_s,  u"*"_s, u"="_s,  u"~"_s, u"\n"_s, u"5"_s,    u"xx"_s,
                                 u"."_s,  u"0"_s, u"s"_s,  u"ü"_s, u"!"_s,  u"level"_s};
        QRandomGenerator random(3);
        const auto text = [&](int least) {
            QString joined;
            for (int count = random.bounded(least, 4); count > 0; --count)
                joined += pieces[random.bounded(pieces.size())];
            return joined.toStdString();
        };
        for (int round = 0; round < 3000; ++round) {
            const std::string name = text(1);
            const std::string value = text(0);
            const QString query
                = queryFor(QString::fromStdString(FieldKey::nameOfField(name)), QString::fromStdString(value));
            const Result<RecordQuery> parsed = RecordQuery::parse(query);
            QVERIFY2(parsed, qPrintable(query));
            Record same;
            same.fields.add(name, value);
            Record other;
            other.fields.add(name, value + '7');
            QVERIFY2(parsed->matches(same) && !parsed->matches(other), qPrintable(query));
        }
        QCOMPARE(queryFor(u"req.url"_s, u"/api/cart"_s), u"req.url=/api/cart"_s);
    }

    void namesWhatNoRecordHas_data()
    {
        QTest::addColumn<QString>("problem");
        QTest::newRow("status=1 and id=2 and time>1:00") << QString();
        QTest::newRow("stauts>=500") << u"No record has a field “stauts”. The nearest names: status"_s;
        QTest::newRow("severity=info") << u"No record has a field “severity”. The nearest names: level"_s;
        QTest::newRow("path>5") << u"“path” is never a number."_s;
        QTest::newRow("status>1s") << u"“status” is never written with a unit. Compare it with a plain number."_s;
    }

    void namesWhatNoRecordHas()
    {
        QFETCH(const QString, problem);
        const RecordSelection selection = selectionOf(m_log, QString::fromUtf8(QTest::currentDataTag()));
        NameCheck check(*selection.decoder, selection.where);
        check.advance(selection, {});
        QCOMPARE(check.problem(), problem);
    }

    void completesNamesAndValues()
    {
        const FieldSummaries known = sampleFields(*m_log, 1 << 20, {});
        const auto words = [&known](const QString& typed) { return completeQuery(typed, known).words.join(u' '); };
        QCOMPARE(words(u"a=1 and (pa"_s), u"path pattern .pattern"_s);
        QCOMPARE(completeQuery(u"a=1 and (pa"_s, known).position, 9);
        QCOMPARE(words(u"user"_s), uR"("req.user name")"_s);
        QCOMPARE(words(u"path=/api"_s), u"/api/cart /api/cart/1"_s);
        QCOMPARE(words(u"level>=w"_s), u"warning"_s);
        QCOMPARE(words(u"path=/login"_s), QString());
        QCOMPARE(words(u"path=/login "_s), QString());
    }

    void readsWhatOneReaderWould()
    {
        const std::string log = mixedLog();
        const SnapshotPtr snapshot = snapshotOf(log);
        for (const QString& query : {QString(), u"time>=15:10 or n<100"_s}) {
            RecordSelection selection = selectionOf(snapshot, query);
            std::string expected;
            std::optional<std::int64_t> time;
            RecordReader(*selection.decoder).readBlock(log, {}, [&](const Record& record) {
                expected += selection.where.matches(record, time) ? dumpOf(record) : "";
                time = record.time ? record.time : time;
            });
            QVERIFY(!expected.empty());
            for (const int threads : {1, 3}) {
                std::string actual;
                const auto dump = [&actual](const Record& record) { actual += dumpOf(record); };
                RecordScan scan(*selection.decoder);
                // The log grows in steps that end inside lines.
                for (selection.end = {}; selection.end.value < std::ssize(log);) {
                    selection.end = {
                        std::min<std::int64_t>(selection.end.value + std::int64_t{333'333} * threads, std::ssize(log))};
                    QVERIFY(scan.advance(selection, dump, {.threads = threads}));
                }
                scan.finish(selection, dump);
                QVERIFY(actual == expected);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestQuery)
#include "tst_query.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/readrecords.h"
#include "engine/query/grouping.h"
#include "engine/sources/openlog.h"
#include "tests/engine/query/selections.h"
#include "tests/support/testdata.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmath>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

using Numbers = QList<qint64>;

SnapshotPtr incident(const QString& format)
{
    static std::map<QString, SnapshotPtr> logs;
    SnapshotPtr& log = logs[format];
    if (!log) {
        const std::shared_ptr<LogSource> source = *openLog(sourcePath(u"tests/cases/service/%1.log.gz"_s.arg(format)));
        RecordSelection all{.source = source};
        awaitEnd(*source, all);
        log = snapshotOf(startOf(*source, static_cast<std::size_t>(all.end.value)));
    }
    return log;
}

/// "200 11788, 500 184", each with its p95 if there is one.
QString textOf(const std::vector<ValueGroup>& groups, double scale = 1)
{
    QStringList texts;
    for (const ValueGroup& group : groups) {
        texts += u"%1 %2"_s.arg(group.value).arg(group.count);
        if (group.numbers.count > 0)
            texts.last() += u" %1"_s.arg(group.numbers.p95 * scale);
    }
    return texts.join(u", ");
}

} // namespace

class TestGrouping : public QObject
{
    Q_OBJECT

private slots:
    void countsStatuses()
    {
        QCOMPARE(textOf(groupRecords(selectionOf(incident(u"access"_s)), u"status"_s)->groups),
                 u"200 11788, 500 184, 504 28"_s);
        QCOMPARE(firstLines(selectionOf(incident(u"access"_s), u"level=error"_s)).size(), 212);
        QCOMPARE(firstLines(selectionOf(incident(u"access"_s), u"status>=500 and time>=13:20:02"_s)).size(), 172);
    }

    void findsTheFirstFailureOfEachRoute()
    {
        const auto first = [](const QString& route) {
            return firstLines(selectionOf(incident(u"access"_s), u"status>=500 and path=/api/"_s + route)).value(0);
        };
        QCOMPARE(first(u"checkout"_s), 10591);
        QCOMPARE(first(u"cart"_s), 10627);
        QCOMPARE(first(u"login"_s), 507);
    }

    void givesPercentilesByRoute_data()
    {
        QTest::addColumn<QString>("route");
        QTest::addColumn<QString>("duration");
        QTest::addColumn<double>("scale");
        QTest::newRow("access") << u"path"_s << u"rt"_s << 1000.0;
        QTest::newRow("pino") << u"req.url"_s << u"responseTime"_s << 1.0;
        QTest::newRow("zap") << u"path"_s << u"duration_ms"_s << 1.0;
    }

    void givesPercentilesByRoute()
    {
        QFETCH(const QString, route);
        QFETCH(const QString, duration);
        QFETCH(const double, scale);
        const SnapshotPtr log = incident(QString::fromUtf8(QTest::currentDataTag()));
        const auto grouping = groupRecords(selectionOf(log, route + u"=*"_s), route, duration);
        QCOMPARE(
            textOf(grouping->groups, scale),
            u"/healthz 3755 107, /api/items 2226 104, /api/checkout 2070 115, /api/cart 2005 113, /api/login 1944 107"_s);
        const NumberSummary all = grouping->numbers;
        QVERIFY(all.exact);
        QCOMPARE(all.p50 * scale, 33.0);
        QCOMPARE(all.p95 * scale, 108.0);
        QCOMPARE(all.p99 * scale, 178.0);
        QCOMPARE(all.max * scale, 10000.0);
    }

    void countsRecordsOfSeveralLines()
    {
        const SnapshotPtr log = snapshotOf(readFile(sourcePath(u"tests/cases/service/multiline.log"_s)));
        QCOMPARE(firstLines(selectionOf(log)), (Numbers{1, 2, 6, 9}));
    }

    void countsLevels()
    {
        QCOMPARE(textOf(groupRecords(selectionOf(incident(u"pino"_s)), u"level"_s)->groups),
                 u"info 12001, debug 8245, error 297, warning 67"_s);
    }

    void groupsByPattern()
    {
        const SnapshotPtr log = snapshotOf(readFile(sourcePath(u"tests/cases/service/names.log"_s)));
        const std::vector<ValueGroup> groups = groupRecords(selectionOf(log), u"pattern"_s)->groups;
        Numbers counts;
        for (const ValueGroup& group : groups) {
            counts += group.count;
            QCOMPARE(firstLines(selectionOf(log, queryFor(u"pattern"_s, group.value))).size(), group.count);
        }
        QCOMPARE(counts, (Numbers{3001, 750, 299}));
    }

    void followsARequest()
    {
        QCOMPARE(firstLines(selectionOf(incident(u"access"_s), u"rid=14c23780709ad1c0"_s)), Numbers{10591});
        const Numbers lines{18054, 18055, 18056};
        QCOMPARE(firstLines(selectionOf(incident(u"pino"_s), u"reqId=14c23780709ad1c0"_s)), lines);
        QCOMPARE(firstLines(selectionOf(incident(u"zap"_s), u"request_id=14c23780709ad1c0"_s)), lines);
    }

    void summarisesEveryField()
    {
        const RecordSelection selection = selectionOf(incident(u"zap"_s));
        const FieldSummaries all = *summariseFields(selection, {.threads = 1});
        QVERIFY(all == *summariseFields(selection, {.threads = 3}));
        QCOMPARE(all.records, 20610);
        const auto field
            = [&all](const QString& name) { return *std::ranges::find(all.fields, name, &FieldSummary::name); };
        QCOMPARE(textOf(field(u"status"_s).commonest), u"200 11788, 500 184, 504 28"_s);
        QCOMPARE(field(u"level"_s).distinct, 4);
        QCOMPARE(field(u"status"_s).numbers.p99, 500.0);
        const FieldSummary ids = field(u"request_id"_s);
        QVERIFY(!ids.distinct);
        QCOMPARE(firstLines(selectionOf(incident(u"zap"_s), queryFor(ids.name, ids.commonest[0].value))).size(),
                 ids.commonest[0].count);
    }

    void keepsWithinLines()
    {
        const SnapshotPtr log = snapshotOf("12:00:01 INFO a n=1\n12:00:02 INFO b n=2\n  more\n12:00:03 INFO c n=3\n");
        LineSet within;
        within.insert(LineNumber{2});
        QCOMPARE(textOf(groupRecords(RecordSelection::of(*log, within), u"n"_s)->groups), u"2 1"_s);
    }

    void keepsACommonValueThatComesLate()
    {
        ValueCounts counts(100, 1 << 20);
        const auto addAll = [&counts] {
            for (int index = 0; index < 10'000; ++index) {
                counts.add({.value = std::to_string(index)});
                if (index == 500 || (index >= 6000 && index % 10 == 0))
                    counts.add({.value = "late"});
            }
        };
        addAll();
        QVERIFY(counts.needsRecount());
        counts.startRecount();
        addAll();
        QVERIFY(counts.size() <= 100);
        QCOMPARE(textOf(counts.groups(1)), u"late 401"_s);
        QVERIFY(counts.leftOutAtMost() > 0 && counts.leftOutAtMost() < 401);
    }

    void boundsAFieldOfManyValues()
    {
        std::string log;
        for (std::size_t index = 1; index <= Grouping::MaxGroups + 1000; ++index)
            log += "INFO: id=" + std::to_string(index % 500 == 0 ? 0 : index) + '\n';
        const auto grouping = groupRecords(selectionOf(snapshotOf(log)), u"id"_s);
        QVERIFY(grouping->groups.size() <= Grouping::MaxGroups);
        QCOMPARE(textOf({grouping->groups.front()}), u"0 202"_s);
        QVERIFY(grouping->notice.contains(u"too many values"_s));
    }

    void staysWithinOnePercent()
    {
        QRandomGenerator random(11);
        Distribution distribution;
        std::vector<double> numbers(100'000);
        for (double& number : numbers) {
            number = std::exp(random.bounded(30.0) - 10) * (random.bounded(3) == 0 ? -1 : 1);
            distribution.add(number);
        }
        std::ranges::sort(numbers);
        const NumberSummary summary = distribution.summary();
        QVERIFY(!summary.exact);
        QCOMPARE(summary.max, numbers.back());
        QCOMPARE_LT(std::abs(summary.p50 / numbers[49'999] - 1), 0.005);
        QCOMPARE_LT(std::abs(summary.p95 / numbers[94'999] - 1), 0.005);
        QCOMPARE_LT(std::abs(summary.p99 / numbers[98'999] - 1), 0.005);
        QCOMPARE_LT(distribution.bytes(), std::size_t{1} << 20);
    }
};

QTEST_GUILESS_MAIN(TestGrouping)
#include "tst_grouping.moc"

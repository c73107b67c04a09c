// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/lineindex.h"
#include "engine/metrics/activitybins.h"
#include "engine/metrics/activitypass.h"
#include "tests/engine/metrics/metricrig.h"

#include <QTest>

#include <random>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

QString lineAt(int second, int rank = 0)
{
    return u"[rank%1]: %2 INFO working\n"_s.arg(rank).arg(QTime(23, 50).addSecs(second).toString());
}

LogActivity activityOf(const std::string& text)
{
    const TestLog log(text);
    return ActivityPass().advance({.reader = log.reader, .decoder = log.decoder}, {});
}

} // namespace

class TestActivity : public QObject
{
    Q_OBJECT

private slots:
    void findsAStallAcrossMidnight()
    {
        const LogActivity activity
            = activityOf(repeated(100, [](int at) { return lineAt(at <= 80 ? at : at + 1800); }));
        QCOMPARE(activity.stalls.size(), 1U);
        QCOMPARE(activity.stalls.front().before.line.value, 79);
        QCOMPARE(activity.placeOf({99}) - activity.placeOf({}), 1899);
        QCOMPARE(activity.lineFrom(activity.placeOf({79}) + 900).value, 80);
    }

    void takesNoUntimedOutputForAStall()
    {
        const auto line
            = [](int at) { return at > 80 && at < 300 ? u"working\n"_s : lineAt(at <= 80 ? at : at + 1800); };
        QVERIFY(activityOf(repeated(320, line)).stalls.empty());
    }

    void takesNoRhythmForAStall()
    {
        QVERIFY(activityOf(repeated(800, [](int at) { return lineAt(at / 40 * 300, at % 40); })).stalls.empty());
    }

    void leavesOutALineOnAnotherClock()
    {
        const LogActivity activity = activityOf(repeated(100, [](int at) { return lineAt(at == 50 ? 500 : at); }));
        QVERIFY(activity.stalls.empty());
        QCOMPARE(activity.placeOf({99}) - activity.placeOf({}), 99);
    }

    void goesByPositionWithoutTimesInOrder()
    {
        QVERIFY(activityOf(repeated(90, [](int at) { return lineAt(at % 30); })).clock.empty());
        const LogActivity plain
            = activityOf(repeated(10, [](int at) { return at > 8 ? u"DEBUG:app:x\n"_s : u"text\n"_s; }));
        Analysis analysis;
        analysis.errors.insert(LineNumber{5});
        const auto bins = binsOf(plain, analysis, {0.5, 10.4}, 2);
        QCOMPARE(bins.size(), 2U);
        QCOMPARE(bins[1].lines, (LineRange{{5}, {10}}));
        QCOMPARE(std::tuple(bins[1].errors, bins[1].debug, bins[1].others()), std::tuple(1, 2, 2));
    }

    void binsAreRoundAndFollowAFilter()
    {
        for (const auto& [least, step] : {std::pair{0.03, 0.05}, {7, 10}, {11, 15}, {113, 120}, {100'000, 172'800}})
            QCOMPARE(roundStep(least, true), step);
        QCOMPARE(roundStep(113, false), 200);

        Analysis analysis;
        analysis.errors.insert(LineRange{{5}, {8}});
        LineSet passing;
        passing.insert(LineRange{{7}, {9}});
        const auto bins = binsOf({.lines = 10}, analysis, {0.5, 10.4}, 2, &passing);
        QCOMPARE(std::tuple(bins[0].count, bins[1].errors, bins[1].others()), std::tuple(0, 1, 1));
    }

    void singlesOutTheSilentOneOfManyStreams()
    {
        const LogActivity activity = activityOf(repeated(
            4 * 1024, [](int at) { return at % 1024 == 700 && at > 1024 ? QString() : lineAt(at / 100, at % 1024); }));
        const auto bins = binsOf(activity, {}, {activity.placeOf({}), activity.placeOf({activity.lines})}, 50);
        const auto rows = laneRowsOf(activity, {}, bins, 5);
        QStringList labels;
        for (const LaneRow& row : rows)
            labels += row.label;
        QCOMPARE(labels.join(u' '), u"rank700 rank0–255 rank256–511 rank512–768 rank769–1023"_s);
        QCOMPARE(rows.front().states.back(), LaneState::Silent);
    }

    void doesNotDependOnThreadsOrAppends()
    {
        const std::string text
            = repeated(9000, [](int at) { return lineAt(at / 9 + at / 4000 * 99, at % 7); }) + "tail";
        const TestLog log(text);
        const LogActivity expected = activityOf(text);
        QCOMPARE(expected.stalls.size(), 2U);

        std::mt19937_64 random(2);
        ActivityPass pass;
        LineIndex index;
        LogActivity actual;
        while (index.size().value < std::ssize(text)) {
            index.append(std::string_view(text).substr(index.size().value, 1 + random() % 40'000));
            const LineReader reader(log.reader.source(), std::make_shared<const LineIndex>(index));
            actual = pass.advance({.reader = reader, .decoder = log.decoder}, {.threads = 3, .blockBytes = 4096});
            QCOMPARE(actual.lines, reader.lineCount());
        }
        QVERIFY(actual.clock == expected.clock);
        QVERIFY(std::ranges::equal(actual.lanes, expected.lanes, {}, &StreamLane::cells, &StreamLane::cells));
    }
};

QTEST_GUILESS_MAIN(TestActivity)
#include "tst_activity.moc"

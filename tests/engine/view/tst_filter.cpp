// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/memorysource.h"
#include "core/sourcemap.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/patterns/patternat.h"
#include "engine/query/logclock.h"
#include "engine/view/filterjson.h"
#include "engine/view/livefilter.h"
#include "tests/engine/view/linelists.h"
#include "tests/support/testdata.h"

#include <QJsonDocument>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

const std::string Log = R"([rank0]: 2025-03-01 23:58:00,000 - app - INFO - step 1 loss 0.5
[rank1]: 2025-03-01 23:58:30,000 - app - DEBUG - heartbeat
[rank0]: 2025-03-01 23:59:00,000 - app - WARNING - slow step 2
[rank1]: 2025-03-02 00:01:00,000 - app - INFO - step 3 loss 1e-05
[rank1]: Traceback (most recent call last):
[rank0]: 2025-03-02 00:02:00,000 - app - DEBUG - heartbeat
[rank1]:   File "/home/dev/app/train.py", line 3, in main
[rank1]:     run()
[rank1]: ValueError: bad shape
launcher done
)";

FilterRule only(const LineTest& test)
{
    return {test, false};
}

FilterRule without(const LineTest& test)
{
    return {test, true};
}

} // namespace

class TestFilter : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;

    SnapshotPtr analysed(const std::string& text) { return analyse(std::make_shared<MemorySource>(text), m_knowledge); }

private slots:
    void leavesTheRightLines_data()
    {
        QTest::addColumn<Filter>("filter");
        QTest::addColumn<Lines>("shown");
        const Query step{u"step"_s};
        const Query heartbeat{u"heartbeat"_s};
        QTest::newRow("text") << Filter{{only(step)}} << Lines{0, 2, 3};
        QTest::newRow("stacked") << Filter{{only(step), only(Query{u"loss"_s}), without(Query{u"0.5"_s})}} << Lines{3};
        QTest::newRow("exclude") << Filter{{without(Query{u"rank"_s})}} << Lines{9};
        QTest::newRow("context") << Filter{{only(Query{u"slow|done"_s, true})}, 1} << Lines{1, 2, 3, 8, 9};
        QTest::newRow("context stays excluded")
            << Filter{{only(Query{u"slow"_s}), without(heartbeat)}, 1} << Lines{2, 3};
        QTest::newRow("whole trace") << Filter{{only(Query{u"run()"_s})}} << Lines{4, 6, 7, 8};
        QTest::newRow("line alone") << Filter{{only(Query{u"run()"_s})}, 0, false} << Lines{7};
        QTest::newRow("levels") << Filter{{only(LevelTest{{Level::Warning, Level::Debug}})}} << Lines{1, 2, 5};
        QTest::newRow("errors") << Filter{{only(LevelTest{{Level::Error}})}} << Lines{4, 6, 7, 8};
        QTest::newRow("a traceback is not info")
            << Filter{{without(LevelTest{{Level::Info}})}} << Lines{1, 2, 4, 5, 6, 7, 8, 9};
        QTest::newRow("streams") << Filter{{only(StreamTest{{u"rank0"_s, {}}})}} << Lines{0, 2, 5, 9};
        QTest::newRow("past midnight") << Filter{{only(TimeTest{u"23:59"_s, u"00:01"_s})}} << Lines{2, 3, 4};
        QTest::newRow("range") << Filter{{only(RangeTest{{{2}, {5}}}), only(step)}, 9} << Lines{2, 3, 4};
        QTest::newRow("open range") << Filter{{only(RangeTest{{{8}, RangeTest::NoEnd}})}} << Lines{8, 9};
        QTest::newRow("query") << Filter{{only(RecordTest{u"stream=rank0 and level<=info"_s})}} << Lines{0, 5};
        QTest::newRow("query past midnight") << Filter{{without(RecordTest{u"time>=00:01"_s})}} << Lines{0, 1, 2};
        QTest::newRow("until a date") << Filter{{only(TimeTest{{}, u"2025-03-01"_s})}} << Lines{0, 1, 2};
    }

    void leavesTheRightLines()
    {
        QFETCH(Filter, filter);
        QFETCH(Lines, shown);
        QCOMPARE(listOf(FilterScanner().apply(filter, analysed(Log), {}).shown), shown);
        QCOMPARE(listOf(FilterScanner().apply(filter, analysed(Log), {.threads = 3, .blockBytes = 16}).shown), shown);
        QVERIFY(filterFromJson(filterToJson(filter)) == filter);

        const FilterScanner::Preview blockByBlock{[](const FilteredLines&, int) {}, {}, {}};
        QCOMPARE(listOf(FilterScanner().apply(filter, analysed(Log), {.blockBytes = 16}, blockByBlock).shown), shown);

        FilterScanner scanner;
        FilteredLines grown;
        for (std::size_t size = 0; size < Log.size() + 37; size += 37)
            grown = scanner.apply(filter, analysed(Log.substr(0, size)), {});
        QCOMPARE(listOf(grown.shown), shown);
    }

    void showsTheLinesAroundTheReaderFirst()
    {
        std::string text;
        for (int pair = 0; pair < 10'000; ++pair)
            text += "10:00:00 INFO a\n10:00:00 DEBUG b\n";
        std::vector<LineSet> parts;
        const auto keep = [&parts](const FilteredLines& lines, int) { parts.push_back(lines.shown); };
        const Filter filter{{only(LevelTest{{Level::Info}}), without(Query{u"c"_s})}};
        const FilteredLines whole = FilterScanner().apply(filter, analysed(text), {.blockBytes = 100'000},
                                                          FilterScanner::Preview{keep, {18'000}, {}});
        QCOMPARE(whole.shown.count(), 10'000);
        QVERIFY(parts.size() >= 2);
        QVERIFY(parts[0].contains({0}) && !parts[0].contains({10'000}) && parts[0].contains({18'000}));
        QVERIFY(parts[1].contains({10'000}));
        for (LineSet& part : parts) {
            part -= whole.shown;
            QVERIFY(part.empty());
        }
    }

    void choosesAmongTheFilesOfAJob()
    {
        const auto map = std::make_shared<SourceMap>();
        const int first = map->addFile({.name = u"a.log"_s, .stream = "rank0"});
        const int second = map->addFile({.name = u"b.log"_s, .stream = "rank1"});
        for (const int file : {first, second, first, second})
            map->append(file, 1);
        auto job = std::make_shared<Snapshot>(*analysed("a\nb\n[rank1]: c\n[rank7]: d\n"));
        job->source.map = map;
        const auto shownBy
            = [&job](const FilterRule& rule) { return listOf(FilterScanner().apply({{rule}}, job, {}).shown); };

        QCOMPARE(shownBy(only(SourceTest{{u"b.log"_s, u"gone.log"_s}})), Lines({1, 3}));
        QCOMPARE(shownBy(without(SourceTest{{u"b.log"_s}})), Lines({0, 2}));
        QCOMPARE(shownBy(only(StreamTest{{u"rank1"_s}})), Lines({1, 2}));
    }

    void showsWholeRecords_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<FilterRule>("rule");
        QTest::addColumn<Lines>("shown");
        const QString multiline = u"multiline.log"_s;
        QTest::newRow("errors") << multiline << only(LevelTest{{Level::Error}}) << Lines{5, 6, 7};
        QTest::newRow("text") << multiline << only(Query{u"stock"_s}) << Lines{5, 6, 7};
        QTest::newRow("query of a level") << multiline << only(RecordTest{u"level=error"_s}) << Lines{5, 6, 7};
        QTest::newRow("query of text") << multiline << only(RecordTest{u"message~stock"_s}) << Lines{5, 6, 7};
        const QString escaped = u"escaped.log"_s;
        QTest::newRow("escaped letter") << escaped << only(Query{u"Müller"_s}) << Lines{0};
        QTest::newRow("escaped sign") << escaped << only(Query{u"x=1&y=2"_s}) << Lines{1};
        QTest::newRow("query of a letter") << escaped << only(RecordTest{u"message~Müller"_s}) << Lines{0};
        QTest::newRow("query of a sign") << escaped << only(RecordTest{u"message~x=1&y=2"_s}) << Lines{1};
    }

    void showsWholeRecords()
    {
        QFETCH(const QString, file);
        QFETCH(const FilterRule, rule);
        QFETCH(const Lines, shown);
        const SnapshotPtr log = analysed(readFile(sourcePath(u"tests/cases/service/"_s + file)));
        QCOMPARE(listOf(FilterScanner().apply({{rule}}, log, {}).shown), shown);
    }

    void followsAGrowingLogWithAQuery()
    {
        const std::string text = "12:00:01 INFO a n=5\n  more\n12:00:02 INFO b n=55\n  more\n12:00:03 INFO c n=5\n";
        const Filter filter{{only(RecordTest{u"n=5"_s})}};
        Snapshot snapshot = *analysed(text);
        FilterScanner scanner;
        for (std::size_t size = 0; size <= text.size(); ++size) {
            snapshot.reader = LineReader::fromText(text.substr(0, size));
            const auto grown = std::make_shared<const Snapshot>(snapshot);
            QCOMPARE(listOf(scanner.apply(filter, grown, {}).shown),
                     listOf(FilterScanner().apply(filter, grown, {}).shown));
        }
        QCOMPARE(listOf(scanner.apply(filter, std::make_shared<const Snapshot>(snapshot), {}).shown), (Lines{0, 1, 4}));
    }

    void joinsItsQueries()
    {
        Filter filter{{only(RecordTest{u"a=1 or a=2"_s}), only(Query{u"x"_s}), without(RecordTest{u"b=1 and c=1"_s}),
                       only(RecordTest{u"d=1"_s})}};
        QCOMPARE(filter.query(), u"(a=1 or a=2) and not (b=1 and c=1) and d=1"_s);
        filter.setQuery({});
        QCOMPARE(filter.rules.size(), std::size_t{1});
    }

    void saysWhenNoRecordHasAName()
    {
        const Filter filter{{only(RecordTest{u"stauts=1"_s})}};
        QVERIFY(FilterScanner().apply(filter, analysed("INFO: status=1\n"), {}).problem.endsWith(u": status"));
    }

    void storesEveryKindOfRule()
    {
        const QJsonDocument stored = QJsonDocument::fromJson(R"({"context": 0, "whole_traces": true, "rules": [
            {"exclude": false, "first_line": 3, "last_line": 9}, {"exclude": true, "first_line": 5},
            {"exclude": true, "files": ["a.log"]}, {"exclude": false, "new_lines": true}]})");
        const Filter filter{{only(RangeTest{{{2}, {9}}}), without(RangeTest{{{4}, RangeTest::NoEnd}}),
                             without(SourceTest{{u"a.log"_s}}), only(NewLineTest{})}};
        QVERIFY(filterFromJson(stored.object()) == filter);
        QCOMPARE(filterToJson(filter), stored.object());
    }

    void saysWhenARuleDoesNotFitTheLog()
    {
        for (const LineTest& test : {LineTest(SourceTest{{u"a.log"_s}}), LineTest(NewLineTest{})})
            QVERIFY(!FilterScanner().apply({{only(test)}}, analysed("a\n"), {}).problem.isEmpty());
    }

    void saysWhenALogHasNoTimes()
    {
        const FilteredLines lines = FilterScanner().apply({{only(TimeTest{u"12:00"_s})}}, analysed("a\nb\n"), {});
        QCOMPARE(lines.problem, u"No line of this log has a time"_s);
    }

    void findsTheFirstTimeOfALogThatHadNone()
    {
        const Filter filter{{only(TimeTest{u"12:00"_s})}};
        FilterScanner scanner;
        QVERIFY(scanner.apply(filter, analysed("a\n2025-03-01 12"), {}).shown.empty());
        const SnapshotPtr grown = analysed("a\n2025-03-01 12:00:01 INFO b\n");
        QCOMPARE(listOf(scanner.apply(filter, grown, {}).shown), Lines({1}));
    }

    void findsLinesLikeOne()
    {
        const SnapshotPtr log = analysed("step  9 loss=0.51 (at 0x7fa1)\nstep 10 loss=2E-05 (at 0xffee)\n"
                                         "step 11 loss=nan (at 0x7fa1)\nstep 12 loss=0.4 (at 0x7fa1) slow\n");
        const Filter filter{{without(patternTest(patternAt(*log, {0})))}};
        QCOMPARE(describe(filter.rules[0]), u"Without “step <*> loss=<*> (at <*>)”"_s);
        QCOMPARE(listOf(FilterScanner().apply(filter, log, {}).shown), Lines({2, 3}));
    }

    void readsTimesOnTheLogsOwnClock()
    {
        std::string text;
        for (int minute = 10; minute < 60; ++minute)
            text += "2025-03-01T09:" + std::to_string(minute) + ":30.250+08:00 INFO tick\n  detail\n";
        const auto clock = LogClock::of(analysed(text), {});
        QVERIFY(clock);
        const auto lineAt = [&clock](const QString& time) { return clock->lineAt(*TypedTime::parse(time), {}).value; };
        QCOMPARE(lineAt(u"9:30"_s), 40);
        QCOMPARE(lineAt(u"09:30:30.3"_s), 42);
        QCOMPARE(lineAt(u"2025-03-01 09:11"_s), 2);
        QCOMPARE(lineAt(u"08:00"_s), 0);
        QCOMPARE(lineAt(u"11:00"_s), 99);
    }

    void narrowsToWhatAPlotAsksFor()
    {
        LiveFilter filter;
        filter.setSnapshot(analysed("09:00:00 INFO a\n09:30:00 INFO b\n10:00:00 INFO c\n11:00:00 INFO d\n"));
        filter.add(only(TimeTest{u"09:10"_s}));
        filter.narrowToLines({{0}, {2}});
        QCOMPARE(describe(filter.filter().rules.at(1)), u"Only lines 1 to 2"_s);
        filter.narrowToLines({{0}, {3}});
        QTRY_VERIFY(!filter.running());
        QCOMPARE(listOf(filter.lines()->shown), Lines({1, 2}));
    }

    void refusesBadRules()
    {
        QVERIFY(!check(RangeTest{{{5}, {2}}}));
        QVERIFY(!check(Query{}));
        QVERIFY(!check(Query{u"("_s, true}));
        QVERIFY(!check(TimeTest{u"25:00"_s}));
        QVERIFY(!check(TimeTest{{}, u"2025-02-30"_s}));
        QVERIFY(check(TimeTest{{}, u"2025-02-28T10:00:00.5"_s}));
    }
};

QTEST_GUILESS_MAIN(TestFilter)
#include "tst_filter.moc"

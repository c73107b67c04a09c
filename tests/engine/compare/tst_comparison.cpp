// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/compare/baseline.h"
#include "engine/compare/comparisonpass.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/export/comparisonjson.h"
#include "engine/sources/openlog.h"
#include "tests/support/testdata.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

const std::string Retry = "2024-03-01 10:00:01,000 ERROR cache: connection refused by the cache server\n";
const std::string Crash = "Traceback (most recent call last):\n"
                          "  File \"/home/dev/app/train.py\", line 8, in load\n"
                          "    read()\n"
                          "ValueError: expected 3 columns, got 4\n";

std::string replaced(const std::string& text, const char* before, const char* after)
{
    return QByteArray::fromStdString(text).replace(before, after).toStdString();
}

std::string steps(int count)
{
    std::string text;
    for (int step = 1; step <= count; ++step)
        text += "step " + std::to_string(step) + ", loss = 0." + std::to_string(step * 37 % 1000) + '\n';
    return text;
}

/// A line that no other number gives.
std::string lineNamed(int number)
{
    std::string word = "task ";
    for (; number > 0; number /= 5)
        word += "qwxzj"[number % 5];
    return word + '\n';
}

/// One field of the JSON, as compact text.
QByteArray field(const Comparison& comparison, const char* name)
{
    return QJsonDocument(QJsonArray{comparisonJson(comparison).value(QLatin1StringView(name))})
        .toJson(QJsonDocument::Compact)
        .sliced(1)
        .chopped(1);
}

QStringList reasonsOf(const Finding& finding)
{
    QStringList texts;
    for (const Claim& reason : finding.reasons)
        texts += reason.text;
    return texts;
}

} // namespace

class TestComparison : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;

    SnapshotPtr analysed(const std::string& text, const std::shared_ptr<const Baseline>& baseline = nullptr)
    {
        return analyse(openText(u"run.log"_s, text), m_knowledge, {.baseline = baseline});
    }

    std::shared_ptr<const Baseline> baselineOf(const std::string& text, std::optional<ComparedParts> parts = {})
    {
        return *Baseline::of(analysed(text), parts);
    }

    Comparison compared(const std::string& good, const std::string& bad)
    {
        const auto baseline = baselineOf(good);
        return *compare(*analysed(bad, baseline), baseline);
    }

    Diagnosis diagnosed(const std::string& good, const std::string& bad)
    {
        return analysed(bad, baselineOf(good))->analysis->diagnosis;
    }

private slots:
    void leavesToRead_data()
    {
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QByteArray>("onlyHere");
        const auto row = [](const char* name, const std::string& good, const std::string& bad, const char* lines) {
            QTest::newRow(name) << QByteArray::fromStdString(good) << QByteArray::fromStdString(bad)
                                << QByteArray(lines);
        };
        row("nothing of the same run", steps(5), steps(9), "[]");
        row("new lines", "one\ntwo\n", "one\nnew\nnewer\ntwo\nlast", "[[2,3],[5,5]]");
        row("in any order", "one\ntwo\n", "two\none\n", "[]");
        row("whatever the header, rank or colour", "[rank0]: 2024-03-01 10:00:01,000 INFO app: ready\n",
            "[rank3]: 2025-01-09 23:10:00,123 INFO app: \x1b[32mready\x1b[0m\r\n", "[]");
        row("no ruler or blank line", "one\n", "one\n\n-----\n", "[]");
        row("the last state of a bar", "fetching\rfetched\n", "waiting\rretrying\rfetched\n", "[]");
        row("the end of a very long line", std::string(70'000, 'a').append(" fine\n"),
            std::string(70'000, 'a').append(" odd\n"), "[[1,1]]");
        row("an error with other numbers", "ERROR: 3 rows are too wide\n" + steps(9),
            "ERROR: 900 rows are too wide\n" + steps(9), "[[1,1]]");
        row("no error that the good run has", Retry + steps(9), replaced(Retry, "10:00", "11:30") + steps(9), "[]");
        row("the diagnosis, even if the good run has it", Crash + steps(9), "step 1, loss = 0.5\n" + Crash, "[[2,5]]");
        row("a setting that differs", "batch_size=32\nready\n", "batch_size=64\nready\n", "[[1,1]]");

        std::string routine;
        for (int user = 0; user < 20; ++user)
            routine += "ERROR: no cart for user " + std::to_string(user) + '\n';
        row("no error whose numbers always change", routine + steps(9), "ERROR: no cart for user 77\n" + steps(9),
            "[]");
    }

    void leavesToRead()
    {
        QFETCH(const QByteArray, good);
        QFETCH(const QByteArray, bad);
        QTEST(field(compared(good.toStdString(), bad.toStdString()), "only_here"), "onlyHere");
    }

    void neitherListsNorDimsARepeat()
    {
        const Comparison comparison = compared("one\n", "one\nslot 1 is odd\nslot 1 is odd\nslot 2 is odd\n");
        QCOMPARE(field(comparison, "only_here"), "[[2,2],[4,4]]");
        QCOMPARE(field(comparison, "repeats"), "[[3,3]]");
        QVERIFY(comparison.shares({0}));
        QVERIFY(!comparison.shares({2}));
    }

    void saysWhatWentMissing()
    {
        const Comparison comparison
            = compared("start\nwarm cache\nwarm index\nwork\nsave\nsave\n", "start\nwork\nstop\n");
        QCOMPARE(field(comparison, "missing"),
                 R"([{"distinct_lines":2,"expected_at":2,"good_lines":[2,3],"text":"warm cache"},)"
                 R"({"distinct_lines":1,"expected_at":3,"good_lines":[5,5],"text":"save"}])");
        QCOMPARE(comparison.missingLines, 4);
    }

    void findsTheFirstDivergence()
    {
        const auto divergence
            = [this](const char* good, const char* bad) { return field(compared(good, bad), "divergence"); };
        QCOMPARE(divergence("a\nb\nc\n", "a\nx\nc\n"), R"({"good_line":2,"good_text":"b","line":2,"text":"x"})");
        QCOMPARE(divergence("a\nb\nc\nd\n", "a\nc\nd\nx\n"), R"({"good_line":2,"good_text":"b","line":2,"text":"c"})");
        QCOMPARE(divergence("a\nb\nc\n", "a\nb\n"), R"({"good_line":3,"good_text":"c","line":2,"text":""})");
        QCOMPARE(divergence("a\nb\n", "a\nb\nx\n"), R"({"good_line":2,"good_text":"","line":3,"text":"x"})");
        QCOMPARE(divergence("a\nb\n", "a\n\n---\nx\n"), R"({"good_line":2,"good_text":"b","line":4,"text":"x"})");
        QCOMPARE(divergence("a\nb\n", "a\nb\n"), "null");
    }

    void tablesWhatDiffersButNotWhatVaries()
    {
        const std::string good = "lr=0.001 epochs=3 out=/tmp/run-abc/out\nFound ninja(1.10.2)\n"
                                 "found /opt/a/libfoo.so\ndepth=1\ndepth=2\n";
        const std::string bad = "lr=0.01 epochs=3 out=/tmp/run-xyz/out\nFound ninja(1.11.0)\n"
                                "found /usr/lib/libfoo.so\ndepth=3\ndepth=4\n";
        QStringList rows;
        for (const Difference& each : compared(good, bad).differences)
            rows += u"%1 %2 %3 %4"_s.arg(each.name, each.goodValue, each.value).arg(oneBased(each.line));
        QCOMPARE(rows.join(u"; "_s),
                 u"ninja 1.10.2 1.11.0 2; libfoo.so /opt/a/libfoo.so /usr/lib/libfoo.so 3; lr 0.001 0.01 1"_s);
    }

    void comparesTwoPartsOfOneLog()
    {
        const std::string log
            = "intro\nusing tool 2.0.1\nready\n" + Crash + "and then\nusing tool 1.9.0\nready\ndone\n";
        const auto baseline = baselineOf(log, ComparedParts{{{8}, {11}}, {{1}, {7}}});
        const auto comparison = compare(*analysed(log, baseline), baseline);
        QCOMPARE(baseline->name(), u"lines 9–11"_s);
        QCOMPARE(field(*comparison, "only_here"), "[[2,2],[4,7]]");
        QCOMPARE(field(*comparison, "differences"),
                 R"([{"good_line":9,"good_value":"1.9.0","kind":"version","line":2,"name":"tool","value":"2.0.1"}])");
        QVERIFY(comparison->shares({2}));
        QVERIFY(!comparison->shares({0}));
        QVERIFY(!comparison->shares({9}));
    }

    void alignsLinesThroughInsertionsAndLosses()
    {
        QRandomGenerator random(8);
        std::string good;
        std::string bad;
        std::vector<LinePair> expected;
        LinePair next;
        for (int number = 1; number < 600; ++number) {
            const int fate = random.bounded(10);
            const std::string line = fate > 6 ? "working\n" : lineNamed(number);
            if (fate > 1)
                expected.push_back(next);
            good += fate != 0 ? line : "";
            bad += fate != 1 ? line : "";
            next = {next.line + (fate != 1 ? 1 : 0), next.goodLine + (fate != 0 ? 1 : 0)};
        }
        const Alignment alignment = compared(good, bad).alignment;
        for (const LinePair pair : expected) {
            QCOMPARE(alignment.goodLineFor(pair.line).value, pair.goodLine.value);
            QCOMPARE(alignment.lineFor(pair.goodLine).value, pair.line.value);
        }
    }

    void alignsStepWithStep()
    {
        const Alignment alignment = compared("a\n" + steps(3000), "a\nb\nc\n" + steps(2000)).alignment;
        QCOMPARE(alignment.goodLineFor({1503}).value, 1501);
        QCOMPARE(alignment.lineFor({2900}).value, 2002);
    }

    void givesTheSameInPartsAsAtOnce()
    {
        const auto baseline = baselineOf(lineNamed(1) + steps(9) + lineNamed(2));
        const std::string text = lineNamed(1) + steps(4000) + lineNamed(3) + steps(4000) + lineNamed(3) + "the end";
        const SnapshotPtr whole = analysed(text);
        ComparisonPass pass(baseline);
        Snapshot growing = *whole;
        int advances = 0;
        for (const std::size_t size : {std::size_t{3}, std::size_t{20}, text.size() - 2, text.size()}) {
            growing.reader = LineReader::fromText(text.substr(0, size));
            for (; !pass.caughtUp(growing); ++advances)
                pass.advance(growing, 1, {});
            QCOMPARE(pass.result(growing)->compared, growing.reader.all());
        }
        QCOMPARE_GT(advances, 4);
        QCOMPARE(field(*pass.result(growing), "only_here"), "[[4002,4002],[8004,8004]]");
        QCOMPARE(comparisonJson(*pass.result(growing)), comparisonJson(*compare(*whole, baseline)));
    }

    void keepsTheLongestMissingStretchesAndSaysSo()
    {
        std::string good;
        std::string bad;
        for (int number = 1; number < 500; number += 2) {
            good += lineNamed(number) + lineNamed(number + 1);
            bad += lineNamed(number);
        }
        const Comparison comparison = compared(good + "and\nmore\n", bad);
        QCOMPARE(comparison.missing.size(), 200U);
        QCOMPARE(comparison.missing.back().distinctLines, 3);
        QVERIFY(comparison.truncated);
        QVERIFY(comparison.notices.join(u' ').contains(u"200 longest"));
    }

    void dropsASharedErrorInTheRanking()
    {
        const std::string known = "src/legacy.c:4:1: error: unknown type name 'u8'\n";
        const std::string bad = known + "src/cart.c:9:2: error: 'total' undeclared\nmake: *** [all] Error 1\n";
        QCOMPARE(analysed(bad)->analysis->diagnosis.failures.at(0).line.value, 0);

        const Diagnosis diagnosis = diagnosed(known + steps(9), bad);
        QCOMPARE(diagnosis.failures.at(0).line.value, 1);
        QVERIFY(
            reasonsOf(diagnosis.failures.at(1)).contains(u"The good run printed it too, which counts against it"_s));
    }

    void doesNotBlameWhatTheGoodRunEndsWithToo()
    {
        const std::string logged = "2024-03-01 10:00:01,000 ERROR app: could not flush\n" + Crash;
        QCOMPARE(analysed(steps(9) + logged)->analysis->diagnosis.outcome, Outcome::Failed);
        const Diagnosis diagnosis = diagnosed(steps(5) + logged, steps(9) + logged);
        QVERIFY(diagnosis.failures.empty());
        QCOMPARE(reasonsOf(diagnosis.survived.at(0)), {u"The good run printed it too"_s});
    }

    void stillBlamesWhatTheGoodRunGotPast()
    {
        const Diagnosis diagnosis = diagnosed(Crash + steps(9), steps(2) + Crash);
        QCOMPARE(diagnosis.failures.at(0).type, u"ValueError"_s);
        QCOMPARE(diagnosis.failures.at(0).confidence, Confidence::Medium);
    }

    void takesAnErrorWithOtherNumbersOrFramesAsNew()
    {
        for (const std::string& other : {replaced(Crash, "got 4", "got 9"), replaced(Crash, "in load", "in check")}) {
            const Diagnosis diagnosis = diagnosed(other + steps(9), steps(2) + Crash);
            QVERIFY(!reasonsOf(diagnosis.failures.at(0)).join(u' ').contains(u"good run"));
        }
    }

    void warnsOfAGoodRunThatFailed()
    {
        QCOMPARE(compared(Crash, "one\n").notices, {u"The good run seems to have failed too, at its line 4."_s});
    }

    void loadsAFolderAndRefusesWhatHasNoText()
    {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath(u"a.log"_s), "one\n");
        test::writeFile(folder.filePath(u"b.log"_s), "two\n");
        const auto baseline = loadBaseline(folder.path(), m_knowledge);
        QVERIFY(baseline);
        QCOMPARE(field(*compare(*analysed("two\nthree\none\n"), *baseline), "only_here"), "[[2,2]]");

        test::writeFile(folder.filePath(u"blank.log"_s), "\n\n");
        QCOMPARE(loadBaseline(folder.filePath(u"blank.log"_s), m_knowledge).error().message,
                 u"Cannot compare with blank.log: there is no text in it"_s);
        QVERIFY(loadBaseline(folder.filePath(u"gone.log"_s), m_knowledge).error().message.contains(u"gone.log"));
    }

    void stopsWhenAsked()
    {
        std::stop_source stop;
        stop.request_stop();
        const SnapshotPtr log = analysed(steps(9));
        QVERIFY(Baseline::of(log, std::nullopt, stop.get_token()).error().message.contains(u"stopped"));
        QVERIFY(compare(*log, baselineOf("one\n"), stop.get_token())->compared.empty());
    }
};

QTEST_GUILESS_MAIN(TestComparison)
#include "tst_comparison.moc"

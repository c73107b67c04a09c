// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/memorysource.h"
#include "engine/document/knowledgebase.h"
#include "engine/document/logsession.h"
#include "engine/export/json.h"
#include "engine/export/report/buildreport.h"
#include "tests/benchmarks/workloads.h"

#include <QTest>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

/// Each refresh finds as many bytes as have been written.
class GrowingSource : public MemorySource
{
public:
    using MemorySource::MemorySource;
    [[nodiscard]] ByteOffset size() const override { return {m_seen}; }
    SourceChange refresh() override
    {
        return std::exchange(m_seen, written) == written ? SourceChange::None : SourceChange::Grew;
    }

    std::int64_t written = 0;

private:
    std::int64_t m_seen = 0;
};

constexpr std::string_view Crash = "Traceback (most recent call last):\n"
                                   "  File \"/home/dev/app/main.py\", line 3, in <module>\n"
                                   "    run()\n"
                                   "ValueError: bad size\n";
constexpr std::string_view Timeout = "2024-03-01 00:00:01,000 - worker - ERROR - Cannot reach the store\n";

std::string steps(std::size_t bytes)
{
    std::string log;
    for (int step = 0; log.size() < bytes; ++step)
        log.append("2024-03-01 00:00:01,000 - worker - INFO - step ").append(std::to_string(step)).append("\n");
    return log;
}

void readUpTo(std::int64_t size, GrowingSource& source, Analyser& analyser)
{
    source.written = size;
    source.refresh();
    analyser.advance(size, {});
}

SnapshotPtr catchUp(LogSession& session)
{
    session.refresh();
    while (session.hasWork())
        session.step({});
    return session.snapshot(false);
}

} // namespace

class TestLogSession : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;

    /// One after each step of opening \a log.
    std::vector<SnapshotPtr> snapshotsOf(std::string log)
    {
        LogSession session(std::make_shared<MemorySource>(std::move(log)), m_knowledge, 0);
        std::vector<SnapshotPtr> snapshots;
        while (snapshots.empty() || !snapshots.back()->complete) {
            session.step({});
            snapshots.push_back(session.snapshot(true));
        }
        return snapshots;
    }

private slots:
    void diagnosesTheEndOfALargeLogFirst()
    {
        const std::vector<SnapshotPtr> snapshots = snapshotsOf(steps(17 << 20).append(Crash));
        QVERIFY(!snapshots.back()->provisional);
        const Finding& cause = snapshots.back()->analysis->diagnosis.failures.at(0);
        int unnumbered = 0;
        for (const SnapshotPtr& snapshot : std::span(snapshots).subspan(1, snapshots.size() - 2)) {
            QVERIFY(snapshot->provisional && !snapshot->complete && snapshot->progress < 1);
            const Finding& early = snapshot->analysis->diagnosis.failures.at(0);
            QCOMPARE(early.message, u"bad size");
            QVERIFY(early.confidence != Confidence::High);
            if (snapshot->reader.lineCount() <= cause.line.value) {
                QVERIFY(early.line < LineNumber() && !early.chain && early.userFrame->lines.empty());
                ++unnumbered;
                continue;
            }
            QCOMPARE(early.line, cause.line);
            QCOMPARE(early.userFrame->lines, cause.userFrame->lines);
            QCOMPARE(early.chain->extent(), cause.chain->extent());
            QVERIFY(snapshot->analysis->errors.contains(cause.line));
        }
        QCOMPARE(unnumbered, 1);

        const auto reportsCause
            = [](const SnapshotPtr& snapshot) { return buildReport(*snapshot, {}, {})->title == "bad size"; };
        QVERIFY(reportsCause(snapshots.back()));
        QVERIFY(!reportsCause(snapshots.at(2)));
    }

    void saysNothingOfAnEndWithoutAFailure()
    {
        const auto snapshots = snapshotsOf(std::string(Crash).append(steps(17 << 20)));
        QVERIFY(std::ranges::none_of(snapshots, &Snapshot::provisional));
    }

    void marksARepeatedErrorAndDiagnosesANewOne_data()
    {
        QTest::addColumn<QByteArray>("added");
        QTest::addColumn<bool>("isNews");
        QTest::newRow("the same error") << QByteArray(Timeout.data()) << false;
        QTest::newRow("the same, unfinished") << QByteArray(Timeout.data()).trimmed() << false;
        QTest::newRow("another error") << "main.c:3:5: error: expected ';'\n"_ba << true;
        QTest::newRow("an open trace") << QByteArray(Crash.data()) << true;
        QTest::newRow("a verdict") << "BUILD SUCCESSFUL in 3s\n"_ba << true;
    }

    void marksARepeatedErrorAndDiagnosesANewOne()
    {
        QFETCH(QByteArray, added);
        QFETCH(bool, isNews);
        const std::string start = std::string(Timeout).append(steps(2000));
        const auto source = std::make_shared<GrowingSource>(start + added.toStdString());
        Analyser analyser(source, m_knowledge.current(), {});
        readUpTo(std::ssize(start), *source, analyser);
        QCOMPARE(analyser.result({})->errors.count(), 1);
        readUpTo(std::ssize(start) + added.size(), *source, analyser);
        const auto marked = analyser.resultWithNewMarks();
        QCOMPARE(marked == nullptr, isNews);
        QVERIFY(!marked || (marked->errors.count() == 2 && marked->errors == analyser.result({})->errors));
    }

    void takesOneMoreInAFloodOfDistinctErrorsForNoNews()
    {
        std::string log;
        for (int word = 0; word < 1000; ++word) {
            const std::string name{'q', static_cast<char>('g' + word % 20), static_cast<char>('g' + word / 20 % 20),
                                   static_cast<char>('g' + word / 400)};
            log.append("ValueError: no ").append(name).append("\n");
        }
        const auto source = std::make_shared<GrowingSource>(log);
        Analyser analyser(source, m_knowledge.current(), {});
        readUpTo(std::ssize(log) / 10 * 9, *source, analyser);
        QVERIFY(analyser.result({})->truncated);
        readUpTo(std::ssize(log), *source, analyser);
        const auto marked = analyser.resultWithNewMarks();
        QVERIFY(marked);
        QCOMPARE(marked->errors.count(), 1000);
    }

    void endsAsIfOpenedAfresh_data()
    {
        QTest::addColumn<QByteArray>("kind");
        for (const char* kind : {"errors", "service", "ci", "training"})
            QTest::newRow(kind) << QByteArray(kind);
    }

    void endsAsIfOpenedAfresh()
    {
        QFETCH(QByteArray, kind);
        std::string log;
        test::writeWorkload(kind.toStdString(), 1'200'000, 5, [&log](std::string_view part) { log += part; });
        const auto source = std::make_shared<GrowingSource>(log);
        LogSession session(source, m_knowledge, 0);
        SnapshotPtr shown;
        for (std::int64_t left = 7000; left >= 0; left -= 700) {
            source->written = std::ssize(log) - left;
            shown = catchUp(session);
            QVERIFY(shown->complete);
            QCOMPARE(shown->reader.index()->size().value, source->written);
        }
        const SnapshotPtr fresh = analyse(std::make_shared<MemorySource>(log), m_knowledge);
        const auto latest = [&] { return toJson(*(session.hasNews() ? shown = session.snapshot(false) : shown)); };
        QTRY_COMPARE_WITH_TIMEOUT(latest(), toJson(*fresh), 30'000);
        QCOMPARE(shown->analysis->errors, fresh->analysis->errors);
        QCOMPARE(shown->analysis->hiddenByDefault, fresh->analysis->hiddenByDefault);
    }
};

QTEST_GUILESS_MAIN(TestLogSession)
#include "tst_logsession.moc"

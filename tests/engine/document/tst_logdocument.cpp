// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text.h"
#include "engine/document/documentworker.h"
#include "engine/document/knowledgebase.h"
#include "engine/document/logdocument.h"
#include "engine/model/metrics.h"
#include "tests/benchmarks/workloads.h"
#include "tests/support/testdata.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <sys/stat.h>

using namespace tracefold;
using namespace Qt::StringLiterals;

#define WAIT_FOR(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30'000)

namespace {

constexpr std::string_view TraceStart = "Traceback (most recent call last):\n"
                                        "  File \"/home/dev/app/main.py\", line 3, in <module>\n"
                                        "    run()\n";

} // namespace

class TestLogDocument : public QObject
{
    Q_OBJECT

    const std::shared_ptr<KnowledgeBase> m_knowledge = std::make_shared<KnowledgeBase>();
    std::optional<QTemporaryDir> m_folder;
    std::optional<LogDocument> m_document;
    QString m_path;

    void append(std::string_view text) const
    {
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::Append));
        QCOMPARE(file.write(text.data(), std::ssize(text)), std::ssize(text));
    }

    void appendWorkload(std::string_view kind, std::int64_t bytes) const
    {
        test::writeWorkload(kind, bytes, 1, [this](std::string_view part) { append(part); });
    }

    [[nodiscard]] bool shows(std::int64_t lines) const
    {
        return m_document->snapshot()->complete && m_document->snapshot()->reader.lineCount() == lines;
    }

    [[nodiscard]] QString cause() const
    {
        const auto& failures = m_document->snapshot()->analysis->diagnosis.failures;
        return failures.empty() ? QString() : failures.front().message;
    }

    /// In the log's folder.
    void shell(const QString& commands) const
    {
        QCOMPARE(QProcess::execute(u"sh"_s, {u"-ec"_s, u"cd \"$0\"; "_s + commands, m_folder->path()}), 0);
    }

    void follow(std::string_view text)
    {
        append(text);
        m_document->setFollowing(true);
        m_document->openFile(m_path);
        WAIT_FOR(!m_document->busy());
    }

private slots:
    void init()
    {
        m_path = m_folder.emplace().filePath(u"run.log"_s);
        m_document.emplace(m_knowledge);
    }

    void cleanup() { m_document.reset(); }

    void showsTextBeforeTheAnalysis()
    {
        appendWorkload("training", 3'000'000);
        std::vector<SnapshotPtr> snapshots;
        connect(&*m_document, &LogDocument::snapshotReady, this, [&] { snapshots.push_back(m_document->snapshot()); });
        m_document->openFile(m_path);
        QCOMPARE(m_document->snapshot()->source.name, u"run.log");
        QVERIFY(m_document->busy());
        WAIT_FOR(!m_document->busy());
        QVERIFY(!snapshots.front()->complete);
        QVERIFY(snapshots.front()->decoder);
        QVERIFY(snapshots.front()->reader.line({}).starts_with("[rank0]"));
        QVERIFY(std::ranges::is_sorted(snapshots, {}, &Snapshot::progress));
        QCOMPARE(snapshots.back()->analysis->chains.size(), 20U);
    }

    void staysCompleteWhileItReadsOn()
    {
        follow("step 0 loss=0.5\n");
        int incomplete = 0;
        connect(&*m_document, &LogDocument::snapshotReady, this, [&] { incomplete += m_document->busy() ? 1 : 0; });
        for (int lines = 2; lines <= 5; ++lines) {
            append("step " + std::to_string(lines) + " loss=0.5\n");
            WAIT_FOR(shows(lines));
        }
        QCOMPARE(incomplete, 0);
    }

    void namesAFileThatIsMissingAndOpensItLater()
    {
        const QSignalSpy failed(&*m_document, &LogDocument::failed);
        m_document->openFile(m_path);
        WAIT_FOR(failed.size() == 1);
        QVERIFY(failed[0][0].toString().contains(u"run.log"));
        QVERIFY(!m_document->busy());
        append("here now\n");
        m_document->reload();
        WAIT_FOR(shows(1));
    }

    void showsOnlyWhatWasOpenedLast()
    {
        appendWorkload("training", 2'000'000);
        QStringList names;
        connect(&*m_document, &LogDocument::snapshotReady, this, [&] { names << m_document->snapshot()->source.name; });
        m_document->openFile(m_path);
        m_document->openText(u"Pasted"_s, u"one\ntwo"_s);
        WAIT_FOR(shows(2));
        QVERIFY(!names.contains(u"run.log"));
    }

    void goesOnAfterACancelWhenAsked()
    {
        appendWorkload("training", 3'000'000);
        const QSignalSpy ready(&*m_document, &LogDocument::snapshotReady);
        m_document->openFile(m_path);
        m_document->cancel();
        QVERIFY(!m_document->busy());
        WAIT_FOR(!ready.isEmpty());
        m_document->reanalyse();
        QVERIFY(m_document->busy());
        WAIT_FOR(!m_document->busy());
        QCOMPARE(m_document->snapshot()->analysis->chains.size(), 20U);
    }

    void followsAnUnfinishedLineAndAnOpenTrace()
    {
        follow("starting\n");
        append(TraceStart);
        WAIT_FOR(shows(4));
        QCOMPARE(m_document->snapshot()->analysis->chains.size(), 1U);
        append("ValueError: bad");
        WAIT_FOR(cause() == u"bad");
        append(" size\n");
        WAIT_FOR(cause() == u"bad size");
        QVERIFY(shows(5));
        QCOMPARE(m_document->snapshot()->analysis->chains.size(), 1U);
        QCOMPARE(m_document->snapshot()->generation, 0);
    }

    void takesInGrowthWithoutFollowing()
    {
        const QSignalSpy grew(&*m_document, &LogDocument::sourceGrew);
        append("one\n");
        m_document->openFile(m_path);
        WAIT_FOR(shows(1));
        append("ValueError: late\n");
        WAIT_FOR(shows(2) && cause() == u"late");
        QCOMPARE(grew.size(), 1);
    }

    void takesInAChangeWithoutFollowing_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("asFolder");
        for (const bool folder : {false, true}) {
            QTest::addRow("longer %d", folder) << u"seq -f 'line %g fine' 40 > run.log"_s << QString() << folder;
            QTest::addRow("same size %d", folder)
                << u"printf new | dd of=run.log bs=1 seek=12 conv=notrunc status=none"_s << u"new"_s << folder;
            QTest::addRow("replaced %d", folder) << u"echo 'KeyError: k' > .n; mv .n run.log"_s << u"k"_s << folder;
        }
        QTest::newRow("emptied") << u": > run.log"_s << QString() << false;
        QTest::newRow("replaced by nothing") << u": > n; mv n run.log"_s << QString() << false;
        QTest::newRow("packed slowly") << u"(sleep 0.6; echo 'KeyError: k' | gzip) > run.log"_s << u"k"_s << false;
        QTest::newRow("unreadable") << u"head -c 999 /dev/zero > n; mv n run.log"_s << QString() << false;
        QTest::newRow("unreadable for a while")
            << u"head -c 999 /dev/zero > run.log; sleep 0.6; echo 'KeyError: k' > run.log"_s << u"k"_s << false;
    }

    void takesInAChangeWithoutFollowing()
    {
        QFETCH(QString, change);
        QFETCH(QString, expected);
        QFETCH(bool, asFolder);
        const QSignalSpy changed(&*m_document, &LogDocument::sourceChanged);
        append("ValueError: old\n");
        m_document->openFile(asFolder ? m_folder->path() : m_path);
        WAIT_FOR(cause() == u"old");
        shell(change);
        WAIT_FOR(!changed.isEmpty() && !m_document->busy() && cause() == expected);
    }

    void keepsEarlierLinesThroughRotations_data()
    {
        QTest::addColumn<QString>("rotation");
        const QString next = u"; echo next file %1 >> run.log"_s;
        QTest::newRow("rename") << u"mv run.log old"_s + next;
        QTest::newRow("rename and pack") << u"mv run.log run.log.1; gzip -f run.log.1"_s + next;
        QTest::newRow("copytruncate") << u"cp run.log run.log.1; : > run.log"_s + next;
        QTest::newRow("copytruncate and pack") << u"gzip < run.log > run.log.1.gz; : > run.log"_s + next;
        QTest::newRow("copy lacks the end") << u"head -c -4 run.log > run.log.1; : > run.log"_s + next;
        QTest::newRow("writer keeps its offset")
            << u"cp run.log run.log.1; : > run.log; truncate -r run.log.1 run.log"_s + next;
    }

    void keepsEarlierLinesThroughRotations()
    {
        QFETCH(QString, rotation);
        std::string text;
        for (int step = 1; step <= 30; ++step)
            text += "step " + std::to_string(step) + " loss=" + std::to_string(9.0 / step) + '\n';
        follow(text + std::string(TraceStart) + "ValueError: bad size");
        for (const std::int64_t lines : {36, 38}) {
            shell(rotation.arg(lines));
            WAIT_FOR(shows(lines) && !m_document->busy());
            const LineReader reader = m_document->snapshot()->reader;
            QCOMPARE(reader.line({33}), "ValueError: bad size");
            QVERIFY(contains(reader.line({lines - 2}), "rotated here"));
            QCOMPARE(reader.line({lines - 1}), "next file " + std::to_string(lines));
            QCOMPARE(cause(), u"bad size");
            QVERIFY(!m_document->snapshot()->metrics->all.empty());
        }
    }

    void startsAgainAfterTruncation()
    {
        const QSignalSpy changed(&*m_document, &LogDocument::sourceChanged);
        append(TraceStart);
        follow("ValueError: bad size\n");
        m_document->setChosenCause(LineNumber{0});
        test::writeFile(m_path, "fresh\n");
        WAIT_FOR(shows(1) && !m_document->busy());
        QVERIFY(!changed.isEmpty());
        QVERIFY(m_document->snapshot()->generation > 0);
        QVERIFY(!m_document->chosenCause());
        QCOMPARE(cause(), QString());
    }

    void keepsADeletedFileAndMovesToItsSuccessor()
    {
        const QSignalSpy changed(&*m_document, &LogDocument::sourceChanged);
        follow("one\n");
        append("last words\n");
        QVERIFY(QFile::remove(m_path));
        WAIT_FOR(changed.size() == 1 && shows(2));
        QCOMPARE(m_document->snapshot()->reader.line({1}), "last words");
        append("a\nb\nc\n");
        WAIT_FOR(shows(3));
        QCOMPARE(changed.size(), 2);
    }

    void readsAPipeAsItStreams()
    {
        QCOMPARE(mkfifo(QFile::encodeName(m_path).constData(), 0600), 0);
        QFile pipe(m_path);
        QVERIFY(pipe.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        pipe.write("one\n");
        m_document->openFile(m_path);
        WAIT_FOR(shows(1));
        pipe.write("two\nthree\n");
        pipe.close();
        WAIT_FOR(shows(3));
        m_document->reload();
        WAIT_FOR(!m_document->busy());
        QVERIFY(shows(3));
    }

    void ranksAgainForAChosenCause()
    {
        append("the disk is odd\n" + std::string(TraceStart) + "ValueError: bad size\n");
        m_document->openFile(m_path);
        WAIT_FOR(shows(5));
        m_document->setChosenCause(LineNumber{0});
        WAIT_FOR(!m_document->busy());
        QCOMPARE(cause(), u"the disk is odd");
        m_document->setChosenCause({});
        WAIT_FOR(cause() == u"bad size");
    }

    void reportsAnExceptionAsAFailure()
    {
        DocumentWorker worker(m_knowledge);
        worker.submit({.open = [](DateOrder) -> Result<std::shared_ptr<LogSource>> { throw std::bad_alloc(); },
                       .openings = 1,
                       .revision = 1});
        std::stop_source stop;
        QString failure;
        const auto onFailure = [&](const DocumentRequest&, const QString& message) {
            failure = message;
            stop.request_stop();
        };
        worker.run({.failed = onFailure}, stop.get_token());
        QVERIFY(failure.contains(u"not enough memory"));
    }

    void freesTheSourceWhenClosedDuringWork()
    {
        appendWorkload("service", 8'000'000);
        m_document->openFile(m_path);
        WAIT_FOR(m_document->snapshot()->decoder != nullptr);
        const std::weak_ptr<const LogSource> source = m_document->snapshot()->reader.source();
        m_document.reset();
        WAIT_FOR(source.expired());
    }
};

QTEST_GUILESS_MAIN(TestLogDocument)
#include "tst_logdocument.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/memorysource.h"
#include "engine/document/analyser.h"
#include "engine/document/knowledgebase.h"
#include "engine/export/json.h"
#include "parsers/lines/linedecoder.h"
#include "tests/benchmarks/workloads.h"
#include "tests/support/testdata.h"

#include <QDirIterator>
#include <QTest>

#include <atomic>
#include <random>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

/// Says that it has as many bytes as it is told to.
class ResizableSource : public MemorySource
{
public:
    using MemorySource::MemorySource;
    [[nodiscard]] ByteOffset size() const override { return {claimed}; }

    std::int64_t claimed = 0;
};

/// Brings its bytes a part at a time, as an archive does.
class UnpackingSource : public MemorySource
{
public:
    using MemorySource::MemorySource;
    [[nodiscard]] ByteOffset size() const override { return {m_unpacked}; }
    [[nodiscard]] bool pending() const override { return size() < MemorySource::size(); }
    SourceChange refresh() override
    {
        m_unpacked = std::min(m_unpacked + 1'000'003, MemorySource::size().value);
        return SourceChange::Grew;
    }

private:
    std::atomic<std::int64_t> m_unpacked = 0;
};

std::string workload(std::string_view kind, std::int64_t bytes)
{
    std::string log;
    test::writeWorkload(kind, bytes, 3, [&log](std::string_view part) { log += part; });
    return log;
}

/// Most lines are broken, so that most blocks end inside one.
std::string wrappedLog(std::size_t bytes)
{
    constexpr std::size_t Width = 80;
    std::mt19937 random(2);
    const auto path = [&random] {
        std::string text = "/srv";
        for (std::size_t size = 90 + random() % 30; text.size() < size;)
            text += random() % 9 == 0 ? '/' : static_cast<char>('a' + random() % 26);
        return text;
    };
    std::string log;
    const auto add = [&log](const std::string& line) {
        for (std::size_t at = 0; at < line.size(); at += Width)
            log += line.substr(at, Width) + '\n';
    };
    while (log.size() < bytes) {
        add("12:00:01 INFO copying " + path());
        if (random() % 50 == 0) {
            add("Traceback (most recent call last):");
            add("  File \"" + path() + ".py\", line 3, in <module>");
            add("FileNotFoundError: " + path());
        }
    }
    return log;
}

QList<qint64> linesOf(const LineSet& set)
{
    QList<qint64> lines;
    for (auto line = set.firstFrom({}); line; line = set.firstFrom(*line + 1))
        lines << oneBased(*line);
    return lines;
}

/// Everything in \a analysis that the scan has a part in.
QStringList describe(const Analysis& analysis)
{
    QStringList text = analysis.streams + analysis.notices;
    for (const qint64 line : linesOf(analysis.errors))
        text << u"error %1"_s.arg(line);
    for (const qint64 line : linesOf(analysis.warnings))
        text << u"warning %1"_s.arg(line);
    for (const auto& chain : analysis.chains) {
        for (const Trace& trace : chain->traces) {
            text << u"trace %1-%2 of %3 frames, level %4: %5"_s.arg(trace.extent().begin.value)
                        .arg(trace.extent().end.value)
                        .arg(trace.frames.size())
                        .arg(static_cast<int>(chain->level))
                        .arg(QString::fromStdString(trace.type + ' ' + trace.message));
        }
    }
    for (const Fold& fold : analysis.folds)
        text << u"fold %1-%2 %3"_s.arg(fold.head.value).arg(fold.hidden.back().end.value).arg(fold.badge);
    for (const Finding& finding : analysis.diagnosis.failures)
        text << u"failure %1 x%2 %3"_s.arg(finding.line.value).arg(finding.count).arg(finding.message);
    for (const Finding& finding : analysis.diagnosis.survived)
        text << u"survived %1 x%2 %3"_s.arg(finding.line.value).arg(finding.count).arg(finding.message);
    return text;
}

constexpr std::string_view Traceback = "Traceback (most recent call last):\n"
                                       "  File \"/home/dev/app/main.py\", line 3, in <module>\n"
                                       "    run()\n"
                                       "ValueError: bad size\n";

} // namespace

class TestAnalyse : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;

    std::shared_ptr<const Analysis> analysed(std::string log, const AnalysisOptions& options = {})
    {
        return analyse(std::make_shared<MemorySource>(std::move(log)), m_knowledge, options)->analysis;
    }

    static void addWorkloads()
    {
        QTest::addColumn<QByteArray>("log");
        for (const char* kind : {"training", "varied", "service", "stacks", "json", "ci", "errors"})
            QTest::newRow(kind) << QByteArray::fromStdString(workload(kind, 1'200'000));
        QTest::newRow("hard-wrapped") << QByteArray::fromStdString(wrappedLog(1'200'000));
    }

private slots:
    void marksByStructureNotByWords()
    {
        const auto analysis = analysed("2024-03-01 10:00:00,000 - app - INFO - 0 errors, no exception\n"
                                       "2024-03-01 10:00:01,000 - app - WARNING - slow\n"
                                       "2024-03-01 10:00:02,000 - app - ERROR - gone\n"
                                       + std::string(Traceback));
        QCOMPARE(linesOf(analysis->errors), QList<qint64>({3, 7}));
        QCOMPARE(linesOf(analysis->warnings), QList<qint64>({2}));
    }

    void marksOnlyTheMessageOfATraceWithAHeaderOnEveryLine()
    {
        std::string log;
        for (const QByteArray& line : QByteArray(Traceback.data()).trimmed().split('\n'))
            log += "2024-03-01 10:00:02,000 - app - ERROR - " + line.toStdString() + '\n';
        QCOMPARE(linesOf(analysed(log)->errors), QList<qint64>({4}));
    }

    void readsEveryTraceOfALongWrappedLogWhole()
    {
        const std::string log = wrappedLog(1'200'000);
        const auto analysis = analysed(log, {.threads = 3});
        QCOMPARE(std::ssize(analysis->chains), QByteArrayView(log).count("Traceback"));
        for (const auto& chain : analysis->chains) {
            QVERIFY(chain->traces.at(0).frames.at(0).file.ends_with(".py"));
            QCOMPARE_GE(chain->traces.at(0).message.size(), 90U);
        }
    }

    void readsAnEmptyLog()
    {
        const SnapshotPtr snapshot = analyse(std::make_shared<MemorySource>(""), m_knowledge);
        QVERIFY(snapshot->complete);
        QCOMPARE(snapshot->reader.lineCount(), 0);
        QVERIFY(snapshot->analysis->diagnosis.failures.empty());
    }

    void dependsNeitherOnThreadsNorOnThePrefilter_data() { addWorkloads(); }

    void dependsNeitherOnThreadsNorOnThePrefilter()
    {
        QFETCH(QByteArray, log);
        const QStringList expected = describe(*analysed(log.toStdString(), {.threads = 1, .prefilter = false}));
        QVERIFY(expected.size() > 10);
        for (const int threads : {1, 5})
            QCOMPARE(describe(*analysed(log.toStdString(), {.threads = threads})), expected);
    }

    void doesNotDependOnThePrefilterForRealLogs()
    {
        const QString corpus = test::corpusPath(u"."_s);
        if (corpus.isEmpty())
            QSKIP(test::NoCorpus);
        QDirIterator logs(corpus, {u"*.log"_s}, QDir::Files, QDirIterator::Subdirectories);
        QStringList differing;
        while (logs.hasNext()) {
            const std::string log = test::readFile(logs.next());
            // The long ones add much time and no variety.
            if (log.size() < 100'000 && describe(*analysed(log)) != describe(*analysed(log, {.prefilter = false})))
                differing << logs.fileName();
        }
        QVERIFY2(differing.isEmpty(), qPrintable(differing.join(u' ')));
    }

    void doesNotDependOnAppends_data() { addWorkloads(); }

    void doesNotDependOnAppends()
    {
        QFETCH(QByteArray, log);
        const auto source = std::make_shared<ResizableSource>(log.toStdString());
        Analyser analyser(source, m_knowledge.current(), {});
        std::mt19937 random(5);
        // Past the decoder's head the analysis goes on instead of starting again, so most of the cuts are there.
        for (source->claimed = 1000; source->claimed < log.size();) {
            analyser.advance(static_cast<std::int64_t>(1 + random() % 600'000), {});
            if (random() % 8 == 0)
                std::ignore = analyser.result({});
            if (analyser.caughtUp()) {
                const auto head = static_cast<std::int64_t>(LineDecoder::HeadBytes);
                const auto step = static_cast<std::int64_t>(random() % (random() % 2 == 0 ? 50 : 20'000));
                source->claimed = std::min<std::int64_t>(log.size(), std::max(head, source->claimed + step));
            }
        }
        analyser.advance(log.size(), {});
        QCOMPARE(describe(*analyser.result({})), describe(*analysed(log.toStdString())));
    }

    void startsASmallLogAgainOnlyIfItsGrowthChangesHowItIsRead()
    {
        std::string log;
        for (int line = 0; line < 400; ++line)
            log += "01/02/2024 10:00:00 INFO ready\n";
        const auto source = std::make_shared<ResizableSource>(log + "25/02/2024 10:00:00 ERROR gone\n");
        Analyser analyser(source, m_knowledge.current(), {});
        const auto decoderAt = [&](std::size_t size) {
            source->claimed = static_cast<std::int64_t>(size);
            analyser.advance(source->claimed, {});
            return analyser.decoder();
        };
        const auto first = decoderAt(log.size() - 310);
        QVERIFY(decoderAt(log.size()) == first);
        const auto last = decoderAt(log.size() + 31);
        QVERIFY(last != first);
        QCOMPARE(last->calendar().order, DateOrder::DayFirst);
    }

    void givesTheSameWhileASourceIsStillUnpacked()
    {
        const std::string log = workload("training", 20 << 20);
        QCOMPARE(toJson(*analyse(std::make_shared<UnpackingSource>(log), m_knowledge)),
                 toJson(*analyse(std::make_shared<MemorySource>(log), m_knowledge)));
    }

    void findsTheSameTraceWhereverABlockEnds()
    {
        const std::string trace = "[rank1]: 2024-03-01 10:00:02,000 - app - ERROR - gone\n"
                                  "java.lang.IllegalStateException: closed\n"
                                  "\tat com.example.Pool.take(Pool.java:12)\n"
                                  "\tat com.example.Main.main(Main.java:5)\n";
        const auto source = std::make_shared<MemorySource>(trace + std::string(Traceback));
        const QStringList expected = describe(*analyse(source, m_knowledge)->analysis);
        for (const int step : {1, 7, 40}) {
            Analyser analyser(source, m_knowledge.current(), {});
            while (!analyser.caughtUp())
                analyser.advance(step, {});
            QCOMPARE(describe(*analyser.result({})), expected);
        }
    }

    void findsATraceGluedToAHugeProgressBar()
    {
        std::string log;
        while (log.size() < 900'000)
            log += "\r 50%|#####     | 5/10 [00:01<00:01,  4.20it/s]";
        const auto analysis = analysed(log + '\r' + std::string(Traceback));
        QCOMPARE(analysis->chains.size(), 1U);
        QCOMPARE(analysis->chains[0]->extent().begin.value, 0);
        QVERIFY(analysis->notices.join(u' ').contains(u"One line is longer"));
    }

    void keepsTheEarliestAndLatestOfVeryManyTraces()
    {
        constexpr int Copies = 30'000;
        std::string log;
        for (int copy = 0; copy < Copies; ++copy)
            log += Traceback;
        const auto analysis = analysed(log);
        QVERIFY(analysis->truncated);
        QVERIFY(analysis->chains.size() < Copies);
        QCOMPARE(analysis->chains.front()->extent().begin.value, 0);
        QCOMPARE(analysis->chains.back()->extent().end.value, 4 * Copies);
        QCOMPARE(analysis->errors.count(), Copies);
    }

    void saysThatTheFileShrank()
    {
        const auto source = std::make_shared<ResizableSource>(std::string(Traceback));
        source->claimed = 1'000'000;
        const SnapshotPtr snapshot = analyse(source, m_knowledge);
        QCOMPARE(snapshot->reader.lineCount(), 4);
        QCOMPARE(snapshot->analysis->chains.size(), 1U);
        QVERIFY(snapshot->analysis->notices.value(0).contains(u"shrunk"));
    }

    void isNotCompleteWhenStopped()
    {
        std::stop_source stop;
        stop.request_stop();
        const auto source = std::make_shared<MemorySource>(std::string(Traceback));
        QVERIFY(!analyse(source, m_knowledge, {}, stop.get_token())->complete);
    }
};

QTEST_GUILESS_MAIN(TestAnalyse)
#include "tst_analyse.moc"

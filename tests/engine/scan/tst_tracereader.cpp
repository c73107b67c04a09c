// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/sourcemap.h"
#include "engine/document/knowledgebase.h"
#include "engine/scan/linescanner.h"
#include "engine/scan/tracereader.h"
#include "tests/parsers/traces/tracerig.h"
#include "tests/support/testdata.h"

#include <QTest>

#include <random>

using namespace tracefold;
using namespace Qt::StringLiterals;

namespace {

/// Every trace case, whole or cut short, with gaps of any length. Each of \a streams prints them in another order.
std::string mixedLog(int streams, std::mt19937& random)
{
    std::vector<std::deque<std::string>> waiting(streams);
    QStringList paths = test::traceCasePaths();
    for (int stream = 0; stream < streams; ++stream) {
        const std::string prefix = stream == 0 ? "" : "[rank" + std::to_string(stream) + "]: ";
        std::shuffle(paths.begin(), paths.end(), random);
        for (const QString& path : paths.first(paths.size() / streams)) {
            const std::string text = test::readFile(path);
            std::vector<std::string_view> lines = test::splitLines(text);
            lines.resize(random() % 4 == 0 ? random() % lines.size() : lines.size());
            lines.insert(lines.end(), random() % 2 == 0 ? 0 : random() % 70, "2025-01-02 03:04:05,678 INFO working");
            for (const std::string_view line : lines)
                waiting[stream].push_back(prefix + std::string(line) + '\n');
        }
    }
    std::string log;
    while (!waiting.empty()) {
        auto& lines = waiting[random() % waiting.size()];
        for (auto burst = 1 + random() % 6; burst > 0 && !lines.empty(); --burst, lines.pop_front())
            log += lines.front();
        std::erase_if(waiting, [](const auto& rest) { return rest.empty(); });
    }
    return log;
}

struct Reading
{
    std::vector<TraceChain> chains;
    std::vector<LineNumber> ends;
    LineList open;
    /// How many of the chains came from a draft.
    std::size_t adopted = 0;

    void add(const std::vector<ReadChain>& read)
    {
        for (const ReadChain& each : read) {
            chains.push_back(each.chain->unpacked());
            ends.push_back(each.endedAt);
        }
    }
};

} // namespace

class TestTraceReader : public QObject
{
    Q_OBJECT

    std::shared_ptr<const Knowledge> m_knowledge = KnowledgeBase().current();

    /// Reads \a log in blocks of up to \a blockLines, which are drafted first unless it is all one.
    Reading read(std::string_view log, std::size_t blockLines, const std::shared_ptr<const SourceMap>& map = {})
    {
        const LineDecoder decoder(m_knowledge->formats, log);
        ScannedLines scanned;
        ShapeMemo memo;
        LineScanner scanner(*m_knowledge, decoder, memo, {});
        scanner.scan(log, scanned);
        TraceReader reader(*m_knowledge, decoder);
        TraceReader drafter = reader;
        reader.setSourceMap(map);
        drafter.setSourceMap(map);

        Reading reading;
        for (std::size_t at = 0; at < scanned.lines.size(); at += blockLines) {
            const auto lines = std::span(scanned.lines).subspan(at, std::min(blockLines, scanned.lines.size() - at));
            const LineNumber first{static_cast<std::int64_t>(at)};
            auto draft = lines.size() < scanned.lines.size() ? drafter.draft(first, lines) : std::nullopt;
            const std::vector<ReadChain> drafted = draft ? draft->traces.chains : std::vector<ReadChain>();
            const ReadTraces traces = reader.read(first, lines, std::move(draft));
            reading.add(traces.chains);
            for (const ReadChain& each : traces.chains)
                reading.adopted += std::ranges::count(drafted, each.chain, &ReadChain::chain);
            for (const LineRange range : traces.open)
                appendLines(reading.open, range);
        }
        reading.add(reader.finish());
        return reading;
    }

    static void addLogs()
    {
        QTest::addColumn<QByteArray>("log");
        for (const int streams : {1, 2, 8}) {
            std::mt19937 random(streams);
            QTest::addRow("%d streams", streams) << QByteArray::fromStdString(mixedLog(streams, random));
        }
    }

private slots:
    void givesWhatAnAssemblerMakesOfAllLines_data() { addLogs(); }

    void givesWhatAnAssemblerMakesOfAllLines()
    {
        QFETCH(QByteArray, log);
        const auto sortedDumps = [](const std::vector<TraceChain>& chains) {
            QStringList dumps;
            for (const TraceChain& chain : chains)
                dumps << test::dump({chain});
            dumps.sort();
            return dumps;
        };
        const QStringList expected = sortedDumps(test::readTraces(log.toStdString()));
        QCOMPARE_GT(expected.size(), 50);
        QCOMPARE(sortedDumps(read(log.toStdString(), log.size()).chains), expected);
    }

    void doesNotDependOnDrafts_data() { addLogs(); }

    void doesNotDependOnDrafts()
    {
        QFETCH(QByteArray, log);
        const Reading expected = read(log.toStdString(), log.size());
        for (const std::size_t blockLines : {3, 37, 61, 150, 1'500}) {
            const Reading reading = read(log.toStdString(), blockLines);
            QCOMPARE(test::dump(reading.chains), test::dump(expected.chains));
            QVERIFY(reading.ends == expected.ends);
            QVERIFY(reading.open == expected.open);
            if (blockLines > 1'000)
                QCOMPARE_GT(reading.adopted, reading.chains.size() / 3);
        }
    }

    void usesDraftsWhenATraceIsAlwaysOpen()
    {
        std::string log;
        for (int copy = 0; copy < 500; ++copy)
            log += "Traceback (most recent call last):\n  File \"app.py\", line 3, in run\nValueError: bad size\n";
        const Reading reading = read(log, 500);
        QCOMPARE(reading.open.size(), 1U);
        QCOMPARE(reading.chains.size(), 500U);
        QCOMPARE_GT(reading.adopted, 400U);
    }

    void keepsTheFilesOfAJobApart()
    {
        const auto map = std::make_shared<SourceMap>();
        for (const int file : {0, 1})
            map->addFile({.stream = "worker" + std::to_string(file), .series = file});
        for (int line = 0; line < 6; ++line)
            map->append(line % 2, 1);
        const Reading reading = read("java.io.IOException: first\n"
                                     "java.io.IOException: second\n"
                                     "\tat app.One.read(One.java:1)\n"
                                     "\tat app.Two.read(Two.java:2)\n"
                                     "\tat app.One.main(One.java:3)\n"
                                     "\tat app.Two.main(Two.java:4)\n",
                                     4, map);
        QStringList told;
        for (const TraceChain& chain : reading.chains) {
            const Trace& trace = chain.traces.front();
            told << QString::fromStdString(chain.stream + ' ' + trace.message + ' ' + trace.frames.back().function);
        }
        QCOMPARE(told, QStringList({u"worker0 first app.One.main"_s, u"worker1 second app.Two.main"_s}));
    }
};

QTEST_GUILESS_MAIN(TestTraceReader)
#include "tst_tracereader.moc"

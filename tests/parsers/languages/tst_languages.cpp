// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/languages/symbols.h"
#include "parsers/traces/signalnames.h"
#include "tests/parsers/traces/tracerig.h"
#include "tests/support/testdata.h"

#include <QTest>

#include <algorithm>
#include <random>

using namespace tracefold;

namespace {

std::string repeated(std::string_view text, std::size_t times)
{
    std::string result;
    for (std::size_t count = 0; count < times; ++count)
        result += text;
    return result;
}

/// What is wrong with \a trace by the promises of its type; empty if nothing is.
std::string_view faultOf(const Trace& trace)
{
    if (trace.lines.empty() || std::ranges::any_of(trace.lines, &LineRange::empty))
        return "no lines";
    if (std::ranges::adjacent_find(trace.lines, [](LineRange one, LineRange next) { return next.begin < one.end; })
        != trace.lines.end())
        return "lines out of order";
    if (!trace.extent().contains(trace.messageLine))
        return "the message is not on its lines";
    if (!std::ranges::all_of(trace.frames,
                             [&](const Frame& frame) { return trace.extent().contains(frame.lines.begin); }))
        return "a frame is not on its lines";
    return {};
}

std::string orderOf(const TraceChain& chain)
{
    std::string order;
    for (const Trace& trace : chain.traces)
        order += trace.type + (trace.link == TraceLink::Detail ? "(detail) " : " ");
    return order;
}

} // namespace

/// What the files in cases/ cannot show: limits, and input that is damaged.
class TestLanguages : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheInnermostFramesOfAHugeTrace()
    {
        const auto chains = test::readTraces("java.lang.StackOverflowError\n\tat a.B.leaf(B.java:1)\n"
                                             + repeated("\tat a.B.walk(B.java:2)\n", Trace::MaxFrames + 9));
        QCOMPARE(chains.size(), 1);
        const Trace& trace = chains.front().traces.front();
        QCOMPARE(trace.frames.size(), Trace::MaxFrames);
        QCOMPARE(trace.frames.front().function, "a.B.leaf");
        QCOMPARE(trace.extent().size(), Trace::MaxFrames + 11);
        QVERIFY(trace.truncated);
    }

    void keepsTheRootCauseOfAHugeChain()
    {
        const auto chains = test::readTraces(
            "a.OuterException\n\tat a.B.c(B.java:1)\n"
            + repeated("Caused by: a.MiddleException\n\tat a.B.c(B.java:2)\n", TraceChain::MaxTraces + 9)
            + "Caused by: a.RootException\n\t... 1 more\n");
        QCOMPARE(chains.size(), 1);
        const std::vector<Trace>& traces = chains.front().traces;
        QCOMPARE(traces.size(), TraceChain::MaxTraces);
        QCOMPARE(traces.front().type, "a.RootException");
        QCOMPARE(traces.back().type, "a.OuterException");
        QVERIFY(traces.front().truncated);
    }

    void tellsASuppressedCauseFromTheRootByItsIndentation()
    {
        const auto chains = test::readTraces("a.OuterException\n\tat a.B.c(B.java:1)\n"
                                             "\tSuppressed: a.CloseException\n\t\tat a.B.close(B.java:2)\n"
                                             "\tCaused by: a.DiskException\n\t\t... 1 more\n"
                                             "Caused by: a.RootException\n\t... 1 more\n");
        QCOMPARE(chains.size(), 1);
        QCOMPARE(orderOf(chains[0]),
                 "a.RootException a.OuterException a.CloseException(detail) a.DiskException(detail) ");
    }

    void tellsASuppressedCauseFromTheRootByItsFrames()
    {
        const auto chains = test::readTraces(
            "a.OuterException\nat a.B.run(B.java:1)\nat a.B.main(B.java:9)\n"
            "Suppressed: a.CloseException\nat a.B.close(B.java:2)\nat a.B.run(B.java:3)\n... 1 more\n"
            "Caused by: a.DiskException\nat a.B.flush(B.java:4)\nat a.B.close(B.java:5)\n... 2 more\n"
            "Caused by: a.RootException\nat a.B.read(B.java:6)\nat a.B.run(B.java:7)\n... 1 more\n");
        QCOMPARE(chains.size(), 1);
        QCOMPARE(orderOf(chains[0]),
                 "a.RootException a.OuterException a.CloseException(detail) a.DiskException(detail) ");
    }

    void keepsAJestFailureTogetherAcrossALongDiff()
    {
        const auto chains
            = test::readTraces("● Cart › lists\n\nexpect(received).toEqual(expected)\n\n"
                               + repeated("- one\n+ two\n  same\n", 90) + "\nat Object.toEqual (cart.test.js:7:24)\n");
        QCOMPARE(chains.size(), 1);
        const Trace& trace = chains.front().traces.front();
        QCOMPARE(trace.message, "expect(received).toEqual(expected)");
        QCOMPARE(trace.frames.size(), 1);
        QCOMPARE(trace.moreMessage.size(), Trace::MaxMessageLines);
    }

    void keepsItsPromisesOnSplicedAndCutTraces()
    {
        std::vector<std::string> logs;
        for (const QString& path : test::traceCasePaths()) {
            if (path.contains(u"/languages/cases/"))
                logs.push_back(test::readFile(path));
        }
        QVERIFY(!logs.empty());
        std::mt19937 random(7);
        for (int round = 0; round < 600; ++round) {
            std::string log;
            for (int piece = 0; piece < 4; ++piece) {
                const std::vector<std::string_view> lines = test::splitLines(logs[random() % logs.size()]);
                for (std::size_t at = random() % 2 == 0 ? 0 : random() % lines.size(); at < lines.size();
                     at += random() % 3)
                    log.append(lines[at].substr(0, random() % 9 == 0 ? random() % 60 : std::string::npos)).append("\n");
            }
            for (const TraceChain& chain : test::readTraces(log)) {
                QCOMPARE(chain.traces.at(0).link, TraceLink::None);
                for (const Trace& trace : chain.traces)
                    QVERIFY2(faultOf(trace).empty(),
                             (std::string(faultOf(trace)) + " in\n" + test::dump({chain}).toStdString()).c_str());
            }
        }
    }

    void demanglesOnlyCppSymbols()
    {
        QCOMPARE(demangled("_ZN4shop4CartD2Ev"), "shop::Cart::~Cart()");
        QCOMPARE(demangled("__ZN4shop3addEi"), "shop::add(int)");
        QCOMPARE(demangled("f"), "f");
        QCOMPARE(demangled("_Z!"), "_Z!");
    }

    void findsSignalsByNameDescriptionOrNumber()
    {
        QCOMPARE(signalIn("SIGNAL 5 raised SIGTRAP"), "SIGTRAP");
        QCOMPARE(signalIn("Bus error (core dumped)"), "SIGBUS");
        QCOMPARE(signalIn("killed by signal 9"), "SIGKILL");
        QCOMPARE(signalIn("Aborted the transaction on signal 99"), "");
    }
};

QTEST_GUILESS_MAIN(TestLanguages)
#include "tst_languages.moc"

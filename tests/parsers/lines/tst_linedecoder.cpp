// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/linereader.h"
#include "core/text.h"
#include "core/userfolders.h"
#include "parsers/lines/ansi.h"
#include "parsers/lines/jsonline.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/lines/lineformats.h"

#include <QTest>

#include <random>

using namespace Qt::StringLiterals;
using namespace std::string_literals;
using namespace tracefold;

class LineDecoderTest : public QObject
{
    Q_OBJECT

    QStringList m_problems;
    std::shared_ptr<const LineFormats> m_formats = loadLineFormats({}, m_problems);

    QString decoded(const std::string& log, const std::function<std::string(const LogLine&)>& describe) const
    {
        LineDecoder decoder(m_formats, log);
        std::string all;
        const auto add = [&](std::span<const LogLine> lines) {
            for (const LogLine& line : lines)
                all += describe(line) + '\n';
            return true;
        };
        const LineReader reader = LineReader::fromText(log);
        reader.forEach(reader.all(), [&](const RawLine& raw) { return add(decoder.decode(raw.number, raw.text)); });
        add(decoder.flush());
        return toQString(all);
    }

    QString bodies(const std::string& log) const
    {
        return decoded(log, [](const LogLine& line) { return std::string(line.body); });
    }

    /// "stream|level|header|body" for each line.
    QString dump(const std::string& log) const
    {
        return decoded(log, [](const LogLine& line) {
            return std::string(line.stream) + '|' + "-DIWEF"[static_cast<int>(line.level)] + '|'
                + std::string(line.text.substr(0, line.text.size() - line.body.size())) + '|' + std::string(line.body);
        });
    }

private slots:
    void splitsALine_data();
    void splitsALine();
    void readsANotebooksTraceback();
    void makesAJsonLineReadable();
    void anyStackOfPrefixesLeavesTheSameBodies();
    void takesOffLineNumbers();
    void readsTheRareLinesOfALongLog();
    void leavesLookalikesOfPrefixes_data();
    void leavesLookalikesOfPrefixes();
    void joinsWrappedLines();
    void aJoinedLineKnowsItsSpan();
    void takesNoOrdinaryLogForWrapped();
    void survivesAnyMixOfFragments();
};

namespace {

constexpr std::string_view Traceback = R"(Traceback (most recent call last):
  File "/home/dev/app/scripts/training/run_experiment.py", line 523, in <module>
    main()
  File "/home/dev/app/scripts/training/loops/supervised_loop.py", line 471, in main
    results = train_feature_extractor_and_classifier(model, loader, optimiser)
  File "/home/dev/app/.venv/lib/python3.11/site-packages/torch/nn/modules/module.py", line 1518, in _call_impl
    return forward_call(*args, **kwargs)
RuntimeError: CUDA kernel errors might be asynchronously reported at some other API call, so this may be wrong
)";

constexpr std::string_view ErrorRecord
    = "    + CategoryInfo          : NotSpecified: (Traceback (most recent call last)::String) [], RemoteException";

std::string eachLine(std::string_view text, const std::function<std::string(int, std::string)>& change)
{
    std::string changed;
    const LineReader reader = LineReader::fromText(std::string(text));
    reader.forEach(reader.all(), [&](const RawLine& line) {
        changed += change(static_cast<int>(line.number.value), std::string(line.text)) + '\n';
        return true;
    });
    return changed;
}

std::string wrappedAtColumn(std::string line, std::size_t width)
{
    for (std::size_t at = width; at < line.size(); at += width + 1)
        line.insert(at, 1, '\n');
    return line;
}

std::string wrappedAtWords(std::string line, std::size_t width)
{
    std::string wrapped;
    while (line.size() > width) {
        const std::size_t blank = line.rfind(' ', width - 1);
        const std::size_t word = std::min(line.find(' ', width), line.size()) - (blank + 1);
        const std::size_t size = blank == std::string::npos || word > width ? width : blank + 1;
        wrapped += line.substr(0, size) + '\n';
        line.erase(0, size);
    }
    return wrapped + line;
}

} // namespace

void LineDecoderTest::splitsALine_data()
{
    QTest::addColumn<QByteArray>("raw");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const std::string& raw, const char* expected) {
        QTest::newRow(name) << QByteArray::fromStdString(raw) << QString::fromUtf8(expected);
    };
    row("empty", "", "|-||");
    row("stacked", "web-1  | \x1b[36m(Worker pid=8)\x1b[0m [rank1]: ERROR 05-01 12:00:01 [a.py:7]   x",
        "web-1 Worker pid=8 rank1|E|ERROR 05-01 12:00:01 [a.py:7] |  x");
    row("a prefix and no more", "[rank1]:", "rank1|-||");
    row("journald around a logger", "May 01 12:00:01 box app[8]: [rank1]: WARNING:root:slow",
        "app[8] rank1|W|May 01 12:00:01 box app[8]: [rank1]: WARNING:root:|slow");
    row("returns", "(pid=8) \r 10%\r   \r 99%\r", "pid=8|-|| 10%\npid=8|-|| 99%");
    row("markers", "travis_time:end:1\r\x1b[0K##[error]boom", "|-||travis_time:end:1\n|E|##[error]|boom");
    row("glued ranks", "web-1 | [rank0]:   x = f()[rank1]: KeyError: 3",
        "web-1 rank0|-||  x = f()\nweb-1 rank1|-||KeyError: 3");
    row("a rank in a message", "RuntimeError: [rank1]: lost", "|-||RuntimeError: [rank1]: lost");
    row("glued to a bar", " 5%|#  | 1/20 [00:01<00:19, 1it/s]Traceback (most recent call last):",
        "|-|| 5%|#  | 1/20 [00:01<00:19, 1it/s]\n|-||Traceback (most recent call last):");
    row("non-breaking spaces", "\u00A0\u00A0File\u00A0x", "|-||  File x");
    row("after a crash", "\0\0\0[INFO] back"s, "|I|[INFO] |back");
    row("json", R"({"level":"error","msg":"failed","error":"refused","stack":"Error: x\n    at f (a.js:1:1)\n"})",
        "|E||failed: refused\n|-||Error: x\n|-||    at f (a.js:1:1)");
    row("pino", R"({"level":50,"err":{"message":"x","stack":"Error: x\n  at f"},"msg":"failed"})",
        "|E||failed\n|-||Error: x\n|-||  at f");
    row("docker", R"({"log":"[rank2]: ERROR:root:boom\n","stream":"stderr"})", "rank2|E|ERROR:root:|boom");
    row("json in docker", R"({"log":"{\"level\":\"warn\",\"msg\":\"slow\"}\n"})", "|W||slow");
    row("json cut off", R"({"level":"error","stack":"Error: x\n  at f)", "|E||\n|-||Error: x\n|-||  at f");
    row("printed json", R"({"message":"Not Found"})", R"(|-||{"message":"Not Found"})");
    row("json member", R"(  "stack": "Error: x\n    at f",)", "|-||Error: x\n|-||    at f");
    row("logfmt", R"(level=error msg=x stack="panic: a\n\tmain.go:3")",
        "|E|level=error |msg=x stack=\"panic: a\\n\\tmain.go:3\"\n|-||panic: a\n|-||\tmain.go:3");
    row("an escape in source", R"(    print("a\n b",)", R"(|-||    print("a\n b",)");
}

void LineDecoderTest::splitsALine()
{
    QFETCH(const QByteArray, raw);
    QFETCH(const QString, expected);
    QCOMPARE(dump(raw.toStdString() + '\n'), expected + u'\n');
}

void LineDecoderTest::readsANotebooksTraceback()
{
    const QString text = bodies(R"({
 "cells": [{
   "cell_type": "code",
   "traceback": [
      "\u001b[0;31mKeyError\u001b[0m   Traceback\nCell In[1], line 1\n",
      "KeyError: 3"
)");
    QVERIFY2(text.endsWith("\nKeyError   Traceback\nCell In[1], line 1\nKeyError: 3\n"_L1), qPrintable(text));
}

void LineDecoderTest::makesAJsonLineReadable()
{
    const auto line = readJsonLine(
        R"({"time":1714564801.5,"level":"warn","msg":"slow","req":{"id":7,"path":"/a"},"stack":"a\nb"})");
    QVERIFY(line);
    QCOMPARE(readableText(*line), "2024-05-01T12:00:01.500Z WARNING slow\na\nb");
    QCOMPARE(line->fields.size(), 2U);
    QCOMPARE(line->fields[0].key + '=' + line->fields[0].value, "req.id=7");
    QCOMPARE(line->fields[1].value, "/a");
    QVERIFY(!readJsonLine("{not json}"));
    QVERIFY(!readJsonLine(R"({"level":"info","a":)" + std::string(100'000, '[')));
}

void LineDecoderTest::anyStackOfPrefixesLeavesTheSameBodies()
{
    std::vector<std::string> prefixes{"[rank3]: ",
                                      "(Worker pid=8) ",
                                      "web-1  | ",
                                      "backend | ",
                                      " 3: ",
                                      "> ",
                                      "#9 5.662 ",
                                      "[1,0]<stderr>:",
                                      "2024-05-01T12:00:01.1234567Z ",
                                      "[2024-05-01T12:00:01.123Z] ",
                                      "12:00:01  ",
                                      "worker-1: ",
                                      "[pod/api-1/app] "};
    const std::vector<std::string> headers{"", "ERROR 05-01 12:00:01 [core.py:7] ", "May 01 12:00:01 box app[8]: ",
                                           "05-01 12:00:01.003  1684  1690 E python  : ", "npm ERR! "};
    std::mt19937 random(7);
    for (int round = 0; round < 200; ++round) {
        std::ranges::shuffle(prefixes, random);
        std::string start;
        for (std::size_t index = 0, count = random() % 4; index < count; ++index)
            start += prefixes[index];
        start += headers[random() % headers.size()];
        const QString result = bodies(eachLine(Traceback, [&](int, const std::string& line) { return start + line; }));
        QVERIFY2(result == toQString(Traceback), qPrintable(toQString(start) + u'\n' + result));
    }
}

void LineDecoderTest::readsTheRareLinesOfALongLog()
{
    const std::string rare = "2024-05-01 12:00:01 ERROR boom\n[rank1]: [WARN] slow\n\tat a.B.c(B.java:1)\n";
    for (const char* usual : {"2024-05-01 12:00:01 INFO ok\n", "2024-05-01 12:00:01 ok\n", "[rank0]: [INFO] ok\n"}) {
        std::string log;
        for (int line = 0; line < 5000; ++line)
            log += usual;
        QVERIFY2(dump(log + rare).endsWith(dump(usual) + dump(rare)), usual);
    }
}

void LineDecoderTest::takesOffLineNumbers()
{
    const auto numbered
        = [](int index, const std::string& line) { return "  " + std::to_string(index + 7) + ' ' + line; };
    QCOMPARE(bodies(eachLine(Traceback, numbered)), toQString(Traceback));
}

void LineDecoderTest::leavesLookalikesOfPrefixes_data()
{
    QTest::addColumn<QByteArray>("log");
    QTest::newRow("rust frames") << "   0: a::b\n   1: a::c\n   2: a::d\n   3: a::e\n   4: main\n"_ba;
    QTest::newRow("gradle") << "> Task :a\n> Task :b\n> Task :c\n> Could not resolve x\n"_ba;
    QTest::newRow("table") << "alpha  | passed\nbeta   | passed\ngamma  | failed\ndelta  | passed\n"_ba;
    QTest::newRow("ucx frames") << " 0 /lib/a.so\n 1 /lib/a.so\n 2 /lib/b.so\n 3 /lib/c.so\n 4 /lib/d.so\n"_ba;
}

void LineDecoderTest::leavesLookalikesOfPrefixes()
{
    QFETCH(const QByteArray, log);
    QCOMPARE(bodies(log.toStdString()), QString::fromUtf8(log));
}

void LineDecoderTest::joinsWrappedLines()
{
    for (const std::size_t width : {48U, 61U, 70U, 80U}) {
        const auto atColumn = [width](int, const std::string& line) { return wrappedAtColumn(line, width); };
        QCOMPARE(bodies(eachLine(Traceback, atColumn)), toQString(Traceback));

        const auto atWords = [width](int, const std::string& line) { return wrappedAtWords(line, width); };
        const std::string record = std::string(ErrorRecord.substr(0, width - 1)) + " \n   "
            + std::string(ErrorRecord.substr(width - 1, 20)) + '\n';
        QCOMPARE(bodies(record + eachLine(Traceback, atWords)),
                 toQString(ErrorRecord.substr(0, width + 19)) + u'\n' + toQString(Traceback));
    }
}

void LineDecoderTest::aJoinedLineKnowsItsSpan()
{
    const auto wrap = [](int, const std::string& line) { return wrappedAtColumn(line, 48); };
    const auto place
        = [](const LogLine& line) { return std::to_string(line.number.value) + '+' + std::to_string(line.span); };
    QCOMPARE(decoded(eachLine(Traceback, wrap), place), u"0+1\n1+2\n3+1\n4+2\n6+2\n8+3\n11+1\n12+3\n"_s);
}

void LineDecoderTest::takesNoOrdinaryLogForWrapped()
{
    std::string steps;
    for (int step = 0; step < 2000; step += 7)
        steps += "step " + std::to_string(step) + " of the run has a loss of about " + std::to_string(step * step)
            + " \n";
    const std::string twice = std::string(Traceback) + std::string(Traceback);
    const std::string cutOff = eachLine(twice, [](int, const std::string& line) { return line.substr(0, 60); });
    for (const std::string& log : {twice + twice, cutOff, steps})
        QVERIFY2(!LineDecoder(m_formats, log).joinsLines(), log.c_str());
}

void LineDecoderTest::survivesAnyMixOfFragments()
{
    const std::vector<std::string> fragments{"[rank1]:",    " ",          "\r",   "\x1b",  "[",          "]",    "0m",
                                             "12:00:01",    "2024-05-01", "May",  "ERROR", " - ",        "|",    ":",
                                             "{\"log\":\"", "\\n",        "\"}",  "\"",    "%|",         "\xC2", "\xA0",
                                             "\b",          "(",          "pid=", "7",     "level=info "};
    std::mt19937 random(11);
    LineDecoder decoder(m_formats);
    for (int round = 0; round < 20'000; ++round) {
        std::string raw;
        for (auto count = random() % 12; count > 0; --count)
            raw += fragments[random() % fragments.size()];
        const auto lines = decoder.decode({round}, raw);
        QVERIFY(!lines.empty());
        for (const LogLine& line : lines)
            QVERIFY2(line.text.ends_with(line.body) && line.number.value == round, raw.c_str());
        const DisplayLine shown = displayLine(raw);
        QVERIFY(shown.spans.empty() || shown.spans.back().end <= shown.text.size());
    }
}

QTEST_GUILESS_MAIN(LineDecoderTest)
#include "tst_linedecoder.moc"

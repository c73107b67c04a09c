// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/memorysource.h"
#include "core/text.h"
#include "engine/document/knowledgebase.h"
#include "engine/view/blockmatcher.h"
#include "engine/view/count.h"
#include "engine/view/search.h"
#include "parsers/lines/ansi.h"
#include "parsers/lines/linedecoder.h"
#include "tests/engine/view/linelists.h"

#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

Lines found(const std::string& text, const Query& query, const ScanOptions& options = {})
{
    LinesFound scanned;
    scanText(scanned, LineReader::fromText(text), BlockMatcher(*LineMatcher::compile(query)), options);
    return listOf(scanned.lines);
}

Result<std::int64_t> counted(const std::string& text, const QString& regex)
{
    return countMatchingLines(std::make_shared<MemorySource>(text), regex);
}

Lines foundSlowly(const std::string& text, const QString& regex, bool matchCase)
{
    const QRegularExpression expression(
        regex,
        QRegularExpression::UseUnicodePropertiesOption
            | (matchCase ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
    const LineReader reader = LineReader::fromText(text);
    Lines lines;
    std::string buffer;
    reader.forEach(reader.all(), [&](const RawLine& line) {
        if (expression.match(toQString(withoutAnsi(line.text, buffer))).hasMatch())
            lines += line.number.value;
        return true;
    });
    return lines;
}

/// Each seed has its own mix, so that some logs are plain ASCII throughout.
std::string randomLog(unsigned seed)
{
    std::mt19937 random(seed);
    std::vector<std::string> pieces{"loss", "LOSS", "lo",  "ss", " ", " ",  "\t",
                                    "12",   "7.5",  "nan", "k",  "=", "\n", "\n"};
    if (seed % 2 == 1)
        pieces.insert(pieces.end(), {"é", "É", "错误", "\u212a", "ſ", "٣", "\u00a0", "😀"});
    if (seed % 3 == 1)
        pieces.insert(pieces.end(),
                      {"\x1b[31m", "\x1b[0m", "\x1b[12k", "\x1b[K", "\x1b(B", "\x1b]0;k\a", "\x1b[8mha:"});
    if (seed % 4 < 2 && seed > 0)
        pieces.insert(pieces.end(), {"█", "✓", "’", "×"});
    if (seed % 3 == 2)
        pieces.insert(pieces.end(), {"[31m", "[0m", "[39m", "[3"});
    if (seed % 5 == 1)
        pieces.insert(pieces.end(), {"\r\n", "\r"});
    std::string text;
    for (int count = 0; count < 1500; ++count)
        text += pieces[random() % pieces.size()];
    return text;
}

SnapshotPtr snapshotOf(const std::string& text, int generation = 0)
{
    return std::make_shared<const Snapshot>(Snapshot{.reader = LineReader::fromText(text), .generation = generation});
}

} // namespace

class TestSearch : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithOneRegexPerLine_data()
    {
        QTest::addColumn<QString>("regex");
        for (const char* regex :
             {"loss",      "loss|nan",     "kss",      "错误",       "é",          "é?loss",    "^loss",
              "nan$",      "^$",           "^",        "s.n",        "^.{3}$",     R"(\d\d\d)", R"(s\s+n)",
              R"(\bk\b)",  R"(\w+=\w+)",   "k[^a-z]k", R"(k\Wk)",    R"(\Ak)",     R"(k\z)",    "nan.",
              "(?<=lo)ss", "k(?!=)",       R"((k)\1)", R"(\p{Han})", "(?i)loss k", R"(7\.5=)",  R"(\S\B$)",
              ".",         "[[:space:]]k", "k{2,}",    "loss|",      "12k",        "k█",        R"((?i)nan|lo\w+)",
              R"(k\b)",    R"(k\S)"})
            QTest::newRow(regex) << QString::fromUtf8(regex);
    }

    void agreesWithOneRegexPerLine()
    {
        QFETCH(QString, regex);
        for (const bool matchCase : {true, false}) {
            const BlockMatcher matcher(*LineMatcher::compile({regex, true, matchCase}));
            const bool caseMatters = matchCase || regex.contains("Han"_L1);
            for (unsigned seed = 0; seed < 12; ++seed) {
                const std::string text = randomLog(seed);
                LinesFound scanned;
                scanText(
                    scanned, LineReader::fromText(text), matcher,
                    {.threads = static_cast<int>(seed % 3) + 1, .blockBytes = seed % 4 == 0 ? 100'000 : 3 + 40 * seed});
                QCOMPARE(listOf(scanned.lines), foundSlowly(text, regex, caseMatters));
                QCOMPARE(scanned.end.value, LineReader::fromText(text).lineCount());
            }
        }
        QCOMPARE(*counted(randomLog(1), regex), foundSlowly(randomLog(1), regex, true).size());
    }

    void givesTheSameResultForAnySplitIntoAppends()
    {
        const std::string text = randomLog(7);
        const BlockMatcher matcher(*LineMatcher::compile({u"nan$"_s, true}));
        std::mt19937 random(1);
        LinesFound scanned;
        for (std::size_t size = 0; size < text.size() + 30; size += random() % 30)
            scanText(scanned, LineReader::fromText(text.substr(0, size)), matcher, {});
        QCOMPARE(listOf(scanned.lines), foundSlowly(text, u"nan$"_s, false));
    }

    void ignoresCaseUntilThereIsACapital()
    {
        const std::string text = "error\nError\nÉTÉ\n";
        QCOMPARE(found(text, {u"error"_s}), Lines({0, 1}));
        QCOMPARE(found(text, {u"Error"_s}), Lines({1}));
        QCOMPARE(found(text, {u"error"_s, false, true}), Lines({0}));
        QCOMPARE(found(text, {uR"(e\Sror)"_s, true}), Lines({0, 1}));
        QCOMPARE(found(text, {u"été"_s}), Lines({2}));
    }

    void takesALiteralLiterally() { QCOMPARE(found("a.c(1)|\nabc1\n", {u"a.c(1)|"_s}), Lines({0})); }

    void seesThroughColoursAndIntoProgressBars()
    {
        const std::string text = "out of \x1b[1;31mmemory\x1b[0m\n10% nan\r100% done\n";
        QCOMPARE(found(text, {u"of memory"_s}), Lines({0}));
        QCOMPARE(found(text, {u"31m"_s}), Lines());
        QCOMPARE(found(text, {u"nan"_s}), Lines({1}));
    }

    void seesThroughColoursThatLostTheirEscapeBytes()
    {
        const std::string text = "[31mERROR[0m: disk full\nwaited [31m\n";
        QCOMPARE(found(text, {u"ERROR: disk"_s}), Lines({0}));
        QCOMPARE(found(text, {u"31m"_s}), Lines({1}));
    }

    void readsOnPastInvalidBytes()
    {
        QCOMPARE(found("\xff\xc3 loss 12\nloss\xff"
                       "12\n",
                       {uR"(loss.\d+)"_s, true}),
                 Lines({0}));
        QCOMPARE(found(std::string("a\0b loss\n", 9), {u"loss"_s}), Lines({0}));
    }

    void searchesAllOfAHugeLine()
    {
        const std::string text = "a\n" + std::string(3'000'000, 'x') + "é needle 42\nneedle 1";
        QCOMPARE(found(text, {uR"(needle \d+)"_s, true}), Lines({1, 2}));
    }

    void explainsABadExpression()
    {
        const auto count = counted("a\n", u"é(ab"_s);
        QVERIFY(!count);
        QCOMPARE(count.error().message, u"Bad regular expression: missing closing parenthesis, near character 4"_s);
    }

    void saysWhenAPatternTakesTooLong()
    {
        const std::string line = std::string(60, 'a').append("!b\n");
        const auto count = counted(line, uR"(^(a|aa)+\1b)"_s);
        QVERIFY(!count);
        QVERIFY(count.error().message.contains("takes too long"_L1));

        // Each position is cheap, but there are a million of them.
        const auto quadratic = counted(std::string(1'000'000, 'a').append("éb\n"), uR"(a(?=[^b]*+bc))"_s);
        QVERIFY(!quadratic);
    }

    void followsGrowthAndReplacement()
    {
        Search search;
        search.setSnapshot(snapshotOf("nan\nok\nna"));
        search.setQuery({u"nan"_s});
        QTRY_VERIFY(!search.running());
        QCOMPARE(listOf(search.matches()), Lines({0}));
        search.setSnapshot(snapshotOf("nan\nok\nnan\n"));
        QTRY_COMPARE(listOf(search.matches()), Lines({0, 2}));
        search.setSnapshot(snapshotOf("ok\nnan\n", 1));
        QTRY_COMPARE(listOf(search.matches()), Lines({1}));
    }

    void goesOnAfterAStopInsideABlock()
    {
        const LineReader reader = LineReader::fromText("a\nb\nc\nd\n");
        const LineDecoder decoder(KnowledgeBase().formats());
        std::stop_source stop;
        const auto test = [&stop](const LogLine& line) {
            if (line.text == "b")
                stop.request_stop();
            return true;
        };
        LinesFound scanned;
        scanHeaders(scanned, reader, decoder, test, {.stop = stop.get_token()});
        QVERIFY(!scanned.covers(reader));
        scanHeaders(scanned, reader, decoder, test, {});
        QCOMPARE(listOf(scanned.lines), Lines({0, 1, 2, 3}));
    }

    void staysCancelledUntilAskedAgain()
    {
        Search search;
        search.setSnapshot(snapshotOf("nan\n"));
        search.setQuery({u"nan"_s});
        search.cancel();
        search.setSnapshot(snapshotOf("nan\nnan\n"));
        QVERIFY(search.cancelled());
        QVERIFY(!search.running());
        search.setQuery({u"nan"_s});
        QTRY_COMPARE(search.matches().count(), 2);
    }
};

QTEST_GUILESS_MAIN(TestSearch)
#include "tst_search.moc"

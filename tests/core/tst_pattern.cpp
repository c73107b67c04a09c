// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/costlypatterns.h"
#include "core/literalset.h"
#include "core/pattern.h"

#include <QTest>

using namespace tracefold;

class TestPattern : public QObject
{
    Q_OBJECT

private slots:
    void capturesInInvalidUtf8()
    {
        const Pattern pattern(R"((?<file>\w+\.c):(\d+)|in (?<file>\w+\.h))");
        const Match match = pattern.match("\xff\xfe main.c:42 here");
        QCOMPARE(match.named("file"), "main.c");
        QCOMPARE(match.number(2), 42);
        QCOMPARE(match.rest(), " here");
        QCOMPARE(pattern.match("in list.h").named("file"), "list.h");
        QVERIFY(match.named("absent").empty());
    }

    void saysWhatIsWrong()
    {
        const Pattern pattern("a(b");
        QCOMPARE(pattern.error(), "missing closing parenthesis at offset 3");
        QVERIFY(!pattern.matches("a(b"));
    }

    void givesUpAndSaysSo_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("size");
        QTest::newRow("exponential") << QStringLiteral("^(a+)+$") << 200;
        QTest::newRow("exponential on a long text") << QStringLiteral("(a+)+$") << 60'000;
        QTest::newRow("polynomial") << QStringLiteral(".*a.*a.*a.*[cd]") << 1'000;
        QTest::newRow("linear from every place") << QStringLiteral("a(?:a|c)*+[de]") << 100'000;
    }

    void givesUpAndSaysSo()
    {
        QFETCH(QString, source);
        QFETCH(int, size);
        const CostlyPatterns costly;
        const Pattern pattern(source.toStdString());
        QVERIFY(!pattern.matches(std::string(size, 'a') + "b"));
        QCOMPARE(costly.sources(), QStringList{source});
        QVERIFY(costly.notices().first().endsWith(source));

        const CostlyPatterns later;
        QVERIFY(pattern.matches("aaad") || pattern.matches("aaa"));
        QCOMPARE(later.sources(), QStringList());
    }

    void findsTheSameInALongText_data()
    {
        QTest::addColumn<QByteArray>("source");
        for (const char* source : {R"(key=\d+)", R"(\bkey=42\b)", R"((?<= )\w+=4.)", R"([a-z]{3}=42(?= -))",
                                   R"((?i)(?:KEY|token)=\d\d)", R"(-+(*SKIP)(*F)|key=42)"})
            QTest::newRow(source) << QByteArray(source);
    }

    void findsTheSameInALongText()
    {
        QFETCH(QByteArray, source);
        const Pattern pattern(source.toStdString());
        for (std::size_t before = 0; before < 800; ++before) {
            const std::string text = std::string(before, '-') + " key=42 " + std::string(5'000, '-');
            const Match match = pattern.match(text);
            QCOMPARE(match[0], "key=42");
            QCOMPARE(match.begin(), before + 1);
            QVERIFY(!pattern.match(text, match.end()));
        }
    }

    void findsTheEndsOfALongText()
    {
        for (std::size_t size = 3'000; size < 3'300; ++size) {
            const std::string text = '-' + std::string(size, 'a');
            QCOMPARE(Pattern("$").match(text).begin(), text.size());
            QVERIFY(!Pattern("^a|b").matches(text));
        }
    }

    void replacesEveryMatch()
    {
        QCOMPARE(Pattern(R"(\d+)").replaced("a1b22c", "#"), "a#b#c");
        QCOMPARE(Pattern("x*").replaced("ab", "-"), "-a-b-");
    }

    void findsLiterals()
    {
        std::string hits;
        const auto note = [&hits](std::size_t literal, std::size_t end) {
            hits += std::to_string(literal) + "@" + std::to_string(end) + " ";
        };
        LiteralSet({"panic", "", "error"}, LiteralSet::Case::Ignored).scan("ERROR then panic", note);
        QCOMPARE(hits, "2@5 0@16 ");
    }
};

QTEST_GUILESS_MAIN(TestPattern)
#include "tst_pattern.moc"

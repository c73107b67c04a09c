// SPDX-License-Identifier: GPL-3.0-or-later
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

    void givesUpOnRunawayBacktracking() { QVERIFY(!Pattern("^(a+)+$").matches(std::string(200, 'a') + "b")); }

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

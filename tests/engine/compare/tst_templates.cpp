// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/bytes.h"
#include "core/text.h"
#include "engine/compare/masking.h"
#include "engine/model/fingerprint.h"
#include "parsers/patterns/patternlearner.h"
#include "parsers/tokens/tokens.h"

#include <QRandomGenerator>
#include <QTest>

using namespace tracefold;

namespace {

/// In \a form, 9 becomes any digit but 0, H any hexadecimal digit, S a sign or a digit,
/// and Q any letter from g to w.
std::string filled(std::string form, QRandomGenerator& random)
{
    for (char& c : form) {
        const std::string_view choices = c == '9' ? "123456789"
            : c == 'H'                            ? "0123456789abcdef"
            : c == 'S'                            ? "-+1"
            : c == 'Q'                            ? "ghijklmnopqrstuvw"
                                                  : "";
        if (!choices.empty())
            c = choices[random.bounded(static_cast<quint32>(choices.size()))];
    }
    return form;
}

/// Whether folding, grouping, comparing and patterns each call the lines alike.
QList<bool> verdicts(const std::string& a, const std::string& b)
{
    PatternLearner learner;
    MaskedText first;
    MaskedText second;
    mask(a, first);
    mask(b, second);
    return {templateOf(a) == templateOf(b), masked(a) == masked(b), first.shape == second.shape,
            learner.add(a) == learner.add(b)};
}

} // namespace

class TestTemplates : public QObject
{
    Q_OBJECT

private slots:
    void policiesAgreeOnWhatVaries()
    {
        const QList<std::string> values{"999",          "9.99",
                                        "S9",           "9HHHHHHa-abcd-HHHH-HHHH-HHHHHHHHHHHH",
                                        "9.9E-99,S9.9", "99:99:99",
                                        "9999-99-99",   "99.9.9.99:9999",
                                        "0xHHHHHHHH",   "9HHHHHa",
                                        "Q9Q9Q",        "node99",
                                        "999ms",        "9HHHHHHa-9HHH-9HHH-9HHH-9HHHHHHHHHHH"};
        const QList<std::string> words{"sent", "worker", "queue", "from", "shard"};
        QRandomGenerator random(1);
        for (int round = 0; round < 500; ++round) {
            std::string form;
            for (int part = 0; part < 3; ++part)
                form += words[random.bounded(words.size())] + ' ' + values[random.bounded(values.size())] + ' ';
            const std::string line = filled(form, random) + "ready";
            const std::string other = filled(form, random);
            const std::string both = std::string(line).append(" | ").append(other);
            QVERIFY2(verdicts(line, other + "ready") == QList<bool>(4, true), both.c_str());
            QVERIFY2(verdicts(line, other + "stuck") == QList<bool>(4, false), both.c_str());
        }
    }

    void tokensCoverAnyTextWhateverItsDigits()
    {
        const QList<std::string> pieces{"0", "71", "a", "e", "x", "k", "-",    "+",
                                        ".", ":",  ",", " ", "=", "█", "\xe2", "_"};
        QRandomGenerator random(2);
        std::string buffer;
        for (int round = 0; round < 5000; ++round) {
            std::string text;
            for (int count = random.bounded(12); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            std::string joined;
            std::string kept;
            for (std::string_view rest = text; !rest.empty();) {
                const Token token = takeToken(rest);
                QVERIFY2(!token.text.empty(), text.c_str());
                joined += token.text;
                if (token.kind != TokenKind::Blank && token.kind != TokenKind::Filler)
                    kept += token.varies() ? "0" : token.text;
            }
            std::erase_if(kept, [](char c) { return c == '.' || c == '-'; });
            QVERIFY2(templateOf(text) == hashOf(kept), text.c_str());
            QCOMPARE(joined, text);
            QVERIFY2(templateOf(text) == templateOf(withDigitsZeroed(text, buffer)), text.c_str());
        }
    }

    void keepsTheLettersOfNamesWithDigits()
    {
        QVERIFY(templateOf("read3 done") != templateOf("reface3 done"));
        QVERIFY(templateOf("acc:0.5") != templateOf("add:0.5"));
        const QList<bool> libraries = verdicts("lib32asan4", "lib32mpx2");
        QVERIFY(!libraries[0] && !libraries[2] && !libraries[3]);
        QVERIFY(templateOf("testUTF32AndUTF8Body") != templateOf("testUTF32AndUTF8Header"));
    }

    void takesTheLastValueOfAListForOneMore() { QCOMPARE(templateOf("  24,"), templateOf("  31")); }

    void takesAListOfSignedNumbersForOneValue()
    {
        QCOMPARE(templateOf("H,0,-2.36,0.27,-0.86"), templateOf("H,0,1.01,1.20"));
    }

    void removesValues()
    {
        const std::string_view text
            = "node12 float16 EZ9999, 42P01 12.5GiB a/b.csv db.corp:80 web-7d9f8-x2k4q 0x7f end";
        QCOMPARE(toQString(withoutValues(text, Counters::Remove)).simplified(), u"node float16 EZ9999, 42P01 end");
        QVERIFY(withoutValues(text, Counters::Keep).starts_with("node12 "));
    }

    void hidesABarAtAnyLength()
    {
        const MessagePattern like("<*>%|<*>| loss <*>");
        QVERIFY(like.matches("10%|█    | loss -0.5"));
        QVERIFY(like.matches("100%|█████| loss 1e-05"));
        QVERIFY(!like.matches("100%|█████| loss nan"));
    }

    /// Libraries store them.
    void keepsTheValuesOfFingerprints()
    {
        QCOMPARE(fingerprintOf("a.OSError", "rank3 needs 1.5 GiB at 0x7f for '/tmp/x', C:\\a and/or"),
                 std::string("OSError|# needs # GiB at # for '/', / and/or"));
        QCOMPARE(masked("rank-1 of gpu07b: -1, 10.0.0.7:80 #3"), std::string("rank-# of #: #, # ##"));
        const std::string longWord(89, 'w');
        QCOMPARE(masked("a " + longWord + ": more"), "a " + longWord);
    }
};

QTEST_GUILESS_MAIN(TestTemplates)
#include "tst_templates.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text.h"
#include "engine/explain/observations.h"
#include "engine/explain/statement.h"
#include "tests/engine/issues/diagnose.h"

#include <QTest>

using namespace tracefold;
using namespace Qt::StringLiterals;

class TestStatement : public QObject
{
    Q_OBJECT

private slots:
    void keepsOnlyDetailsThatTell_data()
    {
        QTest::addColumn<QString>("details");
        QTest::addColumn<QString>("kept");
        QTest::newRow("progress") << u" 5%|▌   | 1/20 [00:04<01:34,  5.00s/it]\n[====>  ] 40%\nin step 3"_s
                                  << u"in step 3"_s;
        QTest::newRow("gutter") << u"  |\n7 |\n8 | f(x)\n  | ^~~\n  |"_s << u"8 | f(x)\n  | ^~~"_s;
        QTest::newRow("for developers")
            << u"- C++ Call Stack: (For framework developers)\nops/add.cc:8 Infer\n- Device Message:\nE1: no card"_s
            << u"- Device Message:\nE1: no card"_s;
        QTest::newRow("empty heading") << u"-----\nbad size\n- Device Message:"_s << QString();
        QTest::newRow("a diff") << u"- Expected\n+ Received\n- 200\n+ 400"_s
                                << u"- Expected\n+ Received\n- 200\n+ 400"_s;
    }

    void keepsOnlyDetailsThatTell()
    {
        QFETCH(const QString, details);
        QFETCH(const QString, kept);
        QCOMPARE(tellingDetails({.message = u"bad size"_s, .details = details.split(u'\n')}).join(u'\n'), kept);
    }

    void leadsWithTheFirstSentenceOfALongMessage()
    {
        const auto gistOf = [](const QString& message, const QStringList& details = {}) {
            return tracefold::gistOf({.message = message, .details = details});
        };
        const QString rest = u"Then come many more words"_s.repeated(4);
        const Gist gist = gistOf(u"The device is out of memory. "_s + rest);
        QCOMPARE(gist.lead, u"The device is out of memory."_s);
        QCOMPARE(gist.rest, rest);
        QCOMPARE(gistOf(u"The key was not found. Add it."_s).rest, QString());
        QCOMPARE(gistOf(u"Reason:[f 0102 10:00:01.5 7 op.cc:5] Check failed n>0 Please report this bug."_s).lead,
                 u"Check failed n>0"_s);
        QCOMPARE(gistOf(u"ERROR: cannot import name 'a' (/%1.py)"_s.arg(QString(90, u'b'))).lead,
                 u"cannot import name 'a'"_s);
        QCOMPARE(gistOf(u"[XY-123]"_s, {u"  Parse error"_s}).lead, u"[XY-123] Parse error"_s);
        QCOMPARE(gistOf(u"[Errno 2] No such file"_s).lead, u"[Errno 2] No such file"_s);
    }

    void quotesWhatWasTypedAtThePrompt_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("code");
        QTest::newRow("one line") << u">>> a = 1\n>>> load(a)\nloading\n"_s << u"1, in <module>"_s << u"load(a)"_s;
        QTest::newRow("a block") << u">>> for a in b:\n...     load(a)\n... \n"_s << u"2, in <module>"_s
                                 << u"load(a)"_s;
        QTest::newRow("an earlier function") << u">>> run()\n"_s << u"1, in run"_s << QString();
        QTest::newRow("a piped script") << u"starting\n"_s << u"1, in <module>"_s << QString();
    }

    void quotesWhatWasTypedAtThePrompt()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, place);
        QFETCH(const QString, code);
        const Finding found = test::diagnose(
            u"%1Traceback (most recent call last):\n  File \"<stdin>\", line %2\nValueError: bad size\n"_s.arg(typed,
                                                                                                               place));
        QVERIFY(found.userFrame);
        QCOMPARE(toQString(found.userFrame.value_or(Frame()).code), code);
    }

    void offersAHookAsAPlaceToLook()
    {
        QString log = u"Traceback (most recent call last):\n"_s;
        for (int layer = 0; layer < 6; ++layer)
            log += u"  File \"/app/hook.py\", line 9, in call\n  File \"/app/net%1.py\", line 3, in forward\n"_s.arg(
                layer);
        const std::optional<Hook> hook = hookOf(test::diagnose(log + u"ValueError: bad size\n"_s));
        QCOMPARE(hook.value_or(Hook()).frame.file, "/app/hook.py");
        QVERIFY(
            !hookOf(test::diagnose(test::traceback(u"/app"_s, 1, {u"a.py f"_s, u"b.py g"_s}, u"ValueError: bad"_s))));
    }
};

QTEST_GUILESS_MAIN(TestStatement)
#include "tst_statement.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text.h"
#include "parsers/lines/ansi.h"

#include <QTest>

using namespace tracefold;

class AnsiTest : public QObject
{
    Q_OBJECT

private slots:
    void showsWhatATerminalWould_data()
    {
        QTest::addColumn<QByteArray>("raw");
        QTest::addColumn<QByteArray>("shown");
        QTest::addColumn<QByteArray>("stripped");
        const auto row
            = [](const char* name, const QByteArray& raw, const QByteArray& shown, const char* stripped = nullptr) {
                  QTest::newRow(name) << raw << shown << (stripped ? QByteArray(stripped) : shown);
              };
        row("colour", "\x1b[1;31merror\x1b[0m: boom", "error: boom");
        row("progress", "\r 10%\r 99%\r100% done\r", "100% done", "\r 10%\r 99%\r100% done\r");
        row("backspaces", "step 1é\b\b23", "step 23", "step 1é\b\b23");
        row("travis fold", "travis_fold:start:git\r\x1b[0K", "", "travis_fold:start:git\r");
        row("gitlab section", "section_start:1:build\r\x1b[0KBuilding", "Building", "section_start:1:build\rBuilding");
        row("gcc's erase", "\x1b[01m\x1b[Ka.c:\x1b[m\x1b[K x", "a.c: x");
        row("link", "\x1b]8;;file:///a\x1b\\a.py\x1b]8;;\x1b\\:3", "a.py:3");
        row("title", "\x1b]0;dev@box\a$ ls", "$ ls");
        row("character set", "a\x1b(Bb", "ab");
        row("jenkins note", "\x1b[8mha:////4Mx=\x1b[0m[Pipeline] sh", "[Pipeline] sh");
        row("cut short", "a\x1b[3", "a");
        row("lost escapes", "[36m(Worker)[0m ready", "(Worker) ready");
        row("spelled escapes", "^[[31mred^[[0m #033[1mbold#033[0m", "red bold");
        row("source code", "print('\\033[0m')", "print('\\033[0m')");
        row("a duration", "rate(errors[5m])", "rate(errors[5m])");
        row("byte-order mark", "\uFEFFstart", "start");
    }

    void showsWhatATerminalWould()
    {
        QFETCH(const QByteArray, raw);
        QFETCH(const QByteArray, shown);
        QFETCH(const QByteArray, stripped);
        std::string buffer;
        QCOMPARE(toQString(displayLine(raw.toStdString()).text), QString::fromUtf8(shown));
        QCOMPARE(toQString(withoutAnsi(raw.toStdString(), buffer)), QString::fromUtf8(stripped));
    }

    void keepsStyles()
    {
        using Kind = AnsiColor::Kind;
        const DisplayLine line
            = displayLine("\x1b[32mold\r\x1b[0ma\x1b[1;91mbc\x1b[22;38;5;200;48;2;1;2;3md\x1b[39;49me");
        QCOMPARE(line.text, "abcde");
        QCOMPARE(line.spans.size(), 2U);
        QCOMPARE(line.spans[0].begin, 1U);
        QCOMPARE(line.spans[0].end, 3U);
        QVERIFY(line.spans[0].bold && !line.spans[1].bold);
        QCOMPARE(line.spans[0].foreground, (AnsiColor{Kind::Palette, 9}));
        QCOMPARE(line.spans[1].foreground, (AnsiColor{Kind::Palette, 200}));
        QCOMPARE(line.spans[1].background, (AnsiColor{Kind::Rgb, 0x010203}));
    }
};

QTEST_GUILESS_MAIN(AnsiTest)
#include "tst_ansi.moc"

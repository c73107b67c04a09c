// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/linereader.h"

#include <QRandomGenerator>
#include <QTest>

using namespace tracefold;

class TestLineReader : public QObject
{
    Q_OBJECT

private slots:
    void countsLines_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("lines");
        QTest::newRow("empty") << QByteArray() << 0;
        QTest::newRow("a final newline starts no line") << QByteArray("a\nb\n") << 2;
        QTest::newRow("unfinished last line") << QByteArray("a\nb") << 2;
        QTest::newRow("only newlines") << QByteArray("\n\n\n") << 3;
        QTest::newRow("a carriage return ends no line") << QByteArray("1%\r2%\n") << 1;
    }

    void countsLines()
    {
        QFETCH(QByteArray, text);
        QTEST(static_cast<int>(LineReader::fromText(text.toStdString()).lineCount()), "lines");
    }

    void readsEveryLineAcrossBlocks()
    {
        QRandomGenerator random(2);
        std::vector<std::string> lines;
        std::vector<std::int64_t> offsets;
        std::string text;
        for (int line = 0; line < 400; ++line) {
            lines.emplace_back(random.bounded(line % 50 == 7 ? 200'000 : 900), static_cast<char>('a' + line % 26));
            offsets.push_back(std::ssize(text));
            text += lines.back() + (line % 3 == 0 ? "\r\n" : "\n");
        }
        const LineReader reader = LineReader::fromText(text);
        for (int line = 0; line < 400; ++line)
            QCOMPARE(reader.line({line}, LineReader::WholeLine), lines[line]);

        int visited = 0;
        const auto check = [&](const RawLine& line) {
            const std::string& wanted = lines[line.number.value];
            const bool right = line.text == wanted.substr(0, 100) && line.size == std::ssize(wanted)
                && line.offset.value == offsets[line.number.value];
            visited += right ? 1 : 0;
            return right;
        };
        reader.forEach({{10}, {9999}}, check, 100);
        QCOMPARE(visited, 390);
    }

    void hasNothingOutsideTheLog()
    {
        QCOMPARE(LineReader::fromText("a\n").line({1}), "");
        QCOMPARE(LineReader().line({0}), "");
    }
};

QTEST_GUILESS_MAIN(TestLineReader)
#include "tst_linereader.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/memorysource.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "widgets/logview/copytext.h"
#include "widgets/logview/sourcelinks.h"
#include "widgets/logview/viewstyle.h"
#include "widgets/style/colors.h"
#include "widgets/style/theme.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace tracefold;

class TestShownLine : public QObject
{
    Q_OBJECT

    KnowledgeBase m_knowledge;

    SnapshotPtr analysed(const std::string& text) { return analyse(std::make_shared<MemorySource>(text), m_knowledge); }

private slots:
    void showsText_data()
    {
        QTest::addColumn<QByteArray>("raw");
        QTest::addColumn<QString>("text");
        QTest::newRow("colours") << "\x1b[31mred\x1b[0m plain"_ba << u"red plain"_s;
        QTest::newRow("CRLF") << "text\r"_ba << u"text"_s;
        QTest::newRow("empty") << QByteArray() << QString();
        QTest::newRow("progress") << " 10%\r 50%\r100%"_ba << u"100%"_s;
        QTest::newRow("long progress") << " 10% |###|\r"_ba.repeated(30'000) + "100% |###|" << u"100% |###|"_s;
        QTest::newRow("controls") << "a\x01\tb"_ba << u"a^A\tb"_s;
        QTest::newRow("bidi") << QByteArray("a\xe2\x80\xaez") << u"a<U+202E>z"_s;
        QTest::newRow("invalid") << "a\xffz"_ba << u"a\ufffdz"_s;
        QTest::newRow("a record behind a prefix")
            << "\x1b[36mweb-1  | \x1b[0m{\"level\":\"warn\",\"msg\":\"slow\"}"_ba << u"web-1  | WARNING slow"_s;
        QTest::newRow("a record in Docker's")
            << "{\"log\":\"{\\\"level\\\":50,\\\"msg\\\":\\\"M\\\\u00fcller\\\"}\\n\",\"time\":\"2024-05-01T12:00:01Z\"}"_ba
            << u"2024-05-01T12:00:01Z ERROR Müller"_s;
        QTest::newRow("a record in the journal's")
            << "{\"PRIORITY\":\"6\",\"MESSAGE\":\"{\\\"level\\\":\\\"warn\\\",\\\"msg\\\":\\\"slow\\\"}\"}"_ba
            << u"WARNING slow"_s;
        QTest::newRow("other JSON") << R"({"a": 1})"_ba << uR"({"a": 1})"_s;
    }

    void showsText()
    {
        QFETCH(QByteArray, raw);
        QFETCH(QString, text);
        const SnapshotPtr log = analysed("first\n" + raw.toStdString() + "\nlast");
        QCOMPARE(shownLine(*log, LineNumber{1}, {}).text, text);
        QCOMPARE(shownLine(*log, LineNumber{2}, {}).text, u"last"_s);
    }

    void placesColoursAndMatchesAfterWideCharacters()
    {
        const ShownLine shown = shownLine(*analysed("错误😀 \x1b[31mred\x1b[0m\n"), LineNumber{}, {});
        QCOMPARE(shown.styles.size(), 1U);
        QCOMPARE(shown.text.mid(shown.styles[0].columns.begin, shown.styles[0].columns.size()), u"red"_s);
        const std::vector<Columns> matches = shown.matchesOf(*LineMatcher::compile({u"ed"_s}));
        QCOMPARE(matches.size(), 1U);
        QCOMPARE(shown.text.mid(matches[0].begin, matches[0].size()), u"ed"_s);
    }

    void showsAllOfAHugeLinePartByPart()
    {
        QString whole;
        for (int number = 0; number < 12'000; ++number)
            whole += u"错%1 "_s.arg(number);
        const SnapshotPtr log = analysed(whole.toStdString() + "\n");
        TextOptions options;
        QString joined;
        for (bool more = true; more;) {
            const ShownLine part = shownLine(*log, LineNumber{}, options);
            QVERIFY(part.length() > 0 && part.length() <= ShownLine::PartBytes);
            joined += part.text;
            options.forms[{}].verbatimFrom = part.nextPart;
            more = part.bytesAfter > 0;
        }
        QCOMPARE(joined, whole);
    }

    void showsAPartOfALineOfInvalidBytes()
    {
        const SnapshotPtr log = analysed(std::string(20'000, '\x80') + "\n");
        TextOptions options;
        options.forms[{}].verbatimFrom = 4'096;
        const ShownLine part = shownLine(*log, LineNumber{}, options);
        QVERIFY(part.length() > 0);
        QCOMPARE_LT(part.bytesBefore, 4'100);
    }

    void demanglesFrames()
    {
        const SnapshotPtr log
            = analysed("*** Error in `./app': double free or corruption (out): 0x0000000001f2a010 ***\n"
                       "======= Backtrace: =========\n"
                       "./app(_ZN3app5Cache5evictEi+0x1d)[0x400b2d]\n"
                       "./app(main+0x20)[0x400b60]\n");
        QCOMPARE(shownLine(*log, LineNumber{2}, {}).text, u"./app(app::Cache::evict(int)+0x1d)[0x400b2d]"_s);
    }

    void showsJsonRecordsAsText()
    {
        const std::string raw = R"({"time":"2025-03-01T10:00:00Z","level":"warn","msg":"slow","stack":"a\nb","ms":12})";
        const SnapshotPtr log = analysed(raw);
        const ShownLine brief = shownLine(*log, LineNumber{}, {});
        QVERIFY(brief.text.startsWith("2025-03-01T10:00:00Z WARN"_L1) && brief.text.endsWith(" slow"_L1));
        QCOMPARE(brief.details, u"2 more lines, 1 field"_s);
        const ShownLine expanded = shownLine(*log, LineNumber{}, {.forms = {{LineNumber{}, {.expanded = true}}}});
        QCOMPARE(expanded.text, brief.text + u"\u2028    a\u2028    b\u2028    ms = 12"_s);
        QCOMPARE(shownLine(*log, LineNumber{}, {.readableJson = false}).text.toStdString(), raw);
    }

    void findsSourceLinks_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("links");
        QTest::newRow("compiler") << u"src/a.cpp:12:5: error, see b.h:3"_s << u"src/a.cpp 12;b.h 3;"_s;
        QTest::newRow("Windows") << uR"(at C:\app\Program.cs(7,1))"_s << uR"(C:\app\Program.cs 7;)"_s;
        QTest::newRow("Python") << uR"(File "/home/dev/训练.py", line 9)"_s << u"/home/dev/训练.py 9;"_s;
        QTest::newRow("host") << u"connect example.org:443 http://example.rs:80/"_s << QString();
    }

    void findsSourceLinks()
    {
        QFETCH(QString, text);
        QString links;
        for (const SourceLink& link : sourceLinksIn(text, nullptr))
            links += u"%1 %2;"_s.arg(link.file).arg(link.line);
        QTEST(links, "links");
    }

    void copiesWithinALimitAndAFenceThatHolds()
    {
        const SnapshotPtr log = analysed("a\n````\n" + std::string(5000, 'x') + "\n");
        LineSet lines;
        lines.insert(log->reader.all());
        CopyRequest request{log, {{}, {{1}, TextPosition::EndOfLine}}, RowMap(lines)};
        QCOMPARE(copiedText(request, CopyStyle::Markdown)->text, u"`````text\na\n````\n`````\n"_s);

        request.selection = Selection::at({{2}, 0});
        QVERIFY(copiedText(request, CopyStyle::AsShown)->text.endsWith(u"x  ⟨+904 bytes⟩"_s));
        QCOMPARE(copiedText(request, CopyStyle::InFull)->text.size(), 5000);
        request.maxCharacters = 100;
        QVERIFY(copiedText(request, CopyStyle::InFull)->cut);
        QCOMPARE(copiedText(request, CopyStyle::AsShown)->text.size(), 100);
    }

    void redactsEveryCopyButTheFullOne()
    {
        const SnapshotPtr log = analysed("/home/jo/a password=hunter22\non node-7\n");
        LineSet lines;
        lines.insert(log->reader.all());
        CopyRequest request{log, {{}, {{1}, TextPosition::EndOfLine}}, RowMap(lines)};
        request.rules.patterns = {u"node-\\d"_s};
        const QString redacted = u"/home/<user-1>/a password=<password-1>\non <redacted-1>"_s;
        QCOMPARE(copiedText(request, CopyStyle::AsShown)->text, redacted);
        QCOMPARE(copiedText(request, CopyStyle::AsShown)->redacted, 3);
        QVERIFY(copiedText(request, CopyStyle::Markdown)->text.contains(redacted));
        QCOMPARE(copiedText(request, CopyStyle::InFull)->text, u"/home/jo/a password=hunter22\non node-7"_s);

        request.selection = {{}, {{}, 28}};
        QCOMPARE(copiedText(request, CopyStyle::AsShown)->text, u"/home/jo/a password=<password-1>"_s);
        request.selection = {{}, {{}, 27}};
        QCOMPARE(copiedText(request, CopyStyle::AsShown)->text, u"/home/jo/a password=<password-1>"_s);
        request.selection = {{{}, 21}, {{1}, 2}};
        QCOMPARE(copiedText(request, CopyStyle::AsShown)->text, u"<password-1>\non"_s);
        QCOMPARE(copiedText(u"refused hunter22"_s, *log, {})->text, u"refused <password-1>"_s);
    }

    void keepsEveryTerminalColourLegible()
    {
        for (const QPalette& palette : {lightPalette(), darkPalette()}) {
            const ViewStyle style(palette, 0);
            QVERIFY(contrast(style.muted, style.background) >= 4.5);
            for (const QColor& behindText : {style.selection, style.match, style.highlight(0), style.highlight(4)})
                QVERIFY(contrast(style.text, behindText) >= 4.5);
            for (std::uint32_t index = 0; index < 256; ++index) {
                const QColor color = style.ansi({AnsiColor::Kind::Palette, index});
                QVERIFY(contrast(legible(color, style.gutter), style.background) >= 4.5);
                QVERIFY(contrast(legible(style.text, color), color) >= 4.5);
            }
        }
    }
};

QTEST_MAIN(TestShownLine)
#include "tst_shownline.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/memorysource.h"
#include "core/sourcemap.h"
#include "tests/app/view/viewfixture.h"
#include "widgets/logview/gotodialog.h"
#include "widgets/logview/viewpilot.h"

#include <QAccessible>
#include <QMenu>
#include <QSignalSpy>
#include <QThread>
#include <QToolButton>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

QColor colorAt(const RowLayout& row, int column)
{
    QColor color;
    for (const QTextLayout::FormatRange& range : row.text.formats()) {
        if (Columns{range.start, range.start + range.length}.contains(column)
            && range.format.foreground() != Qt::NoBrush)
            color = range.format.foreground().color();
    }
    return color;
}

/// Each pass over it takes longer than the time between two snapshots.
class SlowSource : public MemorySource
{
public:
    using MemorySource::MemorySource;
    [[nodiscard]] std::size_t read(ByteOffset from, std::span<char> into) const override
    {
        if (from.value == 4 << 20)
            QThread::msleep(200);
        return MemorySource::read(from, into);
    }
};

} // namespace

class TestReading : public QObject
{
    Q_OBJECT

private slots:
    void opensOnTheDiagnosisWithItsTraceAbove()
    {
        const ViewFixture f;
        f.open(prose(300) + traceback(std::string(400, 'x') + " end"));
        QCOMPARE(f.cursor(), 311);
        QVERIFY(f.onScreen(300));
        const QRectF end = f.view().caretRect({{311}, TextPosition::EndOfLine});
        QVERIFY(QRectF(f.view().viewport()->rect()).contains(end));

        QCOMPARE(f.view().layoutOf({311})->emphasis, Emphasis::Failure);
        QCOMPARE(f.view().layoutOf({301})->emphasis, Emphasis::UserFrame);
        QCOMPARE(f.view().layoutOf({303})->emphasis, Emphasis::Receded);
    }

    void leavesAReaderWhoHasMovedWhereTheyAre()
    {
        const ViewFixture f;
        LogPane& pane = f.open(prose(300));
        f.wheel(-1200);
        const LineRange before = pane.linesOnScreen();
        QVERIFY(before.begin.value > 0);
        append(f.path("run.log"), traceback());
        pane.document().reload();
        QTRY_COMPARE(pane.document().snapshot()->analysis->diagnosis.failures.size(), 1U);
        QCOMPARE(pane.linesOnScreen().begin.value, before.begin.value);
    }

    void staysOnAProvisionalDiagnosisThatTheFinalOneReplaces()
    {
        const ViewFixture f;
        LogDocument& document = f.open(prose(3)).document();
        std::string log;
        while (log.size() < 17 << 20)
            log.append(200, 'x').push_back('\n');
        const std::int64_t cause = std::ranges::count(log, '\n') + 11;
        std::shared_ptr<LogSource> source = std::make_shared<SlowSource>(log + traceback());
        document.openOnce(u"large.log"_s, [source](DateOrder) { return source; });
        QTRY_COMPARE(f.cursor(), cause);
        const auto place = [&] { return f.view().caretRect({{cause}, 0}).top(); };
        const qreal before = place();
        QTRY_VERIFY(!document.busy());
        QCOMPARE(place(), before);
        document.setChosenCause(LineNumber{5});
        QTRY_VERIFY(!document.busy());
        QCOMPARE(f.cursor(), cause);
        QCOMPARE(place(), before);
    }

    void goesToALineThatIsNotYetRead()
    {
        const ViewFixture f;
        writeFile(f.path("run.log"), prose(300) + traceback());
        f.workspace().openFile(f.path("run.log"));
        f.pane().goToLine({100});
        f.waitForAnalysis();
        QCOMPARE(f.cursor(), 100);
        QVERIFY(f.onScreen(100));
    }

    void foldsByKeyAndMouse()
    {
        const ViewFixture f;
        const LogPane& pane = f.open(traceback());
        const std::int64_t folded = pane.rowCount();
        QVERIFY(!f.shows(5));
        f.clickBadge(3);
        QCOMPARE(pane.rowCount(), 12);
        f.click({static_cast<int>(f.view().gutter().width()) - 6, f.pointOf(3, 0).y()});
        QCOMPARE(pane.rowCount(), folded);
        f.press(Qt::Key_Return);
        QVERIFY(f.shows(5));
        f.type("jjz");
        QVERIFY(!f.shows(5));
        QCOMPARE(f.cursor(), 3);

        f.press(Qt::Key_BracketRight, Qt::ControlModifier);
        QCOMPARE(pane.rowCount(), 12);
        f.press(Qt::Key_BracketLeft, Qt::ControlModifier);
        QVERIFY(!f.shows(1));
        QVERIFY(f.shows(11));
        f.trigger("view.resetFolds");
        QCOMPARE(pane.rowCount(), folded);
    }

    void selectsAndCopiesWideCharactersAndTabs()
    {
        const ViewFixture f;
        f.open("错误\tshape mismatch\nsecond line\n");
        QTest::mousePress(f.view().viewport(), Qt::LeftButton, {}, f.pointOf(0, 1));
        QTest::mouseMove(f.view().viewport(), f.pointOf(1, 6));
        QTest::mouseRelease(f.view().viewport(), Qt::LeftButton, {}, f.pointOf(1, 6));
        QCOMPARE(f.copied(), u"误\tshape mismatch\nsecond"_s);
        QCOMPARE(f.pane().selectedLines().size(), 2);

        QTest::mouseDClick(f.view().viewport(), Qt::LeftButton, {}, f.pointOf(0, 12));
        QCOMPARE(f.copied(), u"mismatch"_s);
        f.press(Qt::Key_Home);
        f.press(Qt::Key_Right);
        f.press(Qt::Key_End, Qt::ShiftModifier);
        QCOMPARE(f.copied(), u"误\tshape mismatch"_s);
    }

    void copiesAsShownInFullAndAsMarkdown()
    {
        const ViewFixture f;
        f.open(traceback());
        f.press(Qt::Key_A, Qt::ControlModifier);
        const QString shown = f.copied();
        QVERIFY(!shown.contains("beta"_L1));
        QVERIFY(shown.contains(u"⟨"_s + f.view().layoutOf({3})->badges.at(0).text + u"⟩"_s));
        QCOMPARE(f.copied("edit.copyInFull").toStdString() + '\n', traceback());
        QCOMPARE(f.copied("edit.copyAsMarkdown"), "```text\n"_L1 + shown + "\n```\n"_L1);
    }

    void wrapsDownToTheLastCharacter()
    {
        const ViewFixture f;
        f.open(prose(50) + std::string(4000, 'w') + "\n" + std::string(4000, 'v'));
        f.press(Qt::Key_Z, Qt::AltModifier);
        QCOMPARE(f.pane().rowCount(), 52);
        QVERIFY(f.view().layoutOf({51})->height() > 10);
        const TextPosition last{{51}, TextPosition::EndOfLine};
        f.wheel(-120'000);
        QVERIFY(!f.view().caretRect(last).isNull());
        f.type("g");
        QVERIFY(f.view().caretRect(last).isNull());
        f.view().verticalScrollBar()->setValue(f.view().verticalScrollBar()->maximum());
        QVERIFY(!f.view().caretRect(last).isNull());
    }

    void addsUpSmallWheelSteps()
    {
        const ViewFixture f;
        f.open(prose(200));
        for (int step = 0; step < 16; ++step)
            f.wheel(-15);
        QCOMPARE(f.pane().linesOnScreen().begin.value, 2 * QApplication::wheelScrollLines());
    }

    void zoomsByKeyAndWheel()
    {
        const ViewFixture f;
        f.open(prose(200));
        const int rows = f.view().scroll().pageSize();
        f.wheel(360, Qt::ControlModifier);
        QVERIFY(f.view().scroll().pageSize() < rows);
        f.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(f.view().scroll().pageSize(), rows);
    }

    void getsAboutAndBack()
    {
        const ViewFixture f;
        f.open("2025-03-01 10:00:00,000 - app - WARNING - slow\n" + prose(100)
               + "2025-03-01 10:05:00,000 - app - ERROR - retrying\n" + prose(100) + traceback());
        f.type("ge");
        QCOMPARE(f.cursor(), 101);
        f.type("x");
        QCOMPARE(f.cursor(), 213);
        f.press(Qt::Key_E, Qt::ShiftModifier);
        QCOMPARE(f.cursor(), 101);
        f.type("t");
        QCOMPARE(f.cursor(), 203);
        f.type("w");
        QCOMPARE(f.cursor(), 0);
        QVERIFY(f.says("Continued from the top"));
        f.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(f.cursor(), 203);
        f.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(f.cursor(), 0);
        f.press(Qt::Key_PageDown);
        QVERIFY(f.cursor() > 10 && f.onScreen(f.cursor()));
        f.press(Qt::Key_G, Qt::ShiftModifier);
        f.type("k");
        QCOMPARE(f.view().model().rows().step({f.cursor()}, 1).value, 213);

        for (const auto& [typed, line] : {std::pair("208", 207), std::pair("10:03", 101)}) {
            f.press(Qt::Key_G, Qt::ControlModifier);
            f.dialog<GoToDialog>();
            f.type(typed);
            f.press(Qt::Key_Return);
            QTRY_COMPARE(f.cursor(), line);
            QVERIFY(f.onScreen(line));
            f.leaveDialog();
        }
    }

    void namesTheTraceAtTheTop()
    {
        const ViewFixture f;
        f.open(prose(5) + traceback() + prose(100));
        f.view().scrollTo({{6}, 0});
        QCOMPARE(f.view().heading().size(), 1U);
        QCOMPARE(f.view().heading()[0].title, u"ValueError: bad shape"_s);
        f.click({300, 4});
        QCOMPARE(f.cursor(), 5);
        QVERIFY(f.view().heading().empty());
    }

    void asksForTheSourceOfALink()
    {
        const ViewFixture f;
        const LogPane& pane = f.open(traceback());
        QObject::disconnect(&pane, &LogPane::sourceRequested, nullptr, nullptr);
        const QSignalSpy requests(&pane, &LogPane::sourceRequested);
        f.click(f.pointOf(1, 3));
        QCOMPARE(requests.size(), 0);
        f.type("s");
        f.click(f.pointOf(1, 15));
        QCOMPARE(requests.size(), 2);
        QCOMPARE(requests[0], (QVariantList{u"/home/dev/app/train.py"_s, 41}));
        QCOMPARE(requests[1], requests[0]);
    }

    void keepsTheEndOfALongPathInView()
    {
        const ViewFixture f;
        std::string frame = "  File \"/srv";
        for (int depth = 0; depth < 30; ++depth)
            frame += "/folder";
        frame += "/app/train.py\", line 41, in main";
        f.open("Traceback (most recent call last):\n" + frame + "\n    fit()\nValueError: bad\n");
        QVERIFY(f.view().textArea().rect.contains(f.view().caretRect({{1}, TextPosition::EndOfLine})));
        f.click(f.pointOf(1, 0));
        QCOMPARE(f.copied().toStdString(), frame);
    }

    void namesTheMembersOfAnArchive()
    {
        RowModel model;
        const LogView view(model);
        const auto map = std::make_shared<SourceMap>();
        map->append(map->addFile({u"a.log"_s}), 2);
        map->append(map->addFile({u"b.log"_s}), 2);
        const SourceInfo archive{.map = map};
        model.setSnapshot(std::make_shared<const Snapshot>(Snapshot{archive, LineReader::fromText(prose(4))}));
        QCOMPARE(view.layoutOf({2})->member, u"b.log"_s);
        QCOMPARE(view.layoutOf({2})->height(), 2);
        QCOMPARE(view.layoutOf({3})->height(), 1);
    }

    void coloursCodeBlocksAcrossLines()
    {
        auto analysis = std::make_shared<Analysis>();
        analysis->page = IssuePage{.code = {{{{0}, {4}}, "C++"}}};
        const LineReader reader = LineReader::fromText("/*\nwords\n*/\nwords\n");
        RowModel model;
        const LogView view(model);
        model.setSnapshot(std::make_shared<const Snapshot>(Snapshot{.reader = reader, .analysis = analysis}));
        QVERIFY(colorAt(*view.layoutOf({1}), 0).isValid());
        QVERIFY(!colorAt(*view.layoutOf({3}), 0).isValid());
    }

    void showsMarksInsideFolds()
    {
        const ViewFixture f;
        LogPane& pane = f.open(traceback());
        QObject::disconnect(&pane, &LogPane::markActivated, nullptr, nullptr);
        const QSignalSpy activations(&pane, &LogPane::markActivated);
        pane.setMarks({{LineRange::of({5}), Qt::green, u"first\nsecond"_s}});
        QVERIFY(f.shows(5));
        QCOMPARE(f.view().layoutOf({5})->height(), 3);
        const QPoint note = f.pointOf(5, 4) + QPoint(0, static_cast<int>(f.view().viewStyle().rowHeight));
        QTest::mouseDClick(f.view().viewport(), Qt::LeftButton, {}, note);
        QCOMPARE(activations.size(), 1);
        f.click(f.pointOf(5, 0));
        f.press(Qt::Key_Down);
        QVERIFY(f.cursor() > 5);
    }

    void opensAContextMenuOnTheLine()
    {
        const ViewFixture f;
        f.open(prose(10));
        QTest::mouseClick(f.view().viewport(), Qt::RightButton, {}, f.pointOf(4, 2));
        QContextMenuEvent event(QContextMenuEvent::Mouse, f.pointOf(4, 2), {});
        QCoreApplication::sendEvent(f.view().viewport(), &event);
        QCOMPARE(f.cursor(), 4);
        QVERIFY(f.shown<QMenu>());
        QCOMPARE(f.shown<QMenu>()->actions().first(), &f.command("edit.copy"));
    }

    void expandsJsonAndPagesThroughHugeLines()
    {
        const ViewFixture f;
        f.open(R"({"level":"info","msg":"started","port":80,"caller":"main.go:9"})"
               "\n"
               + std::string(10'000, 'x') + "\n");
        f.clickBadge(0);
        QVERIFY(f.view().layoutOf({0})->shown.text.endsWith(u"port = 80\u2028    caller = main.go:9"_s));
        f.trigger("view.readableJson");
        QVERIFY(f.view().layoutOf({0})->shown.text.startsWith(u'{'));
        f.clickBadge(1);
        QCOMPARE(f.view().layoutOf({1})->shown.bytesBefore, ShownLine::PartBytes);
    }

    void coloursTokensByThePalette()
    {
        const ViewFixture f;
        f.open("took 125 ms\n" + traceback());
        f.workspace().themes().setTheme(Theme::Light);
        QTRY_VERIFY(!f.view().viewStyle().dark);
        const QColor light = colorAt(*f.view().layoutOf({0}), 6);
        QVERIFY(light.isValid());
        QVERIFY(!colorAt(*f.view().layoutOf({0}), 0).isValid());
        f.workspace().themes().setTheme(Theme::Dark);
        QTRY_VERIFY(f.view().viewStyle().dark);
        QVERIFY(colorAt(*f.view().layoutOf({0}), 6).lightness() > light.lightness());
    }

    void followsUntilTheReaderScrollsUp()
    {
        const ViewFixture f;
        const LogPane& pane = f.open(prose(100));
        f.type("f");
        QVERIFY(f.command("view.follow").isChecked());
        append(f.path("run.log"), "one more\n");
        QTRY_VERIFY_WITH_TIMEOUT(f.onScreen(100), 30'000);

        f.wheel(600);
        QVERIFY(pane.pilot().paused());
        const LineNumber top = pane.linesOnScreen().begin;
        append(f.path("run.log"), "and another\n");
        QTRY_COMPARE_WITH_TIMEOUT(pane.rowCount(), 102, 30'000);
        QCOMPARE(pane.linesOnScreen().begin.value, top.value);

        auto* button = f.control<QToolButton>("Follow the file as it grows");
        QCOMPARE(button->text(), u"Paused"_s);
        QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(f.onScreen(101) && button->isChecked());
        writeFile(f.path("run.log"), "restarted\n");
        QTRY_COMPARE_WITH_TIMEOUT(f.view().layoutOf({0})->shown.text, u"restarted"_s, 30'000);
        QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(!pane.document().following());
    }

    void offersAScreenReaderTheRowsAroundTheCursor()
    {
        const ViewFixture f;
        f.open(prose(2000) + traceback());
        QAccessibleTextInterface* text = QAccessible::queryAccessibleInterface(&f.view())->textInterface();
        QVERIFY(text);
        const QString all = text->text(0, text->characterCount());
        QVERIFY(all.count(u'\n') <= 300);
        QVERIFY(all.contains("(folded: "_L1));
        QCOMPARE(all.mid(text->cursorPosition()), u"ValueError: bad shape (failure)\n"_s);

        const int offset = static_cast<int>(all.indexOf("fit(model)"_L1));
        QCOMPARE(text->offsetAtPoint(text->characterRect(offset).topLeft() + QPoint(1, 4)), offset);
        text->setSelection(0, offset, offset + 3);
        QCOMPARE(f.view().selectedPhrase(), u"fit"_s);
    }
};

QTEST_MAIN(TestReading)
#include "tst_reading.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/shortcutsdialog.h"
#include "app/program/preferencesdialog.h"
#include "engine/view/filterjson.h"
#include "engine/view/livefilter.h"
#include "tests/app/window/windowfixture.h"
#include "tests/app/window/windowlogs.h"
#include "tests/support/testdata.h"
#include "tests/widgets/panels/panellinks.h"
#include "widgets/panels/commandpalette.h"
#include "widgets/panels/sidepanel.h"
#include "widgets/panels/timeline.h"

#include <QClipboard>
#include <QComboBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

/// Chooses the entry that starts with \a text from what the window adds to the context menu of \a line.
bool chooseFromContextMenu(LogPane& pane, LineNumber line, const QString& text)
{
    QMenu menu;
    emit pane.contextMenuOpening(&menu, line);
    for (QAction* action : menu.actions()) {
        if (action->text().startsWith(text)) {
            action->trigger();
            return true;
        }
    }
    return false;
}

bool click(const QWidget& dialog, const QString& text)
{
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->text().remove(u'&') == text && button->isEnabled()) {
            QTest::mouseClick(button, Qt::LeftButton);
            return true;
        }
    }
    return false;
}

bool says(const QWidget& dialog, QLatin1StringView text)
{
    return std::ranges::any_of(dialog.findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->text().contains(text); });
}

} // namespace

class TestCommands : public QObject
{
    Q_OBJECT

private slots:
    void noTwoCommandsShareAKey()
    {
        const WindowFixture f;
        QMap<QKeySequence, QString> owners;
        for (const auto& [command, action] : f.workspace().commands().entries()) {
            for (const QKeySequence& key : command.shortcuts) {
                QVERIFY2(!owners.contains(key) && !f.workspace().commands().opensMenu(key),
                         qPrintable(u"%1 of %2 is taken: %3"_s.arg(key.toString(), command.id, owners.value(key))));
                owners.insert(key, command.id);
            }
            QVERIFY2(command.icon.isEmpty() || !action->icon().isNull(), qPrintable(command.icon));
        }
        QCOMPARE(owners.value(Qt::CTRL | Qt::Key_O), u"file.open"_s);
    }

    void jumpsFromThePanelAndTheTimeline()
    {
        const WindowFixture f;
        LogPane& pane = f.open(chatter(400) + Traceback);
        pane.goToLine({});
        QVERIFY(clickLink(f.workspace().sidePanel(), u"orders.py:3"_s));
        QCOMPARE(pane.cursorLine().value, 403);
        QVERIFY(pane.linesOnScreen().contains({403}));

        Timeline& timeline = f.workspace().timeline();
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, {1, 10});
        QCOMPARE(pane.cursorLine().value, 0);
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, {timeline.width() - 11, 10});
        QCOMPARE(pane.cursorLine().value, 411);

        pane.goToLine({});
        pane.setFocus();
        WindowFixture::press(Qt::Key_D);
        QCOMPARE(pane.cursorLine().value, 411);
    }

    void reachesThePanelAndCopiesFromItByKeyboard()
    {
        const WindowFixture f;
        const LogPane& pane = f.open(Traceback);
        WindowFixture::press(Qt::Key_F6);
        QVERIFY(f.workspace().sidePanel().isAncestorOf(QApplication::focusWidget()));
        WindowFixture::press(Qt::Key_A, Qt::ControlModifier);
        WindowFixture::press(Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("Your code"_L1));
        WindowFixture::press(Qt::Key_F6);
        QVERIFY(pane.isAncestorOf(QApplication::focusWidget()));
    }

    void makesALineTheCauseAndUndoesIt()
    {
        const WindowFixture f;
        LogPane& pane = f.open(chatter(3) + Traceback);
        const SidePanel& panel = f.workspace().sidePanel();
        QVERIFY(!f.command("cause.reset").isEnabled());
        QVERIFY(chooseFromContextMenu(pane, {1}, u"Make This Line the Cause"_s));
        QTRY_VERIFY(panel.text().contains("Chosen by you"_L1));
        QCOMPARE(panel.shownFinding()->line.value, 1);
        QVERIFY(clickLink(panel, u"Undo"_s));
        QTRY_VERIFY(!panel.text().contains("Chosen by you"_L1));
        f.waitForAnalysis();
        QCOMPARE(panel.shownFinding()->line.value, 14);
    }

    void filtersByAServicesErrorOrByWhatItsRecordsShare()
    {
        const WindowFixture f;
        LogPane& pane = f.openFile(sourcePath(u"tests/cases/service/pino.log.gz"_s));
        const SidePanel& panel = f.workspace().sidePanel();
        const auto shownErrors = [&pane] {
            const auto& filtered = pane.filter().lines();
            if (pane.filter().running() || !filtered)
                return std::int64_t{-1};
            LineSet errors = pane.document().snapshot()->analysis->errors;
            return (errors &= filtered->shown).count();
        };
        QVERIFY2(panel.text().contains("2 new errors"_L1) && panel.text().contains("version=2.14.0"_L1),
                 qPrintable(panel.text()));
        QVERIFY(clickLink(panel, u"Show only these"_s));
        QTRY_COMPARE_WITH_TIMEOUT(shownErrors(), 137, 60'000);
        const Filter filter = pane.filter().filter();
        QVERIFY(describe(filter.rules.at(0)).startsWith(u"Only “Cannot read"));
        QVERIFY(filterFromJson(filterToJson(filter)) == filter);

        QVERIFY(clickLink(panel, u"TypeError"_s) && clickLink(panel, u"ETIMEDOUT"_s)
                && clickLink(panel, u"Show only these"_s));
        QTRY_COMPARE_WITH_TIMEOUT(shownErrors(), 28, 60'000);
        QVERIFY(clickLink(panel, u"/api/cart"_s));
        QCOMPARE(pane.filter().filter().rules.size(), 1U);
        QTRY_VERIFY_WITH_TIMEOUT(!pane.filter().running(), 60'000);
        QCOMPARE(pane.filter().lines()->shown.count(), 2005);
    }

    void givesAHealthyLogAnOverview()
    {
        const WindowFixture f;
        const LogPane& pane = f.open(
            "2026-03-01T10:00:00+08:00 INFO started\n2026-03-01T10:01:00+08:00 WARN the cache is cold\n"
            "2026-03-01T10:02:00+08:00 WARN query 1 was slow\n2026-03-01T10:03:00+08:00 WARN query 2 was slow\n"
            "2026-03-01T11:30:00+08:00 INFO stopped\n");
        const SidePanel& panel = f.workspace().sidePanel();
        const QString text = panel.text();
        for (const auto part :
             {"5 lines"_L1, "2026-03-01 10:00:00 to 11:30:00"_L1, "1 h 30 min"_L1, "stopped"_L1, "query 1 was slow"_L1})
            QVERIFY2(text.contains(part), qPrintable(text));
        QVERIFY(text.indexOf("query 1"_L1) < text.indexOf("cache is cold"_L1) && !text.contains("query 2"_L1));
        QVERIFY(clickLink(panel, u"3 lines"_s));
        QTRY_COMPARE(pane.filter().filter().included<LevelTest>().levels, std::vector{Level::Warning});
    }

    void opensOnTheUsersFrameBelowTheMessage()
    {
        const WindowFixture f;
        std::string frames;
        for (int frame = 0; frame < 8; ++frame)
            frames += "# " + std::to_string(frame) + " In file /app/net" + std::to_string(frame)
                + ".py:7\n    x = step(x)\n        ^\n";
        const LogPane& pane
            = f.open(chatter(50)
                     + "Traceback (most recent call last):\n  File \"/app/train.py\", line 3, in <module>\n    main()\n"
                       "ValueError: bad shape\n\n- The Traceback of Net Construct Code:\n"
                     + frames + chatter(1));
        const Finding& failure = *f.workspace().sidePanel().shownFinding();
        const LineNumber innermost = failure.userFrame.value_or(Frame()).lines.begin;
        QVERIFY(innermost > failure.line + 20);
        QTRY_VERIFY(pane.linesOnScreen().contains(failure.line) && pane.linesOnScreen().contains(innermost));
    }

    void remembersWhoseCodeAPackageIs()
    {
        WindowFixture f;
        QVERIFY(chooseFromContextMenu(f.open(Traceback), {9}, u"This Is My Code: tally"_s));
        QTRY_VERIFY(f.workspace().sidePanel().text().contains("lexer.py:30"_L1));
        f.restart();
        LogPane& pane = f.open(Traceback);
        QVERIFY(f.workspace().sidePanel().text().contains("lexer.py:30"_L1));
        QVERIFY(chooseFromContextMenu(pane, {9}, u"Fold This Package"_s));
        QTRY_VERIFY(f.workspace().sidePanel().text().contains("orders.py:3"_L1));
        QVERIFY(!chooseFromContextMenu(pane, {11}, u"This Is My Code"_s));

        f.trigger("frames.forget");
        QVERIFY(click(*f.shown<QDialog>(), u"Yes"_s));
        QTRY_VERIFY(!f.command("frames.forget").isEnabled());
    }

    void runsACommandFromThePalette()
    {
        const WindowFixture f;
        const auto run = [&f](const QString& query) {
            f.activate();
            WindowFixture::press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
            auto* field = f.shown<CommandPalette>()->findChild<QLineEdit*>();
            QTest::keyClicks(field, query);
            QTest::keyClick(field, Qt::Key_Return);
        };
        run(u"failed build"_s);
        QTRY_COMPARE(f.workspace().tabs().tabText(0), u"build.log"_s);
        run(u"panel side"_s);
        QTRY_VERIFY(!f.workspace().sidePanel().isVisible());
        run(u"no such command"_s);
        QVERIFY(f.shown<CommandPalette>());
    }

    void rebindsAKeyAndShowsWhoWouldLoseIt()
    {
        WindowFixture f;
        WindowFixture::press(Qt::Key_F1);
        auto* dialog = f.shown<ShortcutsDialog>();
        QTest::keyClicks(dialog->findChild<QLineEdit*>(Qt::FindDirectChildrenOnly), u"Side Panel"_s);
        auto* key = dialog->findChild<QKeySequenceEdit*>();
        QTest::keyClick(key, Qt::Key_Down);
        QVERIFY(says(*dialog, "moving about"_L1));
        QVERIFY(!click(*dialog, u"Set"_s));
        QTest::keyClick(key, Qt::Key_F5);
        QVERIFY(says(*dialog, "Reload"_L1));
        QVERIFY(click(*dialog, u"Set"_s));

        f.restart();
        f.open(Traceback);
        QCOMPARE(f.command("file.reload").shortcuts(), {QKeySequence(Qt::CTRL | Qt::Key_R)});
        WindowFixture::press(Qt::Key_F9);
        QVERIFY(f.workspace().sidePanel().isVisible());
        WindowFixture::press(Qt::Key_F5);
        QVERIFY(!f.workspace().sidePanel().isVisible());

        f.trigger("help.shortcuts");
        QVERIFY(click(*f.shown<ShortcutsDialog>(), u"Restore Defaults"_s));
        QCOMPARE(f.command("file.reload").shortcut(), QKeySequence(Qt::Key_F5));
    }

    void keepsTheChosenTheme()
    {
        WindowFixture f;
        QCOMPARE(QApplication::palette().base(), lightPalette().base());
        WindowFixture::press(Qt::Key_Comma, Qt::ControlModifier);
        auto* dialog = f.shown<PreferencesDialog>();
        QTest::keyClick(dialog->findChild<QComboBox*>(), Qt::Key_End);
        QVERIFY(click(*dialog, u"OK"_s));
        QCOMPARE(QApplication::palette().base(), darkPalette().base());
        f.restart();
        QCOMPARE(f.window().palette().base(), darkPalette().base());
    }
};

QTEST_MAIN(TestCommands)
#include "tst_commands.moc"

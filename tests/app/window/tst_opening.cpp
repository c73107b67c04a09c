// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/settings/preferences.h"
#include "app/source/sourcepaths.h"
#include "app/window/session.h"
#include "parsers/lines/linedecoder.h"
#include "tests/app/window/windowfixture.h"
#include "tests/app/window/windowlogs.h"
#include "tests/widgets/panels/panellinks.h"
#include "widgets/panels/sidepanel.h"
#include "widgets/panels/statusline.h"
#include "widgets/panels/welcomepage.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

constexpr int Timeout = 60'000;

/// Returns the action that \a target took.
Qt::DropAction drop(QWidget& target, const QMimeData& data)
{
    const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter({5, 5}, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&target, &enter);
    QDropEvent release({5, 5}, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&target, &release);
    return enter.isAccepted() && release.isAccepted() ? release.dropAction() : Qt::IgnoreAction;
}

QAbstractButton* welcomeEntry(const WindowFixture& fixture, const QString& name)
{
    const auto buttons = fixture.workspace().welcomePage().findChildren<QAbstractButton*>();
    const auto found = std::ranges::find(buttons, name, &QWidget::accessibleName);
    return found == buttons.end() ? nullptr : *found;
}

std::string storedData(const char* name)
{
    return readFile(sourcePath(u"tests/app/window/data/"_s + QLatin1StringView(name)));
}

} // namespace

class TestOpening : public QObject
{
    Q_OBJECT

private slots:
    void namesTheFileAndMarksTheTabThatFailed()
    {
        const WindowFixture f;
        QVERIFY(f.shown<WelcomePage>());
        f.open("all is well\n", "a&b.log");
        f.open(Traceback, "crash.log");
        const LogTabs& tabs = f.workspace().tabs();
        QCOMPARE(f.window().windowTitle(), u"crash.log — Tracefold"_s);
        QCOMPARE(tabs.tabText(0), u"a&&b.log"_s);
        QCOMPARE(tabs.tabIcon(0).name(), u"log"_s);
        QCOMPARE(tabs.tabIcon(1).name(), u"error"_s);
        QVERIFY(f.workspace().statusLine().summary().startsWith("12 lines"_L1));
        QVERIFY(f.workspace().sidePanel().text().contains("no total in order"_L1));

        WindowFixture::press(Qt::Key_PageDown, Qt::ControlModifier);
        QVERIFY(f.workspace().sidePanel().text().contains("No failure found"_L1));
        QTest::mouseClick(tabs.tabBar(), Qt::MiddleButton, {}, tabs.tabBar()->tabRect(1).center());
        QCOMPARE(tabs.count(), 1);
        WindowFixture::press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(f.shown<WelcomePage>());
        QVERIFY(!f.command("file.close").isEnabled());
    }

    void doesTheWholeJobFromDropToReport()
    {
        const WindowFixture f;
        writeFile(f.path("run.log"), chatter(200) + Traceback);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(f.path("run.log"))});
        drop(f.window(), data);
        f.waitForAnalysis();
        QTRY_VERIFY(f.pane().linesOnScreen().contains({211}));

        const std::int64_t folded = f.pane().rowCount();
        QCOMPARE_LT(folded, 212);
        f.trigger("view.unfoldAll");
        QTRY_COMPARE(f.pane().rowCount(), 212);
        f.trigger("view.resetFolds");
        QTRY_COMPARE(f.pane().rowCount(), folded);

        QVERIFY(clickLink(f.workspace().sidePanel(), u"orders.py:3"_s));
        QCOMPARE(f.pane().cursorLine().value, 203);

        const auto buttons = f.workspace().sidePanel().findChildren<QAbstractButton*>();
        QTest::mouseClick(*std::ranges::find(buttons, u"Export"_s, &QAbstractButton::text), Qt::LeftButton);
        QTRY_VERIFY(f.shown<QDialog>());
        auto* save = f.shown<QDialog>()->findChild<QAbstractButton*>(u"save"_s);
        QTRY_VERIFY_WITH_TIMEOUT(save->isEnabled(), Timeout);
        save->click();
        f.chooseFile(f.path("report.html"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(f.path("report.html")), Timeout);
        QCOMPARE_NE(readFile(f.path("report.html")).find("no total in order"), std::string::npos);
    }

    void opensDroppedFilesWithoutMovingThem()
    {
        const WindowFixture f;
        writeFile(f.path("one/run.log"), "2026-03-04 02:00:00 one\n");
        writeFile(f.path("two/run.log"), "2026-03-04 02:00:00 " + std::string(Traceback));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(f.path("one/run.log")), QUrl::fromLocalFile(f.path("two/run.log"))});
        QCOMPARE(drop(f.window(), data), Qt::CopyAction);
        f.waitForAnalysis();
        QCOMPARE(f.workspace().tabs().tabText(0), u"one/run.log"_s);
        QCOMPARE(f.workspace().tabs().tabText(1), u"two/run.log"_s);

        QTRY_VERIFY(f.messages().contains(u"Are these 2 logs from one job?"_s));
        const auto buttons = f.workspace().tabs().current()->messages().findChildren<QAbstractButton*>();
        (*std::ranges::find(buttons, u"Open as One Job"_s, &QAbstractButton::text))->click();
        f.waitForAnalysis();
        QCOMPARE(f.workspace().tabs().count(), 1);
        QCOMPARE(f.pane().document().snapshot()->reader.lineCount(), 13);
    }

    void opensDroppedRanksAsOneJobAndRestoresIt()
    {
        WindowFixture f;
        writeFile(f.path("worker_0.log"), "ConnectionResetError: Connection reset by peer\n");
        writeFile(f.path("worker_1.log"), Traceback);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(f.path("worker_0.log")), QUrl::fromLocalFile(f.path("worker_1.log"))});
        drop(f.window(), data);
        f.waitForAnalysis();
        saveTabs(f.workspace());
        f.restart();
        restoreTabs(f.workspace());
        f.waitForAnalysis();
        QCOMPARE(f.workspace().tabs().tabText(0), u"worker_0.log and 1 more"_s);
        const QString panel = f.workspace().sidePanel().text();
        QVERIFY2(panel.contains("Rank 1 failed first."_L1) && panel.contains("Rank 0 only followed"_L1),
                 qPrintable(panel));
        QVERIFY(clickLink(f.workspace().sidePanel(), u"worker_1.log:12"_s));
        QCOMPARE(f.pane().cursorLine().value, 12);
    }

    void joinsTheOpenTabsAndNamesWhatIsPassedOver()
    {
        const WindowFixture f;
        f.open("one\n", "a.log");
        QVERIFY(!f.command("file.joinTabs").isEnabled());
        writeFile(f.path("job/b.log"), "two\n");
        writeFile(f.path("job/model.ckpt"), "weights");
        f.openFile(f.path("job"));
        f.trigger("file.joinTabs");
        f.waitForAnalysis();
        QCOMPARE(f.workspace().tabs().count(), 1);
        QCOMPARE(f.pane().document().snapshot()->reader.lineCount(), 2);
        QVERIFY(f.workspace().sidePanel().text().contains("Files passed over  1"_L1));
    }

    void opensTextDroppedEvenOnATextField()
    {
        const WindowFixture f;
        QLineEdit field(&f.window());
        QMimeData data;
        data.setText(QString::fromUtf8(Traceback));
        QCOMPARE(drop(field, data), Qt::CopyAction);
        f.waitForAnalysis();
        QVERIFY(field.text().isEmpty());
        QCOMPARE(f.workspace().sidePanel().shownFinding()->type, u"ValueError"_s);
    }

    void doesNotFetchADroppedAddress()
    {
        const WindowFixture f;
        QMimeData data;
        data.setUrls({QUrl(u"https://example.invalid/run.log"_s)});
        drop(f.window(), data);
        QTRY_VERIFY(f.messages().value(0).contains("not a local file"_L1));
        QCOMPARE(f.workspace().tabs().count(), 0);
    }

    void pastesTextOrAPath()
    {
        const WindowFixture f;
        QApplication::clipboard()->clear();
        WindowFixture::press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(f.messages().value(0).contains("no text or file"_L1));

        QApplication::clipboard()->setText(QString::fromUtf8(Traceback));
        WindowFixture::press(Qt::Key_V, Qt::ControlModifier);
        f.waitForAnalysis();
        QCOMPARE(f.workspace().tabs().tabText(0), u"Pasted text"_s);
        QCOMPARE(f.workspace().sidePanel().shownFinding()->line.value, 11);

        writeFile(f.path("named.log"), "text\n");
        QApplication::clipboard()->setText(f.path("named.log") + u'\n');
        WindowFixture::press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(f.workspace().tabs().tabText(1), u"named.log"_s);
    }

    void opensWhatTheDialogChooses()
    {
        const WindowFixture f;
        writeFile(f.path("chosen.log"), "text\n");
        WindowFixture::press(Qt::Key_O, Qt::ControlModifier);
        f.chooseFile(f.path("chosen.log"));
        QTRY_COMPARE(f.workspace().tabs().tabText(0), u"chosen.log"_s);
    }

    void saysWhyAFileCannotBeOpened()
    {
        const WindowFixture f;
        f.workspace().openFile(f.path("gone.log"));
        QTRY_VERIFY(f.messages().value(0).contains("gone.log"_L1));
        QCOMPARE(f.workspace().tabs().count(), 0);
        QVERIFY(!welcomeEntry(f, u"gone.log"_s));
        WindowFixture::press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(f.messages().isEmpty());
    }

    void readsAnOpenFileAgainInsteadOfTwice()
    {
        const WindowFixture f;
        f.open("starting\n");
        QCOMPARE(f.open(Traceback).document().snapshot()->reader.lineCount(), 12);
        QCOMPARE(f.workspace().tabs().count(), 1);
        writeFile(f.path("run.log"), "one\ntwo\n");
        WindowFixture::press(Qt::Key_F5);
        QTRY_COMPARE(f.pane().document().snapshot()->reader.lineCount(), 2);
    }

    void readsInTheChosenEncoding()
    {
        const WindowFixture f;
        f.open("caf\xc3\xa9\n");
        QMenu* menu = f.command("file.encoding").menu();
        emit menu->aboutToShow();
        const QList<QAction*> choices = menu->actions();
        const auto western
            = std::ranges::find_if(choices, [](const QAction* a) { return a->text().contains("1252"_L1); });
        QVERIFY(western != choices.end());
        (*western)->trigger();
        QTRY_COMPARE(f.pane().document().snapshot()->reader.line({}), std::string("cafÃ©"));
    }

    void readsDatesInTheChosenOrder()
    {
        const WindowFixture f;
        f.open("01/05/2024 10:00:00 INFO a\n");
        QTRY_COMPARE(f.pane().document().snapshot()->analysis->notices.size(), 1);
        QMenu* menu = f.command("file.dateOrder").menu();
        emit menu->aboutToShow();
        menu->actions().at(2)->trigger();
        const auto order = [&f] {
            const auto decoder = f.pane().document().snapshot()->decoder;
            return decoder ? decoder->calendar().order : DateOrder::Unknown;
        };
        QTRY_COMPARE(order(), DateOrder::DayFirst);
        QTRY_VERIFY(f.pane().document().snapshot()->complete);
        QCOMPARE(f.pane().document().snapshot()->analysis->notices, QStringList());
    }

    void stopsReadingWithoutClaimingAnOutcome()
    {
        const WindowFixture f;
        writeFile(f.path("run.log"), chatter(100));
        f.workspace().openFile(f.path("run.log"));
        f.trigger("file.stop");
        QTRY_VERIFY(f.workspace().sidePanel().text().contains("Stopped"_L1));
        QVERIFY(!f.command("file.stop").isEnabled());
        f.trigger("file.reload");
        QTRY_VERIFY(f.workspace().sidePanel().text().contains("No failure found"_L1));
    }

    void diagnosesEachSample_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("place");
        QTest::newRow("training") << u"A training run"_s << u"model.py:48"_s;
        QTest::newRow("ranks") << u"A job on four ranks"_s << u"attention.py:34"_s;
        QTest::newRow("diverged") << u"A run that diverged"_s << u"finetune.py:71"_s;
        QTest::newRow("build") << u"A failed build"_s << u"order.cpp:42"_s;
    }

    void diagnosesEachSample()
    {
        QFETCH(const QString, title);
        QFETCH(const QString, place);
        const WindowFixture f;
        QTest::mouseClick(welcomeEntry(f, title), Qt::LeftButton);
        f.waitForAnalysis();
        QVERIFY2(f.workspace().sidePanel().text().contains(u"Your code  "_s + place),
                 qPrintable(f.workspace().sidePanel().text()));
    }

    void offersRecentFilesNextTime()
    {
        WindowFixture f;
        f.open("text\n", "earlier.log");
        f.restart();
        QTest::mouseClick(welcomeEntry(f, u"earlier.log"_s), Qt::LeftButton);
        QTRY_COMPARE(f.workspace().tabs().tabText(0), u"earlier.log"_s);
    }

    void restoresTabsPositionsAndLayout()
    {
        WindowFixture f;
        f.open(chatter(300), "kept.log").goToLine({150});
        f.open(chatter(300), "rewritten.log").goToLine({150});
        f.open("text\n", "deleted.log");
        f.workspace().tabs().setCurrentIndex(0);
        f.trigger("view.sidePanel");
        saveTabs(f.workspace());
        saveLayout(f.window());
        writeFile(f.path("rewritten.log"), chatter(200) + Traceback);
        QVERIFY(QFile::remove(f.path("deleted.log")));

        f.restart();
        restoreLayout(f.window());
        restoreTabs(f.workspace());
        QCOMPARE(f.workspace().tabs().count(), 2);
        QTRY_COMPARE(f.pane().cursorLine().value, 150);
        QVERIFY(!f.workspace().sidePanel().isVisible());
        f.trigger("tabs.next");
        QTRY_COMPARE(f.pane().cursorLine().value, 211);
    }

    void readsVersion1OfTheSettings()
    {
        WindowFixture f;
        writeFile(f.path("run.log"), "text\n");
        writeFile(f.path("config/settings.json"), storedData("settings-v1.json"));
        writeFile(
            f.path("data/history.json"),
            QString::fromStdString(storedData("history-v1.json")).replace("LOG"_L1, f.path("run.log")).toStdString());
        f.restart();
        const Preferences preferences = Preferences::read(f.workspace().settings());
        QCOMPARE(preferences.editor, u"kate --line %l %f"_s);
        QVERIFY(preferences.alwaysUseEditor && !preferences.restoreTabs && !preferences.openInRunningWindow);
        QCOMPARE(QApplication::palette().base(), darkPalette().base());
        QCOMPARE(f.command("view.sidePanel").shortcut(), QKeySequence(u"Ctrl+Alt+B"_s));
        QVERIFY(f.command("file.reload").shortcuts().isEmpty());
        QCOMPARE(readPathMappings(f.workspace().settings()).value(0).to, u"/home/dev/app"_s);
        QVERIFY(welcomeEntry(f, u"run.log"_s));
        restoreLayout(f.window());
        restoreTabs(f.workspace());
        QVERIFY(!f.command("view.timeline").isChecked());
        QCOMPARE(f.workspace().tabs().count(), 1);
    }

    void neverOverwritesNewerOrDamagedSettings()
    {
        WindowFixture f;
        const std::string newer = R"({"version": 2, "recent_files": 7})";
        const std::string damaged = R"({"version": 1, "keys": )";
        writeFile(f.path("data/history.json"), newer);
        writeFile(f.path("config/settings.json"), damaged);
        f.restart();
        QCOMPARE(f.messages().filter("newer Tracefold"_L1).size(), 1);
        QCOMPARE(f.messages().filter("settings.json.damaged"_L1).size(), 1);
        f.open("text\n");
        Preferences{.theme = Theme::Light}.write(f.workspace().settings());
        QCOMPARE(readFile(f.path("data/history.json")), newer);
        QCOMPARE(readFile(f.path("config/settings.json.damaged")), damaged);
        f.restart();
        QCOMPARE(Preferences::read(f.workspace().settings()).theme, Theme::Light);
    }
};

QTEST_MAIN(TestOpening)
#include "tst_opening.moc"

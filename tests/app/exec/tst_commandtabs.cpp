// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/exec/commandbar.h"
#include "app/exec/commanddialog.h"
#include "app/window/session.h"
#include "core/commandstatus.h"
#include "engine/runs/runwatcher.h"
#include "tests/app/exec/commandfolder.h"
#include "tests/app/window/windowfixture.h"

#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

/// File > Open a Command, and the tabs that it opens.
class TestCommandTabs : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        m_fixture.emplace();
    }

    void cleanup() { m_fixture.reset(); }

    void isLiveUntilItEndsAndCanRunAgain()
    {
        m_folder->addProgram("job",
                             "echo BUILD SUCCESSFUL in 2s; until [ -e go ]; do sleep 0.05; done; exit $(cat go)");
        type(u"job"_s);
        QTRY_COMPARE_WITH_TIMEOUT(snapshot()->reader.lineCount(), 1, CommandTimeout);
        m_fixture->waitForAnalysis();
        QCOMPARE(outcome(), Outcome::NoFailureFound);
        QCOMPARE(bar(), u"Live: job"_s);
        QCOMPARE(tabs().tabText(0), u"job"_s);
        QVERIFY(m_fixture->pane().document().following());
        QVERIFY(!m_fixture->command("file.runAgain").isEnabled());

        writeFile(u"status"_s, "5");
        QVERIFY(QFile::rename(u"status"_s, u"go"_s));
        QTRY_COMPARE_WITH_TIMEOUT(outcome(), Outcome::Failed, CommandTimeout);
        QCOMPARE(bar(), u"job exited with status 5."_s);

        writeFile(u"go"_s, "0");
        m_fixture->trigger("file.runAgain");
        QTRY_COMPARE_WITH_TIMEOUT(outcome(), Outcome::Succeeded, CommandTimeout);
        QCOMPARE(snapshot()->reader.lineCount(), 1);
    }

    void endsTheCommandAndItsChildren_data()
    {
        QTest::addColumn<QByteArray>("way");
        for (const char* way : {"button", "file.stop", "file.close", "window"})
            QTest::newRow(way) << QByteArray(way);
    }

    void endsTheCommandAndItsChildren()
    {
        // timeout makes a process group of its own, and the child below it ignores the first signal.
        m_folder->addProgram("stubborn", "trap '' TERM; echo $$ >child; echo started; exec sleep 600");
        type(u"sh -c 'timeout 600 stubborn; true'"_s);
        QTRY_COMPARE_WITH_TIMEOUT(snapshot()->reader.lineCount(), 1, CommandTimeout);
        QVERIFY(m_folder->runs("child"));
        QFETCH(QByteArray, way);
        if (way == "button")
            m_fixture->shown<CommandBar>()->findChild<QPushButton*>()->click();
        else if (way == "window")
            m_fixture->restart();
        else
            m_fixture->trigger(way);
        QTRY_VERIFY_WITH_TIMEOUT(!m_folder->runs("child"), CommandTimeout);
        if (tabs().current()) {
            QTRY_VERIFY_WITH_TIMEOUT(bar().startsWith("Stopped: "_L1), CommandTimeout);
            QCOMPARE(outcome(), Outcome::NoFailureFound);
            QVERIFY(!tabs().current()->watcher().alert());
            QVERIFY(!snapshot()->unread().isEmpty());
        }
    }

    void showsARefusalAsThat()
    {
        type(u"no-such-program"_s);
        QTRY_COMPARE_WITH_TIMEOUT(bar(), u"Cannot start no-such-program: there is no such program."_s, CommandTimeout);

        m_folder->addProgram("docker", "cat crash.log; exit 1");
        type(u"docker logs api"_s);
        QTRY_VERIFY_WITH_TIMEOUT(bar().startsWith("Cannot read docker logs api"_L1), CommandTimeout);
        QTRY_COMPARE_WITH_TIMEOUT(outcome(), Outcome::NoFailureFound, CommandTimeout);
        QVERIFY(!snapshot()->unread().isEmpty());
    }

    void mergesTheNamesOfAFormAsTheyCome()
    {
        m_folder->addProgram(
            "kubectl",
            "echo \"$*\" >$2.words; for n in 1 2; do echo \"2025-03-01T10:00:$n$2Z line $n$2\"; done\n"
            "until [ -e go$2 ]; do sleep 0.05; done; echo \"2025-03-01T10:00:30Z line 30\"; sleep 600");
        CommandDialog& dialog = openDialog();
        dialog.findChild<QTabWidget*>()->setCurrentWidget(dialog.findChild<QWidget*>("kubectl"_L1));
        dialog.findChild<QLineEdit*>("pods"_L1)->setText(u"7 --all"_s);
        dialog.accept();
        QVERIFY(dialog.isVisible());
        dialog.findChild<QLineEdit*>("pods"_L1)->setText(u"7 3"_s);
        dialog.findChild<QLineEdit*>("namespace"_L1)->setText(u"-A"_s);
        dialog.accept();
        QTRY_COMPARE_WITH_TIMEOUT(snapshot()->reader.lineCount(), 4, CommandTimeout);
        QCOMPARE(m_folder->contentOf("7.words"), "logs 7 --follow --timestamps --namespace=-A\n");
        writeFile(u"go7"_s, "");
        QTRY_COMPARE_WITH_TIMEOUT(snapshot()->reader.lineCount(), 5, CommandTimeout);
        std::string order;
        snapshot()->reader.forEach(snapshot()->reader.all(), [&](const RawLine& line) {
            order += line.text.substr(line.text.rfind(' '));
            return true;
        });
        QCOMPARE(order, " 13 17 23 27 30");
    }

    void remembersCommandsWithoutSecretsAndRunsNoneByItself()
    {
        // As version 1 stores it without any command.
        QDir().mkpath(m_fixture->folders().data);
        writeFile(m_fixture->path("data/history.json"), R"({"version": 1, "recent_files": ["/var/log/kept.log"]})");
        m_fixture->restart();
        m_folder->addProgram("deploy", "echo \"$2\" >>calls");
        type(u"deploy --password plum7Jam9x"_s);
        QTRY_COMPARE_WITH_TIMEOUT(outcome(), Outcome::Succeeded, CommandTimeout);
        QVERIFY(!m_fixture->window().windowTitle().contains("plum"_L1));
        m_fixture->pane().document().reload();
        m_fixture->waitForAnalysis();
        saveTabs(m_fixture->workspace());
        const QByteArray history = QByteArray::fromStdString(readFile(m_fixture->path("data/history.json")));
        QVERIFY(history.contains("kept.log") && history.contains("deploy") && !history.contains("plum"));

        m_fixture->restart();
        restoreTabs(m_fixture->workspace());
        QCOMPARE(tabs().count(), 0);
        const CommandDialog& dialog = openDialog();
        auto* text = dialog.findChild<QPlainTextEdit*>();
        QTest::keyClick(text, Qt::Key_Down);
        QTest::keyClick(text, Qt::Key_Return);
        QVERIFY(dialog.isVisible());
        QTest::keyClicks(text, u"other"_s);
        QTest::keyClick(text, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(m_folder->contentOf("calls"), "plum7Jam9x\nother\n", CommandTimeout);
    }

    void startsNothingForAPastedLinkOrAStoredPath()
    {
        m_folder->addProgram("ssh", "touch made");
        const QString address = u"ssh://127.0.0.1/run.log"_s;
        auto* link = new QMimeData;
        link->setUrls({QUrl(address)});
        QGuiApplication::clipboard()->setMimeData(link);
        m_fixture->trigger("edit.paste");
        m_fixture->workspace().openFile(address);
        QTRY_COMPARE_WITH_TIMEOUT(m_fixture->messages().size(), 2, CommandTimeout);
        QGuiApplication::clipboard()->setText(address);
        m_fixture->trigger("edit.paste");
        m_fixture->waitForAnalysis();
        QVERIFY(!tabs().current()->command());
        QVERIFY(!QFile::exists(u"made"_s));
    }

private:
    [[nodiscard]] LogTabs& tabs() const { return m_fixture->workspace().tabs(); }
    [[nodiscard]] SnapshotPtr snapshot() const { return m_fixture->pane().document().snapshot(); }
    [[nodiscard]] Outcome outcome() const { return snapshot()->analysis->diagnosis.outcome; }
    [[nodiscard]] QString bar() const { return tabs().current()->findChild<CommandBar*>()->text(); }

    [[nodiscard]] CommandDialog& openDialog() const
    {
        m_fixture->trigger("file.openCommand");
        return *m_fixture->shown<CommandDialog>();
    }

    void type(const QString& command) const
    {
        auto* text = openDialog().findChild<QPlainTextEdit*>();
        QTest::keyClicks(text, command);
        QTest::keyClick(text, Qt::Key_Return);
    }

    std::optional<CommandFolder> m_folder;
    std::optional<WindowFixture> m_fixture;
};

QTEST_MAIN(TestCommandTabs)
#include "tst_commandtabs.moc"

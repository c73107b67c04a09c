// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/session.h"
#include "engine/compare/baseline.h"
#include "engine/runs/runtable.h"
#include "tests/app/window/windowfixture.h"
#include "tests/engine/runs/runlogs.h"
#include "widgets/panels/welcomepage.h"
#include "widgets/plots/plotcanvas.h"
#include "widgets/runs/runspage.h"

#include <QAbstractItemModelTester>
#include <QListWidget>
#include <QProcess>
#include <QTreeView>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

class TestRunsPage : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_app.emplace();
        new QAbstractItemModelTester(view().model(), &view());
        writeSweep(m_app->path("sweep"));
        m_app->workspace().openFile(m_app->path("sweep"));
        QTRY_VERIFY_WITH_TIMEOUT(isRead(), Timeout);
    }

    void cleanup() { m_app.reset(); }

    void showsAFolderOfRunsAsATable()
    {
        QCOMPARE(tabs().count(), 0);
        QVERIFY(page().isVisible() && !m_app->workspace().welcomePage().isVisible());
        QCOMPARE(column(RunTable::State), u"failed failed stopped incomplete finished finished"_s);
        view().sortByColumn(RunTable::FirstSetting, Qt::AscendingOrder);
        QCOMPARE(column(RunTable::FirstSetting), u"8 16 16 16 64 64"_s);
        m_app->trigger("runs.close");
        QVERIFY(!page().isVisible() && m_app->workspace().welcomePage().isVisible());
    }

    void opensARunsLog()
    {
        view().setCurrentIndex(view().model()->index(2, 0));
        QTest::keyClick(&view(), Qt::Key_Return);
        m_app->waitForAnalysis();
        QCOMPARE(tabs().current()->name(), u"slurm-14.out"_s);
        QVERIFY(page().isVisible());
    }

    void comparesWithTheMostSimilarGoodRun()
    {
        QVERIFY(!m_app->command("runs.compare").isEnabled());
        view().setCurrentIndex(view().model()->index(2, 0));
        m_app->trigger("runs.compare");
        QTRY_VERIFY_WITH_TIMEOUT(m_app->pane().document().baseline(), Timeout);
        QCOMPARE(m_app->pane().document().baseline()->name(), u"slurm-11.out"_s);
    }

    void drawsTheLossesOfAGroup()
    {
        page().findChild<QListWidget*>()->setCurrentRow(0);
        const PlotScene& scene = page().findChild<PlotCanvas*>()->scene();
        QCOMPARE(scene.curves.size(), 2U);
        QCOMPARE(scene.span.to, 50.0);
    }

    void switchesBetweenRunsAndOneJob()
    {
        m_app->trigger("runs.join");
        m_app->waitForAnalysis();
        QVERIFY(!page().isVisible());
        QCOMPARE(tabs().current()->path(), m_app->path("sweep"));
        m_app->trigger("runs.show");
        QTRY_VERIFY_WITH_TIMEOUT(isRead(), Timeout);
        QCOMPARE(tabs().count(), 0);
    }

    void keepsUpWithRunningJobs()
    {
        view().setCurrentIndex(view().model()->index(2, 0));
        writeLog(m_app->path("sweep/slurm-15.out"), training(16, 1000));
        writeLog(m_app->path("sweep/slurm-9.out"), training(16, 20) + OutOfMemory);
        QTRY_COMPARE_WITH_TIMEOUT(column(RunTable::State), u"failed failed failed stopped finished finished finished"_s,
                                  Timeout);
        QCOMPARE(page().table().runs[page().selectedRuns().at(0)].files.name, u"slurm-14.out"_s);
    }

    void isRestoredWithItsGoodRun()
    {
        tabs().openRuns({{m_app->path("sweep")}, {}, {m_app->path("sweep/slurm-10.out")}});
        QTRY_VERIFY_WITH_TIMEOUT(!page().source().baseline.isEmpty(), Timeout);
        saveTabs(m_app->workspace());
        m_app->restart();
        restoreTabs(m_app->workspace());
        QTRY_VERIFY_WITH_TIMEOUT(isRead(), Timeout);
        emit page().runActivated(2);
        QTRY_VERIFY_WITH_TIMEOUT(m_app->pane().document().baseline(), Timeout);
        QCOMPARE(m_app->pane().document().baseline()->name(), u"slurm-10.out"_s);
    }

    void exportsARedactedReport()
    {
        writeLog(m_app->path("sweep/slurm-16.out"),
                 "password=correct-horse-42\nRuntimeError: correct-horse-42 was refused\n");
        m_app->trigger("runs.export");
        m_app->chooseFile(m_app->path("sweep.md"));
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(m_app->path("sweep.md")), Timeout);
        const QString report = QString::fromStdString(readFile(m_app->path("sweep.md")));
        QVERIFY(report.contains("was refused"_L1) && !report.contains("correct-horse"_L1));
    }

    void opensTheRunsOfAnArchive()
    {
        m_app->trigger("runs.close");
        QCOMPARE(
            QProcess::execute(u"tar"_s, {u"-C"_s, m_app->path("sweep"), u"-cf"_s, m_app->path("sweep.tar"), u"."_s}),
            0);
        m_app->workspace().openFile(m_app->path("sweep.tar"));
        QTRY_VERIFY_WITH_TIMEOUT(isRead(), Timeout);
        emit page().runActivated(2);
        m_app->waitForAnalysis();
        QCOMPARE(tabs().current()->name(), u"slurm-12.out"_s);
        QCOMPARE(m_app->pane().document().snapshot()->reader.lineCount(), 10);
    }

private:
    static constexpr int Timeout = 60'000;

    [[nodiscard]] LogTabs& tabs() const { return m_app->workspace().tabs(); }
    [[nodiscard]] RunsPage& page() const { return m_app->workspace().runsPage(); }
    [[nodiscard]] QTreeView& view() const { return *page().findChild<QTreeView*>(); }
    [[nodiscard]] bool isRead() const { return std::ranges::count(page().table().runs, true, &RunRow::isRead) == 6; }

    [[nodiscard]] QString column(int index) const
    {
        QStringList cells;
        for (int row = 0; row < view().model()->rowCount(); ++row)
            cells.append(view().model()->index(row, index).data().toString());
        return cells.join(u' ');
    }

    std::optional<WindowFixture> m_app;
};

QTEST_MAIN(TestRunsPage)
#include "tst_runspage.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/compare/baseline.h"
#include "engine/document/analyse.h"
#include "engine/document/knowledgebase.h"
#include "engine/view/livefilter.h"
#include "tests/app/window/windowfixture.h"
#include "tests/engine/metrics/metricrig.h"
#include "widgets/panels/bottomdock.h"
#include "widgets/plots/metricspage.h"
#include "widgets/plots/patterndialog.h"
#include "widgets/plots/plotcanvas.h"
#include "widgets/plots/plotpainter.h"
#include "widgets/plots/timelinepage.h"

#include <QAbstractItemModelTester>
#include <QTableView>
#include <QToolTip>

#include <random>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

constexpr int Timeout = 60'000;
constexpr const char* Crash = "Traceback (most recent call last):\n  File \"/home/dev/app/train.py\", line 9, in run\n"
                              "    check(loss)\nFloatingPointError: the loss is not finite\n";

/// Step N is on line N.
std::string training(int steps, int firstNan = 0)
{
    return repeated(steps, [firstNan](int step) {
        const double loss = firstNan > 0 && step >= firstNan ? qQNaN() : 2 + 100.0 / (step + 99);
        return u"step %1 loss=%2\n"_s.arg(step).arg(loss);
    });
}

/// Waits until that page is shown with something on it.
template <typename Page>
PlotCanvas& canvasOf(const WindowFixture& f)
{
    const auto drawn = [&f] {
        const Page* page = f.shown<Page>();
        return page && !page->canvas().scene().title.isEmpty();
    };
    if (!QTest::qWaitFor(drawn, Timeout))
        qFatal("The plot did not appear");
    return f.shown<Page>()->canvas();
}

PlotCanvas& askForMetrics(const WindowFixture& f)
{
    f.trigger("plot.metrics");
    return canvasOf<MetricsPage>(f);
}

QPoint pointAt(const PlotCanvas& canvas, double place)
{
    return {qRound(canvas.pixelOfPlace(place)), canvas.area().center().y()};
}

QString flagsOf(const PlotCanvas& canvas)
{
    QStringList labels;
    for (const PlotScene::Flag& flag : canvas.scene().flags)
        labels += flag.label;
    return labels.join(u' ');
}

LineRange filtered(const LogPane& pane)
{
    return pane.filter().filter().included<RangeTest>().lines;
}

} // namespace

class TestPlots : public QObject
{
    Q_OBJECT

private slots:
    void staysAwayUntilThereIsSomethingToShow()
    {
        const WindowFixture f;
        f.open(std::string("starting\n") + Crash);
        QVERIFY(f.workspace().bottomDock().isHidden());
        QVERIFY(!f.command("plot.savePng").isEnabled());

        for (const std::string& text : {training(50), training(50) + Crash}) {
            f.open(text, text.ends_with(Crash) ? "crashed.log" : "healthy.log");
            QTRY_VERIFY(f.pane().document().snapshot()->metrics);
            QVERIFY(f.workspace().bottomDock().isHidden());
        }

        f.open(training(50, 45) + Crash, "train.log");
        const PlotCanvas& canvas = canvasOf<MetricsPage>(f);
        QTRY_VERIFY(flagsOf(canvas).endsWith(" NaN"_L1));

        f.trigger("view.bottomPanel");
        f.open(training(40, 35) + Crash, "other.log");
        QTRY_VERIFY(f.pane().document().snapshot()->metrics);
        QVERIFY(f.workspace().bottomDock().isHidden());
    }

    void drawsTheFailureOnlyOnItsOwnRun()
    {
        const WindowFixture f;
        const std::string posted
            = "It fails #3\n\nsam commented 2 years ago\n\nI ran it twice, and this is what I get.\n\n" + training(9);
        f.open(posted + Crash, "own.log");
        QTRY_COMPARE(flagsOf(askForMetrics(f)), u"FloatingPointError"_s);
        f.open(posted + "\nkim commented 2 years ago\n\n" + Crash, "other.log");
        QTRY_VERIFY(f.pane().document().snapshot()->metrics);
        QVERIFY(!f.pane().document().snapshot()->analysis->diagnosis.failures.empty());
        QCOMPARE(flagsOf(askForMetrics(f)), QString());
    }

    void keepsLabelsApart()
    {
        std::mt19937 random(11);
        const QRect area(40, 20, 600, 110);
        const PlotPainter painter{area, {}, {}, std::identity(), std::identity()};
        const auto between
            = [&random](int low, int high) { return std::uniform_real_distribution<>(low, high)(random); };
        for (int round = 0; round < 100; ++round) {
            PlotScene scene{.span = {40, 640}, .bands = {{{100, between(300, 640)}, u"silent for 10 min"_s}}};
            scene.flags.push_back({between(40, 640), std::nullopt, QString(round + 1, u'E')});
            for (int flag = 0; flag < 6; ++flag)
                scene.flags.push_back(
                    {between(200, 300), flag % 3 == 0 ? std::optional(between(20, 130)) : std::nullopt, u"spike"_s});
            const auto labels = painter.labelsOf(scene, QFontMetrics(QFont()));
            QVERIFY(labels.at(0).text.startsWith(u'E'));
            for (const auto& label : labels) {
                QVERIFY(QRectF(area).contains(label.box));
                QCOMPARE(std::ranges::count_if(labels,
                                               [&label](const auto& other) { return other.box.intersects(label.box); }),
                         1);
            }
        }
    }

    void leadsToLinesByMouse()
    {
        const WindowFixture f;
        LogPane& pane = f.open(training(50) + Crash);
        PlotCanvas& canvas = askForMetrics(f);
        // The panel has only just opened, so the plot may yet move under the pointer.
        const auto hoverSays = [&canvas](QLatin1StringView text) {
            QMouseEvent move(QEvent::MouseMove, pointAt(canvas, 1), canvas.mapToGlobal(pointAt(canvas, 1)), {}, {}, {});
            QApplication::sendEvent(&canvas, &move);
            return QToolTip::text().contains(text);
        };
        QTRY_VERIFY(hoverSays("loss: 3"_L1));
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, pointAt(canvas, 12));
        QCOMPARE(oneBased(pane.cursorLine()), 12);
        QVERIFY(canvas.overlay().view->contains(12));

        QTest::mousePress(&canvas, Qt::LeftButton, {}, pointAt(canvas, 30.5));
        QTest::mouseMove(&canvas, pointAt(canvas, 20.5));
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, pointAt(canvas, 20.5));
        QCOMPARE(filtered(pane), (LineRange{{20}, {30}}));
        QCOMPARE(canvas.overlay().selection, (AxisSpan{21, 30}));
    }

    void leadsToLinesByKeyboard()
    {
        const WindowFixture f;
        const LogPane& pane = f.open(training(50));
        askForMetrics(f);
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            WindowFixture::press(key);
        QCOMPARE(oneBased(pane.cursorLine()), 3);
        WindowFixture::press(Qt::Key_Right, Qt::ShiftModifier);
        WindowFixture::press(Qt::Key_Return);
        QCOMPARE(filtered(pane), (LineRange{{2}, {4}}));
        WindowFixture::press(Qt::Key_Escape);
        QVERIFY(filtered(pane).empty());

        f.trigger("plot.table");
        auto* table = f.shown<QTableView>();
        const QAbstractItemModelTester tester(table->model());
        QTRY_COMPARE(table->model()->rowCount(), 50);
        QCOMPARE(table->model()->index(0, 2).data(), u"3"_s);
        table->setCurrentIndex(table->model()->index(40, 0));
        WindowFixture::press(Qt::Key_Return);
        QCOMPARE(oneBased(pane.cursorLine()), 41);
    }

    void showsEveryPointWhenZoomedIn()
    {
        const WindowFixture f;
        f.open(training(20'000));
        const PlotCanvas& canvas = askForMetrics(f);
        for (int zooms = 0; zooms < 8; ++zooms)
            WindowFixture::press(Qt::Key_Plus);
        const auto stride = [&canvas] {
            const QList<double>& x = canvas.scene().curves.back().x;
            return x.size() > 3 ? x[x.size() - 2] - x[x.size() - 3] : 0;
        };
        QTRY_COMPARE_WITH_TIMEOUT(stride(), 1, Timeout);
        QCOMPARE(canvas.scene().curves.size(), 1U);
    }

    void growsWhileFollowing()
    {
        const WindowFixture f;
        f.open(training(10)).document().setFollowing(true);
        const PlotCanvas& canvas = askForMetrics(f);
        QFile file(f.path("run.log"));
        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
        file.write("step 11 loss=inf\n");
        QTRY_VERIFY_WITH_TIMEOUT(flagsOf(canvas).endsWith("Inf"_L1), Timeout);
    }

    void showsTheGoodRunBeside()
    {
        const WindowFixture f;
        writeFile(f.path("good.log"), training(60));
        const auto baseline = loadBaseline(f.path("good.log"), *f.workspace().knowledge());
        f.open(training(50, 45) + Crash).document().setBaseline(*baseline);
        const PlotCanvas& canvas = canvasOf<MetricsPage>(f);
        QTRY_COMPARE_WITH_TIMEOUT(canvas.scene().legend.size(), 2U, Timeout);
        QCOMPARE(canvas.scene().curves.front().x.back(), 60);
        QCOMPARE(canvas.scene().curves.back().x.back(), 44);
    }

    void showsLanesAndStalls()
    {
        const WindowFixture f;
        const auto line = [](int at) {
            return u"[rank%1]: %2 INFO working\n"_s.arg(at % 4).arg(
                QTime(9, 0).addSecs(at > 90 ? at + 600 : at).toString());
        };
        const LogPane& pane = f.open(repeated(100, line) + Crash);
        PlotCanvas& canvas = canvasOf<TimelinePage>(f);
        QCOMPARE(canvas.scene().strips.size(), 4U);
        QCOMPARE(flagsOf(canvas), u"FloatingPointError"_s);
        QCOMPARE(canvas.scene().bands.at(0).label, u"silent for 10 min 1 s"_s);
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, pointAt(canvas, canvas.scene().bands.front().span.middle()));
        QCOMPARE(oneBased(pane.cursorLine()), 90);
    }

    void savesButNeverOverTheLog()
    {
        const WindowFixture f;
        f.open(training(3));
        const PlotCanvas& canvas = askForMetrics(f);
        f.trigger("plot.savePng");
        f.chooseFile(f.path("loss.png"));
        QTRY_COMPARE(QImage(f.path("loss.png")).size(), 2 * canvas.size());
        f.trigger("plot.saveCsv");
        f.chooseFile(f.path("loss.csv"));
        QTRY_VERIFY(QFile::exists(f.path("loss.csv")));
        QVERIFY(readFile(f.path("loss.csv")).starts_with("line,stream,time,step,loss\r\n1,,,1,3\r\n"));
        QVERIFY(!f.shown<MetricsPage>()->csvSaver()(f.path("run.log"), {}));
        QVERIFY(!f.shown<MetricsPage>()->pngSaver()(f.path("run.log"), {}));
        QCOMPARE(readFile(f.path("run.log")), training(3));
    }

    void plotsAPatternOfTheUsers()
    {
        const WindowFixture f;
        f.open("the queue holds 7 jobs\nthe queue holds 9 jobs\n");
        f.trigger("plot.patterns");
        const QList<QLineEdit*> edits = f.shown<PatternDialog>()->findChildren<QLineEdit*>();
        QTest::keyClicks(edits.at(0), u"<b>queue"_s);
        QTest::keyClicks(edits.at(1), uR"(holds (\d+))"_s);
        QTest::keyClick(edits.at(1), Qt::Key_Return);
        const PlotCanvas& canvas = canvasOf<MetricsPage>(f);
        QCOMPARE(canvas.scene().title, u"<b>queue, point by point"_s);
        QCOMPARE(canvas.scene().curves.at(0).y, QList<double>({7, 9}));
    }
};

QTEST_MAIN(TestPlots)
#include "tst_plots.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/livefilter.h"
#include "tests/app/view/viewfixture.h"
#include "widgets/fields/fieldspage.h"
#include "widgets/logview/columnsdialog.h"
#include "widgets/logview/sourcelabel.h"
#include "widgets/logview/viewpilot.h"
#include "widgets/panels/timeline.h"
#include "widgets/plots/plotcanvas.h"
#include "widgets/plots/timelinepage.h"

#include <QContextMenuEvent>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

#include <numeric>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

constexpr int Patience = 60'000;

QString casePath(const char* name)
{
    return sourcePath(u"tests/cases/service/"_s + QLatin1StringView(name));
}

/// Requests from \a from up to \a to, of which every tenth fails.
std::string requests(int from, int to)
{
    std::string text;
    for (int at = from; at < to; ++at) {
        text += "level=info msg=served host=web status=" + std::string(at % 10 == 9 ? "404" : "200") + " path=/"
            + static_cast<char>('a' + at % 2) + " req_id=r" + std::to_string(at) + " took=" + std::to_string(at + 1)
            + "ms\n";
    }
    return text;
}

class FieldsFixture : public ViewFixture
{
public:
    [[nodiscard]] FieldsPage& page() const { return *window().findChild<FieldsPage*>(); }
    [[nodiscard]] ValueModel& model() const { return *page().findChild<ValueModel*>(); }

    void clickFieldsButton() const
    {
        QTest::mouseClick(control<QToolButton>("Count the values of each field"), Qt::LeftButton);
        QVERIFY(QTest::qWaitFor([this] { return model().rowCount() > 0; }, Patience));
    }

    /// It must be on screen without scrolling.
    void clickField(const QString& name) const
    {
        const auto* list = page().findChild<QTreeWidget*>();
        const QRect place = list->visualItemRect(list->findItems(name, Qt::MatchExactly).value(0));
        QVERIFY(list->viewport()->rect().contains(place.center()));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, place.center());
        QVERIFY(QTest::qWaitFor([&] { return model().table().field == name; }, Patience));
    }

    void clickCell(const QString& value, ValueModel::Column column, Qt::KeyboardModifiers modifiers = {}) const
    {
        const QModelIndex index
            = model().match(model().index(0, 0), Qt::DisplayRole, value, 1, Qt::MatchExactly).value(0);
        for (const QTreeView* table : page().findChildren<QTreeView*>()) {
            if (table->model() == &model())
                QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers,
                                  table->visualRect(index.siblingAtColumn(column)).center());
        }
    }

    /// "All records 100; 200 90; 404 10"
    [[nodiscard]] QString table(const std::vector<ValueModel::Column>& columns = {ValueModel::Records}) const
    {
        QStringList rows;
        for (int row = 0; row < model().rowCount(); ++row) {
            QString text = model().index(row, ValueModel::Value).data().toString();
            for (const ValueModel::Column column : columns)
                text += u' ' + model().index(row, column).data().toString().remove(u',');
            rows += text.trimmed();
        }
        return rows.join(u"; ");
    }

    [[nodiscard]] QString text(std::int64_t line) const { return view().layoutOf({line})->shown.text; }

    void clickValue(std::int64_t line, const QString& value, Qt::KeyboardModifiers modifiers = {}) const
    {
        pane().goToLine({line});
        const QPoint point = pointOf(line, static_cast<int>(text(line).indexOf(u'=' + value)) + 1) + QPoint(2, 0);
        QVERIFY(view().viewport()->rect().contains(point));
        click(point, modifiers);
    }

    /// -1 while the filter is off or at work.
    [[nodiscard]] std::int64_t passing() const
    {
        const LiveFilter& filter = pane().filter();
        return filter.lines() && !filter.running() ? filter.lines()->shown.count() : -1;
    }
};

} // namespace

class TestFields : public QObject
{
    Q_OBJECT

private slots:
    void answersAboutAnAccessLogInTwoClicks()
    {
        const FieldsFixture f;
        f.openFile(casePath("access.log.gz"));
        f.clickFieldsButton();
        QCOMPARE(f.table({ValueModel::Records, ValueModel::Errors}),
                 u"All records 12000 212; 200 11788; 500 184 184; 504 28 28"_s);
        QVERIFY(f.table({ValueModel::P50, ValueModel::P95, ValueModel::P99, ValueModel::Max})
                    .startsWith("All records 0.033 0.108 0.178 10;"_L1));

        f.clickField(u"path"_s);
        QCOMPARE(f.table({ValueModel::Records, ValueModel::P95, ValueModel::FirstError}),
                 u"All records 12000 0.108 507; /healthz 3755 0.107; /api/items 2226 0.104; "
                 u"/api/checkout 2070 0.115 10591; /api/cart 2005 0.113 10627; /api/login 1944 0.107 507"_s);
        f.clickCell(u"/api/cart"_s, ValueModel::FirstError);
        QCOMPARE(f.cursor(), 10626);
    }

    void answersAboutPinoInTwoClicks()
    {
        const FieldsFixture f;
        f.openFile(casePath("pino.log.gz"));
        f.clickFieldsButton();
        QVERIFY(f.table({ValueModel::P50, ValueModel::P95, ValueModel::P99, ValueModel::Max})
                    .startsWith("All records 33 108 178 10000;"_L1));
        f.clickField(u"req.url"_s);
        QVERIFY(
            f.table({ValueModel::Records, ValueModel::P95})
                .endsWith(
                    "/healthz 3755 107; /api/items 2226 104; /api/checkout 2070 115; /api/cart 2005 113; /api/login 1944 107"_L1));
        f.clickField(u"level"_s);
        QCOMPARE(f.table(), u"All records 20610; info 12001; debug 8245; error 297; warning 67"_s);
    }

    void followsARequestThroughAJobsFilesInOneClick()
    {
        const FieldsFixture f;
        f.workspace().tabs().openJoined({casePath("access.log.gz"), casePath("pino.log.gz"), casePath("zap.log.gz")});
        f.waitForAnalysis();
        const SourceInfo source = f.pane().document().snapshot()->source;
        const Filter before{{{RecordTest{u"status=500"_s}}}};
        f.pane().filter().setFilter(before);
        QTRY_COMPARE_WITH_TIMEOUT(f.passing(), 184 + 184, Patience);

        f.trigger("view.sidePanel");
        QTRY_VERIFY(f.view().width() > 1200);
        const std::int64_t line = lineOfLocation(source, u"access.log.gz:10591"_s)->value;
        f.clickValue(line, u"14c23780709ad1c0"_s);
        QTRY_COMPARE_WITH_TIMEOUT(f.passing(), 7, Patience);
        for (const char* place : {"access.log.gz:10591", "pino.log.gz:18054", "pino.log.gz:18055", "pino.log.gz:18056",
                                  "zap.log.gz:18054", "zap.log.gz:18055", "zap.log.gz:18056"})
            QVERIFY2(f.shows(lineOfLocation(source, QString::fromLatin1(place))->value), place);
        f.clickValue(line, u"14c23780709ad1c0"_s);
        QCOMPARE(f.pane().filter().filter(), before);
    }

    void followsAShortIdOnlyWhereItIsTheWholeValue()
    {
        const FieldsFixture f;
        f.open(requests(0, 30) + "level=info msg=stored requestId=r1\n");
        f.clickValue(1, u"r1"_s);
        QTRY_COMPARE_WITH_TIMEOUT(f.passing(), 2, Patience);
        QVERIFY(f.shows(30));
    }

    void showsReadableRowsForASearchOfTheRawText()
    {
        const FieldsFixture f;
        f.openFile(casePath("pino.log.gz"));
        f.trigger("search.find");
        ViewFixture::type("\"statusCode\":50");
        QTRY_COMPARE_WITH_TIMEOUT(f.view().selectedPhrase(), u"statusCode=500"_s, Patience);
        QTest::mouseClick(f.control<QToolButton>("Show only the matching lines"), Qt::LeftButton, {}, {8, 8});
        QTRY_COMPARE_WITH_TIMEOUT(f.passing(), 212, Patience);
        QCOMPARE(f.pane().rowCount(), 212);
        QCOMPARE(f.view().textArea().scrolled, 0);
        for (Row row; row.value < 212; ++row) {
            const auto layout = f.view().layoutOf(f.view().model().rows().lineAt(row));
            QVERIFY(layout->shown.expanded || layout->shown.text.contains("request completed  statusCode=50"_L1));
            QVERIFY(!layout->matches.empty() && layout->xOf(layout->matches.front().end) < f.view().textArea().room());
        }
    }

    void filtersByAValueAndHidesOne()
    {
        const FieldsFixture f;
        f.open(requests(0, 100));
        f.clickFieldsButton();
        f.clickValue(1, u"/b"_s);
        QTRY_COMPARE_WITH_TIMEOUT(f.table(), u"All records 50; 200 40; 404 10"_s, Patience);
        f.clickCell(u"404"_s, ValueModel::Value, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(f.table(), u"All records 40; 200 40"_s, Patience);
        f.clickValue(1, u"/b"_s);
        QTRY_COMPARE_WITH_TIMEOUT(f.passing(), 90, Patience);

        f.view().setFocus();
        f.view().moveCursor({{0}, static_cast<int>(f.text(0).indexOf("/a"_L1))});
        WindowFixture::press(Qt::Key_Exclam);
        QTRY_COMPARE_WITH_TIMEOUT(f.passing(), 40, Patience);
    }

    void countsAGrowingLogOnlyWhileShown()
    {
        const FieldsFixture f;
        f.open(requests(0, 10));
        f.pane().pilot().setFollowing(true);
        f.clickFieldsButton();
        append(f.path("run.log"), requests(10, 20));
        QTRY_COMPARE_WITH_TIMEOUT(f.table({ValueModel::Records, ValueModel::Max}),
                                  u"All records 20 20; 200 18 19; 404 2 20"_s, Patience);

        QTest::mouseClick(f.control<QToolButton>("Count the values of each field"), Qt::LeftButton);
        QVERIFY(!f.page().isVisible());
        for (const int lines : {30, 40}) {
            append(f.path("run.log"), requests(lines - 10, lines));
            QTRY_COMPARE_WITH_TIMEOUT(f.pane().document().snapshot()->reader.lineCount(), lines, Patience);
        }
        QCOMPARE(f.model().table().all.records, 20);
        f.clickFieldsButton();
        QTRY_COMPARE_WITH_TIMEOUT(f.model().table().all.records, 40, Patience);
    }

    void remembersColumnsForTheFormat()
    {
        FieldsFixture f;
        f.open(requests(0, 30));
        QCOMPARE(f.text(0), u"INFO  served  status=200 path=/a took=1ms  req_id=r0"_s);
        f.trigger("view.columns");
        auto& dialog = f.dialog<ColumnsDialog>();
        const auto* list = dialog.findChild<QListWidget*>();
        list->findItems(u"host"_s, Qt::MatchExactly).first()->setCheckState(Qt::Checked);
        list->findItems(u"took"_s, Qt::MatchExactly).first()->setCheckState(Qt::Unchecked);
        dialog.accept();

        f.restart();
        f.open(requests(0, 40), "other.log");
        QCOMPARE(f.text(0), u"INFO  served  host=web status=200 path=/a req_id=r0"_s);
        f.open("{\"level\":\"info\",\"msg\":\"served\",\"took\":3}\n", "json.log");
        QCOMPARE(f.text(0), u"INFO  served  took=3"_s);
    }

    void actsOnAValueFromItsMenu()
    {
        const FieldsFixture f;
        f.open(requests(0, 30));
        const auto choose = [&f](const QString& text) {
            const auto column = static_cast<int>(f.text(0).indexOf("/a"_L1));
            f.view().moveCursor({{0}, column});
            QContextMenuEvent event(QContextMenuEvent::Mouse, f.pointOf(0, column), {});
            QCoreApplication::sendEvent(f.view().viewport(), &event);
            auto* menu = f.shown<QMenu>();
            const QList<QAction*> actions = menu->actions();
            const auto action = std::ranges::find(actions, text, &QAction::text);
            QVERIFY(action != actions.end());
            (*action)->trigger();
            menu->close();
        };
        choose(u"Copy Value"_s);
        QTRY_COMPARE_WITH_TIMEOUT(QGuiApplication::clipboard()->text(), u"/a"_s, Patience);
        choose(u"Remove Column path"_s);
        QCOMPARE(f.text(0), u"INFO  served  status=200 took=1ms  req_id=r0"_s);
    }

    void marksOnlyASurgeInTheScrollBarOfANoisyLog()
    {
        const FieldsFixture f;
        std::string log;
        for (int at = 0; at < 4000; ++at)
            log += at % 10 == 0 || at >= 3600 ? "level=error msg=lost\n" : "level=info msg=served\n";
        f.open(log);
        f.trigger("view.unfoldAll");
        const QImage bar = f.view().verticalScrollBar()->grab().toImage();
        int solid = 0;
        for (int y = 0; y < bar.height(); ++y)
            solid += bar.pixel(bar.width() / 4, y) == f.view().viewStyle().error.rgb() ? 1 : 0;
        QCOMPARE_GT(solid, bar.height() / 20);
        QCOMPARE_LT(solid, bar.height() / 5);
    }

    void shortensTimesUnlessTheUserSaysNot()
    {
        const FieldsFixture f;
        std::string log;
        for (int second = 10; second < 40; ++second)
            log += "2026-03-02T08:00:" + std::to_string(second) + ".1234567Z step\n";
        f.open(log);
        QCOMPARE(f.text(1), u"08:00:11 step"_s);
        QVERIFY(f.command("view.compact").isChecked());
        f.trigger("view.relativeTimes");
        QCOMPARE(f.text(1), u"+0:00:01 step"_s);
        f.trigger("view.compact");
        QCOMPARE(f.text(1), u"2026-03-02T08:00:11.1234567Z step"_s);
        QVERIFY(!f.command("view.compact").isChecked() && !f.command("view.relativeTimes").isChecked());
    }

    void timelinesFollowTheFilter()
    {
        const FieldsFixture f;
        f.openFile(casePath("access.log.gz"));
        const Timeline& strip = f.workspace().timeline();
        QCOMPARE(strip.accessibleDescription(), u"Error lines: 212. Warning lines: 0."_s);
        QTRY_VERIFY_WITH_TIMEOUT(!strip.labels().empty(), Patience);
        QCOMPARE(strip.labels().front().second, u"09:00"_s);

        f.trigger("plot.timeline");
        f.pane().filter().add({RecordTest{u"path=/api/cart"_s}});
        QTRY_COMPARE_WITH_TIMEOUT(strip.accessibleDescription(), u"Error lines: 28. Warning lines: 0."_s, Patience);
        const PlotScene& scene = f.window().findChild<TimelinePage*>()->canvas().scene();
        const auto plotted = [&scene] {
            double lines = 0;
            for (const PlotScene::Bars& bars : scene.bars)
                lines += std::reduce(bars.y.begin(), bars.y.end());
            return lines;
        };
        QTRY_COMPARE_WITH_TIMEOUT(plotted(), 2005, Patience);
        QCOMPARE(scene.title, u"Lines in each 5 min, filtered"_s);
    }
};

QTEST_MAIN(TestFields)
#include "tst_fields.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/livefilter.h"
#include "tests/app/window/windowfixture.h"
#include "widgets/patterns/patternstable.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>

using namespace Qt::StringLiterals;
using namespace tracefold;
using namespace tracefold::test;

namespace {

constexpr int Timeout = 60'000;

QString namesLog()
{
    return sourcePath(u"tests/cases/service/names.log"_s);
}

QString countsOf(const PatternsTable& table)
{
    QStringList counts;
    for (int row = 0; row < table.model()->rowCount(); ++row)
        counts += table.model()->index(row, PatternsModel::Count).data().toString().remove(u',');
    return counts.join(u' ');
}

void click(const PatternsTable& table, int row, int column)
{
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, column)).center());
}

std::int64_t linesShown(const LogPane& pane)
{
    return pane.filter().lines() && !pane.filter().running() ? pane.filter().lines()->shown.count() : -1;
}

} // namespace

class TestPatternsPage : public QObject
{
    Q_OBJECT

private slots:
    void aClickShowsOrHidesAPattern()
    {
        const WindowFixture f;
        const LogPane& pane = f.openFile(namesLog());
        WindowFixture::press(Qt::Key_A, Qt::AltModifier);
        QVERIFY(f.shown<PatternsTable>());
        const PatternsTable& table = *f.shown<PatternsTable>();
        const QAbstractItemModelTester tester(table.model());
        QTRY_COMPARE_WITH_TIMEOUT(countsOf(table), u"3001 750 299"_s, Timeout);

        click(table, 1, PatternsModel::Text);
        QTRY_COMPARE_WITH_TIMEOUT(countsOf(table), u"750"_s, Timeout);
        QCOMPARE(linesShown(pane), 750);
        WindowFixture::press(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(countsOf(table), u"3001 750 299"_s, Timeout);

        click(table, 2, PatternsModel::FirstLine);
        QCOMPARE(oneBased(pane.cursorLine()), 1754);
        click(table, 0, PatternsModel::Hide);
        QTRY_COMPARE_WITH_TIMEOUT(countsOf(table), u"750 299"_s, Timeout);
        QCOMPARE(describe(pane.filter().filter().rules.at(0)), u"Without “request served in <*> ms”"_s);

        const QHeaderView& header = *table.header();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(PatternsModel::FirstLine) + 20, 5});
        QCOMPARE(countsOf(table), u"299 750"_s);
    }

    void followsTheLogOnlyWhileItIsShown()
    {
        const WindowFixture f;
        LogPane& pane = f.open("tick 1\ntick 2\n");
        const PatternsTable& table = *f.window().findChild<PatternsTable*>();
        QCOMPARE(countsOf(table), QString());
        f.trigger("view.patterns");
        QTRY_COMPARE_WITH_TIMEOUT(countsOf(table), u"2"_s, Timeout);

        pane.document().setFollowing(true);
        QFile log(f.path("run.log"));
        QVERIFY(log.open(QIODevice::Append | QIODevice::Unbuffered));
        log.write("tick 3\nsaved\n");
        QTRY_COMPARE_WITH_TIMEOUT(countsOf(table), u"3 1"_s, Timeout);

        click(table, 0, PatternsModel::Text);
        QTRY_COMPARE_WITH_TIMEOUT(countsOf(table), u"3"_s, Timeout);
        log.write("saved\ntick 4\n");
        QTRY_COMPARE_WITH_TIMEOUT(countsOf(table), u"4"_s, Timeout);

        f.open("another log\n", "other.log");
        QTRY_COMPARE_WITH_TIMEOUT(countsOf(table), u"1"_s, Timeout);
    }

    void hidesLinesLikeTheCurrentOne()
    {
        const WindowFixture f;
        LogPane& pane = f.openFile(namesLog());
        pane.goToLine({4045});
        f.trigger("filter.hideLike");
        QTRY_COMPARE_WITH_TIMEOUT(linesShown(pane), 3300, Timeout);
        QCOMPARE(describe(pane.filter().filter().rules.at(0)), u"Without “lookup of tenant <*> returned nothing”"_s);
    }
};

QTEST_MAIN(TestPatternsPage)
#include "tst_patternspage.moc"

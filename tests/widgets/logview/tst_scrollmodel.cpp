// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/scrollmodel.h"

#include <QTest>

#include <random>

using namespace tracefold;

namespace {

RowMap firstLines(std::int64_t count)
{
    LineSet lines;
    lines.insert(LineRange{{}, {count}});
    return RowMap(lines);
}

} // namespace

class TestScrollModel : public QObject
{
    Q_OBJECT

private slots:
    void scrollsAsAListOfStripsWould()
    {
        std::mt19937 random(5);
        const auto heightOf
            = [](LineNumber line) { return line.value % 17 == 0 ? 25 : 1 + static_cast<int>(line.value % 3); };
        LineSet lines;
        std::vector<Strip> strips;
        for (LineNumber line; line.value <= 170; line = line + 1 + (line.value % 7 == 0 ? 1 : 0)) {
            lines.insert(line);
            for (int subRow = 0; subRow < heightOf(line); ++subRow)
                strips.push_back({line, subRow});
        }
        const RowMap rows(lines);
        ScrollModel scroll(rows, heightOf);
        scroll.setPageSize(10);

        const std::int64_t lastTop = std::ssize(strips) - 10;
        std::int64_t top = 0;
        for (int step = 0; step < 2000; ++step) {
            const std::int64_t by = static_cast<std::int64_t>(random() % 161) - 80;
            scroll.setTop(scroll.moved(scroll.top(), by));
            top = std::clamp<std::int64_t>(top + by, 0, lastTop);
            QVERIFY(scroll.top() == strips[top]);
            QCOMPARE(scroll.atEnd(), top == lastTop);
            QCOMPARE(scroll.barValue() == scroll.barMaximum(), top == lastTop);
            QCOMPARE(scroll.screenRowOf(strips[top + 9]), 9);
        }
    }

    void reachesTheEndOfOneTallLineByItsBar()
    {
        const RowMap rows = firstLines(1);
        ScrollModel scroll(rows, [](LineNumber) { return 50; });
        scroll.setPageSize(10);
        scroll.setBarValue(scroll.barMaximum());
        QCOMPARE(scroll.screenRowOf({{0}, 49}), 9);
        scroll.setBarValue(0);
        QCOMPARE(scroll.top().subRow, 0);
    }

    void staysPutWhenEverythingFits()
    {
        for (const std::int64_t count : {0, 3}) {
            const RowMap rows = firstLines(count);
            ScrollModel scroll(rows, [](LineNumber) { return 1; });
            scroll.setPageSize(10);
            scroll.setTop(scroll.moved(scroll.top(), 2));
            QVERIFY(scroll.top() == Strip{});
            QCOMPARE(scroll.barMaximum(), 0);
            QCOMPARE(std::ssize(scroll.page()), count);
        }
    }

    void scrollsFiveBillionRows()
    {
        constexpr std::int64_t Count = 5'000'000'000;
        const RowMap rows = firstLines(Count);
        std::int64_t measured = 0;
        ScrollModel scroll(rows, [&measured](LineNumber) {
            ++measured;
            return 1;
        });
        scroll.setPageSize(40);

        scroll.setBarValue(scroll.barMaximum());
        QCOMPARE(scroll.top().line.value, Count - 40);
        scroll.setTop(scroll.moved(scroll.top(), -1));
        QCOMPARE(scroll.top().line.value, Count - 41);
        QVERIFY(scroll.barValue() < scroll.barMaximum());

        const int middle = scroll.barMaximum() / 2;
        scroll.setBarValue(middle);
        QCOMPARE(scroll.barValue(), middle);
        QVERIFY(std::abs(scroll.top().line.value - Count / 2) < 40);

        scroll.bringIntoView({{4'294'967'299}, 0});
        QCOMPARE(scroll.page()[39].line.value, 4'294'967'299);
        QVERIFY(measured < 5000);
    }
};

QTEST_GUILESS_MAIN(TestScrollModel)
#include "tst_scrollmodel.moc"

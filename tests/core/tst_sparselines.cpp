// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/sparselines.h"

#include <QTest>

#include <algorithm>
#include <random>

using namespace tracefold;

class TestSparseLines : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithAList()
    {
        std::mt19937_64 random(1);
        for (const std::int64_t widestStep : {3, 200, 40'000}) {
            SparseLines even;
            SparseLines odd;
            std::vector<LineNumber> all;
            LineNumber line{1};
            for (int index = 0; index < 700; ++index) {
                line = line + 2 + static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(widestStep));
                // The second comes out of order.
                for (const LineNumber each : {line, line - 1}) {
                    (index % 2 == 0 ? even : odd).add(each);
                    all.push_back(each);
                }
            }
            even.add(odd);
            std::ranges::sort(all);
            QCOMPARE(even.count(), std::ssize(all));
            QCOMPARE(even.sample(2000), all);
            QCOMPARE(std::ssize(even.sample(100)), 100);
            QCOMPARE(even.countIn({all[300], all[1100]}), 800);
            QCOMPARE(even.toSet().countIn({all[5], all.back()}), std::ssize(all) - 6);
            QCOMPARE(odd.count(), 700);
        }
    }
};

QTEST_GUILESS_MAIN(TestSparseLines)
#include "tst_sparselines.moc"

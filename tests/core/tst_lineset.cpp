// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/lineset.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>

using namespace tracefold;

namespace {

constexpr int Lines = 5 * LineSet::ChunkLines;

/// A LineSet beside the obvious way to hold the same lines.
struct Twin
{
    LineSet set;
    std::vector<char> plain = std::vector<char>(Lines);

    void changeAtRandom(QRandomGenerator& random)
    {
        const int begin = random.bounded(Lines);
        const int end = std::min(Lines, begin + random.bounded(random.bounded(4) == 0 ? 9000 : 90));
        const bool member = random.bounded(2) == 0;
        if (member)
            set.insert({{begin}, {end}});
        else
            set.erase({{begin}, {end}});
        std::fill(plain.begin() + begin, plain.begin() + end, member);
    }

    void verify(QRandomGenerator& random) const
    {
        std::vector<std::int64_t> members;
        for (int line = 0; line < Lines; ++line) {
            QCOMPARE(set.contains({line}), plain[line] != 0);
            if (plain[line])
                members.push_back(line);
        }
        QCOMPARE(set.count(), std::ssize(members));
        for (int round = 0; round < 50; ++round) {
            const int line = random.bounded(Lines + 10);
            const int skip = random.bounded(round % 2 == 0 ? 3 : 6000);
            const auto rank = std::ranges::lower_bound(members, line) - members.begin();
            QCOMPARE(set.countIn({{}, {line}}), rank);
            QCOMPARE(set.countIn({{line}, {Lines}}), set.count() - rank);
            QCOMPARE(set.lastBefore({line}).value_or(LineNumber{-1}).value, rank > 0 ? members[rank - 1] : -1);
            QCOMPARE(set.select({line}, skip).value_or(LineNumber{-1}).value,
                     rank + skip < set.count() ? members[rank + skip] : -1);
        }
    }
};

} // namespace

class TestLineSet : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithAPlainArray()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 18; ++round) {
            Twin a;
            Twin b;
            for (int step = 0; step < 12; ++step) {
                a.changeAtRandom(random);
                b.changeAtRandom(random);
            }
            const Twin before = a;
            a.changeAtRandom(random);
            LineSet shared = a.set;
            shared &= b.set;
            for (int begin = 0; begin < Lines; begin += 701) {
                const LineRange range{{begin}, {begin + random.bounded(round % 2 == 0 ? 70 : 9000)}};
                QCOMPARE(a.set.countIn(range, b.set), shared.countIn(range));
            }
            const int operation = round % 3;
            operation == 0 ? a.set |= b.set : operation == 1 ? a.set &= b.set : a.set -= b.set;
            for (int line = 0; line < Lines; ++line) {
                const bool inA = a.plain[line];
                const bool inB = b.plain[line];
                a.plain[line] = static_cast<char>(operation == 0 ? inA || inB : inA && inB == (operation == 1));
            }
            a.verify(random);
            before.verify(random);
            QCOMPARE(a.set == before.set, a.plain == before.plain);
        }
    }

    void holdsLinesPast32Bits()
    {
        LineSet set;
        set.insert({{}, {5'000'000'000}});
        set.erase(LineRange::of({4'999'999'990}));
        QCOMPARE(set.count(), 4'999'999'999);
        QCOMPARE(set.select({}, 4'999'999'990)->value, 4'999'999'991);
    }
};

QTEST_GUILESS_MAIN(TestLineSet)
#include "tst_lineset.moc"

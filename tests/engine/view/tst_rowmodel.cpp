// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/livefilter.h"
#include "engine/view/rowmodel.h"
#include "tests/engine/view/linelists.h"

#include <QTest>

#include <random>

using namespace tracefold;
using namespace tracefold::test;

namespace {

SnapshotPtr snapshotWith(std::int64_t lines, std::vector<Fold> folds)
{
    auto analysis = std::make_shared<Analysis>();
    analysis->folds = std::move(folds);
    for (const Fold& fold : analysis->folds) {
        for (const LineRange range : fold.closedByDefault ? fold.hidden : std::vector<LineRange>())
            analysis->hiddenByDefault.insert(range);
    }
    return std::make_shared<const Snapshot>(
        Snapshot{.reader = LineReader::fromText(std::string(lines, '\n')), .analysis = analysis});
}

/// They overlap in every way, and other lines lie between theirs.
std::vector<Fold> randomFolds(std::mt19937& random, std::int64_t lines)
{
    const auto upTo = [&random](int limit) { return static_cast<std::int64_t>(random() % limit); };
    std::vector<Fold> folds;
    for (LineNumber head{upTo(5)}; head.value < lines - 40; head = head + 1 + upTo(12)) {
        const LineRange first{head + 1 + upTo(2), head + 3 + upTo(10)};
        const LineRange second{first.end + 1 + upTo(3), first.end + 5 + upTo(15)};
        folds.push_back({.head = head, .hidden = {first, second}, .closedByDefault = upTo(3) == 0});
    }
    return folds;
}

Lines visibleSlowly(std::int64_t lines, const std::vector<Fold>& folds, const std::vector<bool>& closed,
                    const FilteredLines* filter)
{
    const auto passes = [filter](LineNumber line) { return !filter || filter->shown.contains(line); };
    Lines visible;
    for (LineNumber line; line.value < lines; ++line) {
        bool hidden = !passes(line);
        for (std::size_t at = 0; at < folds.size(); ++at) {
            for (const LineRange range : folds[at].hidden)
                hidden = hidden || (closed[at] && range.contains(line) && passes(folds[at].head));
        }
        if (!hidden)
            visible += line.value;
    }
    return visible;
}

} // namespace

class TestRowModel : public QObject
{
    Q_OBJECT

private slots:
    void mapsRowsAsAListWould()
    {
        std::mt19937 random(3);
        LineSet lines;
        for (int count = 0; count < 3000; ++count)
            lines.insert(LineNumber{static_cast<std::int64_t>(5000 + random() % 30'000)});
        lines.insert(LineRange{{8000}, {17'000}});
        lines.erase({{20'000}, {29'000}});
        const Lines list = listOf(lines);
        const RowMap rows(lines);

        QCOMPARE(rows.rowCount(), list.size());
        for (Row row; row.value < list.size(); ++row)
            QCOMPARE(rows.lineAt(row).value, list[row.value]);
        for (LineNumber line; line.value < 42'000; ++line) {
            const auto upToLine = std::ranges::upper_bound(list, line.value) - list.begin();
            QCOMPARE(rows.rowFor(line).value, std::max<qint64>(upToLine - 1, 0));
        }
    }

    void hidesWhatTheClosedFoldsHide()
    {
        constexpr std::int64_t LineCount = 300;
        for (unsigned seed = 0; seed < 10; ++seed) {
            std::mt19937 random(seed);
            const std::vector<Fold> folds = randomFolds(random, LineCount);
            std::shared_ptr<FilteredLines> filter = seed % 2 == 0 ? nullptr : std::make_shared<FilteredLines>();
            for (int count = 0; filter && count < LineCount; ++count)
                filter->shown.insert(LineNumber{static_cast<std::int64_t>(random() % LineCount)});
            RowModel model;
            model.setSnapshot(snapshotWith(LineCount, folds));
            model.setFilter(filter, true);

            std::vector<bool> closed;
            std::ranges::transform(folds, std::back_inserter(closed), &Fold::closedByDefault);
            for (int step = 0; step < 40; ++step) {
                QCOMPARE(listOf(model.rows().lines()), visibleSlowly(LineCount, folds, closed, filter.get()));
                const std::size_t at = random() % folds.size();
                closed[at] = !closed[at];
                model.setClosed({folds[at].head}, closed[at]);
                if (step == 25) {
                    closed.assign(folds.size(), seed % 3 == 0);
                    model.resetFolds(seed % 3 == 0 ? FoldState::Baseline::AllClosed : FoldState::Baseline::AllOpen);
                }
            }
        }
    }

    void foldsAllUnderARunningFilter()
    {
        constexpr std::int64_t LineCount = 300;
        std::mt19937 random(2);
        const std::vector<Fold> folds = randomFolds(random, LineCount);
        const SnapshotPtr snapshot = snapshotWith(LineCount, folds);
        LiveFilter filter;
        filter.setSnapshot(snapshot);
        filter.add({RangeTest{{{100}, {150}}}, true});
        QTRY_VERIFY(filter.lines() && !filter.running());
        RowModel model;
        model.setSnapshot(snapshot);
        model.setFilter(filter.lines(), true);

        std::vector<bool> closed;
        std::ranges::transform(folds, std::back_inserter(closed), &Fold::closedByDefault);
        QCOMPARE(listOf(model.rows().lines()), visibleSlowly(LineCount, folds, closed, filter.lines().get()));
        model.resetFolds(FoldState::Baseline::AllClosed);
        closed.assign(folds.size(), true);
        QCOMPARE(listOf(model.rows().lines()), visibleSlowly(LineCount, folds, closed, filter.lines().get()));
    }

    void togglesAmongManyFolds()
    {
        constexpr std::int64_t LineCount = 9000;
        std::mt19937 random(1);
        std::vector<Fold> folds = randomFolds(random, LineCount);
        folds.front().hidden = {{folds.front().head + 1, {LineCount - 100}}};
        folds.front().closedByDefault = true;
        RowModel model;
        model.setSnapshot(snapshotWith(LineCount, folds));
        QCOMPARE(model.folds().foldsAround({8000}).back()->head.value, folds.front().head.value);

        std::vector<bool> closed;
        std::ranges::transform(folds, std::back_inserter(closed), &Fold::closedByDefault);
        for (int step = 0; step < 100; ++step) {
            const std::size_t at = step == 50 ? 0 : 1 + random() % (folds.size() - 1);
            closed[at] = !closed[at];
            model.setClosed({folds[at].head}, closed[at]);
        }
        QCOMPARE(listOf(model.rows().lines()), visibleSlowly(LineCount, folds, closed, nullptr));
    }

    void opensOnlyTheFoldsAroundALine()
    {
        RowModel model;
        model.setSnapshot(snapshotWith(8, {{{0}, {{{1}, {8}}}}, {{1}, {{{2}, {4}}}}, {{5}, {{{6}, {8}}}}}));
        QCOMPARE(listOf(model.rows().lines()), Lines({0}));
        model.reveal({3});
        QCOMPARE(listOf(model.rows().lines()), Lines({0, 1, 2, 3, 4, 5}));
    }

    void keepsLinesInUseOutOfLateFolds()
    {
        RowModel model;
        model.setSnapshot(snapshotWith(6, {}));
        model.setSnapshot(snapshotWith(6, {{{0}, {{{1}, {3}}}}, {{3}, {{{4}, {6}}}}}), {{2}});
        QCOMPARE(listOf(model.rows().lines()), Lines({0, 1, 2, 3}));
    }

    void showsPinnedPickedAndRevealedLines()
    {
        RowModel model;
        model.setSnapshot(snapshotWith(6, {{{0}, {{{1}, {4}}}}}));
        LineSet pinned;
        pinned.insert(LineNumber{2});
        model.setPinned(pinned);
        model.setClosed({{0}}, true);
        QCOMPARE(listOf(model.rows().lines()), Lines({0, 2, 4, 5}));

        auto filter = std::make_shared<FilteredLines>();
        filter->shown.insert(LineRange{{0}, {2}});
        filter->picked.insert(LineNumber{1});
        model.setFilter(filter, true);
        QCOMPARE(listOf(model.rows().lines()), Lines({0, 1}));
        model.reveal({5});
        model.setFilter(filter, false);
        QCOMPARE(listOf(model.rows().lines()), Lines({0, 1, 5}));
        model.setFilter(filter, true);
        QCOMPARE(listOf(model.rows().lines()), Lines({0, 1}));
    }
};

QTEST_GUILESS_MAIN(TestRowModel)
#include "tst_rowmodel.moc"

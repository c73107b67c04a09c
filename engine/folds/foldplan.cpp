// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/folds/foldplan.h"

#include "core/linelist.h"
#include "engine/folds/badges.h"
#include "engine/model/snapshot.h"

#include <algorithm>

namespace tracefold {
namespace {

/// The lines that the first screen must be able to show, in order.
std::vector<LineNumber> essentialLines(const Diagnosis& diagnosis)
{
    std::vector<LineNumber> lines;
    for (const Finding& failure : diagnosis.failures) {
        lines.push_back(failure.line);
        if (failure.userFrame && !failure.userFrame->lines.empty())
            lines.push_back(failure.userFrame->lines.begin);
    }
    std::ranges::sort(lines);
    return lines;
}

void addBlock(std::vector<Fold>& folds, LineRange lines, FoldReason reason, bool closed, QString (*badge)(std::int64_t))
{
    if (lines.size() > 1)
        folds.push_back({lines.begin, {{lines.begin + 1, lines.end}}, reason, closed, badge(lines.size() - 1)});
}

/// Whether \a fold stands for a whole that is better shown than cut to pieces, if a failure is in it.
bool opensForFailure(const Fold& fold, const Diagnosis& diagnosis)
{
    if (fold.reason != FoldReason::Duplicate && fold.reason != FoldReason::SameStack)
        return fold.reason == FoldReason::Group;
    return std::ranges::any_of(diagnosis.failures, [&fold](const Finding& failure) {
        return failure.chain && failure.chain->extent().contains(fold.head);
    });
}

void reveal(Fold& fold, const std::vector<LineNumber>& essential, const Diagnosis& diagnosis)
{
    const auto first = std::ranges::upper_bound(essential, fold.head);
    const auto last = std::ranges::lower_bound(essential, fold.hidden.back().end);
    if (!fold.closedByDefault || first >= last)
        return;
    LineList rest = fold.hidden;
    for (const LineNumber line : std::span(first, last))
        removeLines(rest, LineRange::of(line));
    if (rest == fold.hidden)
        return;
    if (rest.empty() || opensForFailure(fold, diagnosis))
        fold.closedByDefault = false;
    else
        fold.hidden = std::move(rest);
}

void addRun(std::vector<Fold>& folds, const SimilarRun& run)
{
    if (run.worthFolding()) {
        addBlock(folds, {run.lines.begin, run.hidden().end}, FoldReason::Similar, true,
                 run.period == 1 ? badges::similarLines : badges::repeatingLines);
    }
}

/// A run is cut at the \a breaks in it, so that it nests with the other folds.
void addRuns(std::vector<Fold>& folds, const std::vector<SimilarRun>& runs, const LineSet& breaks,
             const LineSet& marked)
{
    for (const SimilarRun& run : runs) {
        if (breaks.countIn(run.lines) == 0) {
            addRun(folds, run);
            continue;
        }
        LineNumber begin = run.lines.begin;
        for (LineNumber line = begin; line < run.lines.end; ++line) {
            const bool isBreak = breaks.contains(line);
            // A piece has a new head, which the run's errors and warnings need not be like.
            if (isBreak || (marked.contains(line) && !marked.contains(begin))) {
                addRun(folds, {{begin, line}, run.period});
                begin = isBreak ? line + 1 : line;
            }
        }
        addRun(folds, {{begin, run.lines.end}, run.period});
    }
}

/// Of the folds on one head, the lowest stays; among equals, the one that reaches farthest.
int precedence(const Fold& fold)
{
    switch (fold.reason) {
    case FoldReason::Group:
        return 0;
    case FoldReason::Duplicate:
    case FoldReason::SameStack:
        return fold.closedByDefault ? 1 : 3;
    case FoldReason::Trace:
        return 4;
    default:
        return 2;
    }
}

void keepOneForEachHead(std::vector<Fold>& folds)
{
    const auto before = [](const Fold& a, const Fold& b) {
        if (a.head != b.head)
            return a.head < b.head;
        return std::tuple(precedence(a), b.hidden.back().end, a.reason)
            < std::tuple(precedence(b), a.hidden.back().end, b.reason);
    };
    std::ranges::sort(folds, before);
    folds.erase(std::ranges::unique(folds, {}, &Fold::head).begin(), folds.end());
}

} // namespace

void planFolds(Analysis& analysis, std::vector<Fold> traceFolds, const std::vector<SimilarRun>& runs, LineSet marked)
{
    std::vector<Fold> folds = std::move(traceFolds);
    for (const Section& section : analysis.diagnosis.sections)
        addBlock(folds, section.lines, FoldReason::Group, section.collapsed && !section.failed, badges::lines);
    if (analysis.page) {
        for (const LineRange lines : analysis.page->furniture)
            addBlock(folds, lines, FoldReason::Furniture, true, badges::furniture);
    }

    const std::vector<LineNumber> essential = essentialLines(analysis.diagnosis);
    LineSet breaks;
    for (const LineNumber line : essential)
        breaks.insert(line);
    for (Fold& fold : folds) {
        reveal(fold, essential, analysis.diagnosis);
        breaks.insert(fold.head);
        breaks.insert(fold.hidden.back().end - 1);
    }
    marked |= analysis.errors;
    addRuns(folds, runs, breaks, marked |= analysis.warnings);
    keepOneForEachHead(folds);

    for (const Fold& fold : folds) {
        if (!fold.closedByDefault)
            continue;
        for (const LineRange range : fold.hidden)
            analysis.hiddenByDefault.insert(range);
    }
    analysis.folds = std::move(folds);
}

} // namespace tracefold

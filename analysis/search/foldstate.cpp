// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/search/foldstate.h"

#include <algorithm>

namespace tracefold {
namespace {

bool hides(const Fold& fold, LineNumber line)
{
    const auto range = std::ranges::upper_bound(fold.hidden, line, {}, &LineRange::end);
    return range != fold.hidden.end() && range->contains(line);
}

LineRange extentOf(const Fold& fold)
{
    return fold.hidden.empty() ? LineRange{} : LineRange{fold.hidden.front().begin, fold.hidden.back().end};
}

} // namespace

void FoldState::reset(Baseline baseline)
{
    m_baseline = baseline;
    m_choices.clear();
}

void FoldState::uncoverPicked()
{
    std::erase_if(m_choices, [this](const auto& choice) {
        const Fold* fold = foldAt(choice.first);
        return choice.second && fold && hidesPicked(*fold);
    });
}

const Fold* FoldState::foldAt(LineNumber line) const
{
    const auto fold = std::ranges::lower_bound(m_analysis->folds, line, {}, &Fold::head);
    return fold != m_analysis->folds.end() && fold->head == line ? &*fold : nullptr;
}

std::vector<const Fold*> FoldState::foldsAround(LineNumber line) const
{
    std::vector<const Fold*> around;
    const std::vector<Fold>& folds = m_analysis->folds;
    for (auto fold = std::ranges::lower_bound(folds, line, {}, &Fold::head); fold != folds.begin();) {
        if (--fold; line < extentOf(*fold).end && hides(*fold, line))
            around.push_back(&*fold);
    }
    return around;
}

bool FoldState::isClosed(const Fold& fold) const
{
    if (m_filter && !m_filter->shown.contains(fold.head))
        return false;
    if (const auto choice = m_choices.find(fold.head); choice != m_choices.end())
        return choice->second;
    if (m_baseline != Baseline::Default)
        return m_baseline == Baseline::AllClosed;
    return fold.closedByDefault && !hidesPicked(fold);
}

bool FoldState::hidesPicked(const Fold& fold) const
{
    const auto isPicked = [this](LineRange range) { return m_filter->picked.countIn(range) > 0; };
    return m_filter && std::ranges::any_of(fold.hidden, isPicked);
}

LineSet FoldState::hiddenLines() const
{
    // The default set serves as it is, except where the reader's choices reach.
    const bool fromDefault = m_baseline == Baseline::Default && !m_filter;
    LineSet hidden = fromDefault ? m_analysis->hiddenByDefault : LineSet();
    if (m_choices.empty() && (fromDefault || m_baseline == Baseline::AllOpen))
        return hidden;

    LineSet unsettled;
    for (const auto& [head, closed] : m_choices) {
        if (const Fold* fold = foldAt(head)) {
            for (const LineRange range : fold->hidden)
                unsettled.insert(range);
        }
    }
    hidden -= unsettled;
    for (const Fold& fold : m_analysis->folds) {
        if ((fromDefault && unsettled.countIn(extentOf(fold)) == 0) || !isClosed(fold))
            continue;
        for (const LineRange range : fold.hidden)
            hidden.insert(range);
    }
    return hidden;
}

} // namespace tracefold

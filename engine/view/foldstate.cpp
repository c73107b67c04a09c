// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/foldstate.h"

#include "core/linelist.h"

#include <algorithm>

namespace tracefold {
namespace {

constexpr std::size_t BlockFolds = 256;

void hide(LineSet& hidden, const Fold& fold)
{
    for (const LineRange range : fold.hidden)
        hidden.insert(range);
}

} // namespace

LineRange extentOf(const Fold& fold)
{
    return fold.hidden.empty() ? LineRange{} : LineRange{fold.hidden.front().begin, fold.hidden.back().end};
}

void FoldState::setAnalysis(std::shared_ptr<const Analysis> analysis)
{
    if (analysis == m_analysis)
        return;
    m_analysis = std::move(analysis);
    m_unchosen.reset();
    m_blocks.clear();
    for (std::span<const Fold> rest = m_analysis->folds; !rest.empty();) {
        Block block{rest.first(std::min(rest.size(), BlockFolds)), LineRange::of(rest.front().head)};
        for (const Fold& fold : block.folds)
            block.extent.end = std::max(block.extent.end, extentOf(fold).end);
        m_blocks.push_back(block);
        rest = rest.subspan(block.folds.size());
    }
}

void FoldState::setLines(LineRange lines)
{
    if (lines.size() == m_all.count())
        return;
    m_all = {};
    m_all.insert(lines);
    m_unchosen.reset();
}

void FoldState::setFilter(std::shared_ptr<const FilteredLines> filter)
{
    m_filter = std::move(filter);
    m_unchosen.reset();
}

void FoldState::reset(Baseline baseline)
{
    m_unchosen.reset();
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
    for (const Block& block : m_blocks) {
        if (!block.extent.contains(line))
            continue;
        for (const Fold& fold : block.folds) {
            if (holdsLine(fold.hidden, line))
                around.push_back(&fold);
        }
    }
    std::ranges::reverse(around);
    return around;
}

bool FoldState::isClosed(const Fold& fold) const
{
    const auto choice = m_choices.find(fold.head);
    if (choice == m_choices.end())
        return isClosedUnlessChosen(fold);
    return choice->second && (!m_filter || m_filter->shown.contains(fold.head));
}

bool FoldState::isClosedUnlessChosen(const Fold& fold) const
{
    if (m_filter && !m_filter->shown.contains(fold.head))
        return false;
    if (m_baseline != Baseline::Default)
        return m_baseline == Baseline::AllClosed;
    return fold.closedByDefault && !hidesPicked(fold);
}

bool FoldState::hidesPicked(const Fold& fold) const
{
    const auto isPicked = [this](LineRange range) { return m_filter->picked.countIn(range) > 0; };
    return m_filter && std::ranges::any_of(fold.hidden, isPicked);
}

LineSet FoldState::unfoldedUnlessChosen() const
{
    if (m_baseline == Baseline::AllOpen)
        return passing();
    if (m_filter && m_filter->foldedFor == m_analysis)
        return m_baseline == Baseline::Default ? m_filter->unfoldedByDefault : m_filter->unfoldedIfAllClosed;

    LineSet lines = passing();
    if (m_baseline == Baseline::Default && !m_filter)
        return lines -= m_analysis->hiddenByDefault;
    for (const Fold& fold : m_analysis->folds) {
        if (!isClosedUnlessChosen(fold))
            continue;
        for (const LineRange range : fold.hidden)
            lines.erase(range);
    }
    return lines;
}

LineSet FoldState::unfoldedLines()
{
    if (!m_unchosen)
        m_unchosen = unfoldedUnlessChosen();
    LineSet hidden;
    LineSet opened;
    for (const auto& [head, closed] : m_choices) {
        const Fold* fold = foldAt(head);
        if (fold && isClosed(*fold) != isClosedUnlessChosen(*fold))
            hide(closed ? hidden : opened, *fold);
    }

    // What an opened fold hid may be hidden by others too.
    for (const Block& block : m_blocks) {
        if (opened.countIn(block.extent) == 0)
            continue;
        for (const Fold& fold : block.folds) {
            if (opened.countIn(extentOf(fold)) > 0 && isClosed(fold))
                hide(hidden, fold);
        }
    }
    LineSet lines = *m_unchosen;
    lines |= opened &= passing();
    lines -= hidden;
    return lines;
}

} // namespace tracefold

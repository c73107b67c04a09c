// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/snapshot.h"
#include "engine/view/filteredlines.h"

#include <map>
#include <span>

namespace tracefold {

/// From the first line that \a fold hides to the last.
[[nodiscard]] LineRange extentOf(const Fold& fold);

/// Which folds are closed: the analysis's defaults, with the reader's choices on top. Choices are kept by head line,
/// so they outlast snapshots.
class FoldState
{
public:
    enum class Baseline { Default, AllOpen, AllClosed };

    void setAnalysis(std::shared_ptr<const Analysis> analysis);
    /// The log's lines, all of which pass while there is no filter.
    void setLines(LineRange lines);
    /// Null if there is no filter. A fold applies only while its head passes.
    void setFilter(std::shared_ptr<const FilteredLines> filter);
    /// Also forgets the reader's choices.
    void reset(Baseline baseline);
    void forgetChoices() { m_choices.clear(); }
    /// Forgets that the reader closed the folds which hide lines that the filter picks.
    void uncoverPicked();
    void setClosed(LineNumber head, bool closed) { m_choices[head] = closed; }

    /// The fold whose head is \a line, or null. O(log n).
    [[nodiscard]] const Fold* foldAt(LineNumber line) const;
    /// The folds that can hide \a line, the innermost first.
    [[nodiscard]] std::vector<const Fold*> foldsAround(LineNumber line) const;
    [[nodiscard]] bool isClosed(const Fold& fold) const;
    /// The lines that pass the filter; without one, all.
    [[nodiscard]] const LineSet& passing() const { return m_filter ? m_filter->shown : m_all; }
    /// The lines that pass the filter and that no closed fold hides. Walks all folds only when the analysis, the filter
    /// or the baseline is new and the answer does not come with it.
    [[nodiscard]] LineSet unfoldedLines();

private:
    /// Folds in a row, and the lines from the first head to the last that one of them hides.
    struct Block
    {
        std::span<const Fold> folds;
        LineRange extent;
    };

    [[nodiscard]] bool hidesPicked(const Fold& fold) const;
    [[nodiscard]] bool isClosedUnlessChosen(const Fold& fold) const;
    [[nodiscard]] LineSet unfoldedUnlessChosen() const;

    std::shared_ptr<const Analysis> m_analysis = std::make_shared<const Analysis>();
    std::shared_ptr<const FilteredLines> m_filter;
    std::vector<Block> m_blocks;
    LineSet m_all;
    /// What unfoldedUnlessChosen() gave, while that holds.
    std::optional<LineSet> m_unchosen;
    Baseline m_baseline = Baseline::Default;
    std::map<LineNumber, bool> m_choices;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/search/filterscanner.h"

#include <map>

namespace tracefold {

/// Which folds are closed: the analysis's defaults, with the reader's choices on top. Choices are kept by head line,
/// so they outlast snapshots.
class FoldState
{
public:
    enum class Baseline { Default, AllOpen, AllClosed };

    void setAnalysis(std::shared_ptr<const Analysis> analysis) { m_analysis = std::move(analysis); }
    /// Null if there is no filter. A fold applies only while its head passes.
    void setFilter(std::shared_ptr<const FilteredLines> filter) { m_filter = std::move(filter); }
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
    [[nodiscard]] LineSet hiddenLines() const;

private:
    [[nodiscard]] bool hidesPicked(const Fold& fold) const;

    std::shared_ptr<const Analysis> m_analysis = std::make_shared<const Analysis>();
    std::shared_ptr<const FilteredLines> m_filter;
    Baseline m_baseline = Baseline::Default;
    std::map<LineNumber, bool> m_choices;
};

} // namespace tracefold

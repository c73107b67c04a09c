// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/view/foldstate.h"
#include "engine/view/rowmap.h"

#include <QObject>

namespace tracefold {

/// Decides which lines of a log are rows: those that pass the filter and that no fold hides, and those that the reader
/// asked for.
class RowModel : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Folds that arrive with \a snapshot stay open if they would hide one of \a inUse.
    void setSnapshot(const SnapshotPtr& snapshot, const std::vector<LineNumber>& inUse = {});
    /// Null if there is no filter. A new filter hides the lines that reveal() let through the one before.
    void setFilter(const std::shared_ptr<const FilteredLines>& filter, bool newFilter);
    /// Lines that no fold hides, besides the diagnosis.
    void setPinned(LineSet lines);

    void setClosed(const std::vector<LineNumber>& heads, bool closed);
    void resetFolds(FoldState::Baseline baseline);
    /// Makes \a line a row, whatever the filter says. Returns the heads of the folds that had to be opened.
    std::vector<LineNumber> reveal(LineNumber line);

    /// Never null.
    [[nodiscard]] const SnapshotPtr& snapshot() const { return m_snapshot; }
    [[nodiscard]] const RowMap& rows() const { return m_rows; }
    [[nodiscard]] const FoldState& folds() const { return m_folds; }
    [[nodiscard]] bool filtered() const { return m_filter != nullptr; }
    /// The lines that pass the filter; without one, all.
    [[nodiscard]] const LineSet& passing() const { return m_folds.passing(); }
    /// Those of \a lines that do.
    [[nodiscard]] LineSet passing(LineSet lines) const;
    [[nodiscard]] std::int64_t countPassing(const LineSet& lines, LineRange range) const;

signals:
    void rowsAboutToChange();
    void rowsChanged();

private:
    [[nodiscard]] LineSet neverFolded() const;
    std::vector<LineNumber> openAround(LineNumber line);
    void rebuild();

    SnapshotPtr m_snapshot = std::make_shared<const Snapshot>();
    std::shared_ptr<const FilteredLines> m_filter;
    FoldState m_folds;
    LineSet m_pinned;
    LineSet m_revealed;
    RowMap m_rows;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/rowmodel.h"

#include <limits>

namespace tracefold {

void RowModel::setSnapshot(const SnapshotPtr& snapshot, const std::vector<LineNumber>& inUse)
{
    emit rowsAboutToChange();
    const bool replaced = std::exchange(m_snapshot, snapshot)->generation != snapshot->generation;
    m_folds.setAnalysis(snapshot->analysis);
    m_folds.setLines(snapshot->reader.all());
    if (replaced) {
        m_folds.forgetChoices();
        m_revealed = {};
    }
    for (const LineNumber line : inUse) {
        if (!replaced && m_rows.shows(line) && !neverFolded().contains(line))
            openAround(line);
    }
    rebuild();
}

void RowModel::setFilter(const std::shared_ptr<const FilteredLines>& filter, bool newFilter)
{
    emit rowsAboutToChange();
    m_filter = filter;
    m_folds.setFilter(filter);
    if (newFilter) {
        m_revealed = {};
        m_folds.uncoverPicked();
    }
    rebuild();
}

void RowModel::setPinned(LineSet lines)
{
    if (lines == m_pinned)
        return;
    emit rowsAboutToChange();
    m_pinned = std::move(lines);
    rebuild();
}

void RowModel::setClosed(const std::vector<LineNumber>& heads, bool closed)
{
    if (heads.empty())
        return;
    emit rowsAboutToChange();
    for (const LineNumber head : heads)
        m_folds.setClosed(head, closed);
    rebuild();
}

void RowModel::resetFolds(FoldState::Baseline baseline)
{
    emit rowsAboutToChange();
    m_folds.reset(baseline);
    rebuild();
}

std::vector<LineNumber> RowModel::reveal(LineNumber line)
{
    if (m_rows.shows(line) || !m_snapshot->reader.all().contains(line))
        return {};
    emit rowsAboutToChange();
    std::vector<LineNumber> opened;
    if (m_filter && !m_filter->shown.contains(line))
        m_revealed.insert(line);
    else
        opened = openAround(line);
    rebuild();
    return opened;
}

LineSet RowModel::passing(LineSet lines) const
{
    if (m_filter)
        lines &= m_filter->shown;
    return lines;
}

std::int64_t RowModel::countPassing(const LineSet& lines, LineRange range) const
{
    return m_filter ? lines.countIn(range, m_filter->shown) : lines.countIn(range);
}

LineSet RowModel::neverFolded() const
{
    LineSet lines = m_pinned;
    if (const std::vector<Finding>& failures = m_snapshot->analysis->diagnosis.failures; !failures.empty())
        lines.insert(failures.front().line);
    return lines;
}

std::vector<LineNumber> RowModel::openAround(LineNumber line)
{
    std::vector<LineNumber> opened;
    for (const Fold* fold : m_folds.foldsAround(line)) {
        if (m_folds.isClosed(*fold)) {
            m_folds.setClosed(fold->head, false);
            opened.push_back(fold->head);
        }
    }
    return opened;
}

void RowModel::rebuild()
{
    LineSet visible = m_folds.unfoldedLines();
    visible |= passing(neverFolded());
    visible |= m_revealed;
    // The filter, or a pin, may be of a longer text that has been replaced.
    visible.erase({m_snapshot->reader.all().end, {std::numeric_limits<std::int64_t>::max()}});
    m_rows = RowMap(std::move(visible));
    emit rowsChanged();
}

} // namespace tracefold

#include "moc_rowmodel.cpp"

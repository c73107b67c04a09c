// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/columns/rowplanner.h"
#include "widgets/logview/linemark.h"
#include "widgets/logview/rowlayout.h"
#include "widgets/logview/viewsettings.h"
#include "widgets/logview/viewstyle.h"

namespace tracefold {

class RowModel;
class TokenHighlighter;
struct TracePlace;

/// Lays rows out when they are first asked for, and keeps a few screens of them. Every setter empties it.
class LayoutCache
{
public:
    /// A \a brief view is a list of lines: it shows no folds and never wraps.
    LayoutCache(const RowModel& model, const QPalette& palette, bool brief);
    ~LayoutCache();

    void setAppearance(const Appearance& appearance, const QPalette& palette);
    /// The room for text, in pixels.
    void setWidth(qreal width);
    void setMatcher(std::optional<LineMatcher> matcher);
    void setMarks(std::vector<LineMark> marks);
    void setForm(LineNumber line, const LineForm& form);
    void clearForms();
    /// The model has another snapshot, or other rows.
    void followModel();
    void clear() { m_rows.clear(); }

    [[nodiscard]] const Appearance& appearance() const { return m_appearance; }
    [[nodiscard]] const ViewStyle& style() const { return m_style; }
    [[nodiscard]] const TextOptions& textOptions() const { return m_textOptions; }
    [[nodiscard]] const std::vector<LineMark>& marks() const { return m_marks; }
    [[nodiscard]] std::shared_ptr<const RowLayout> row(LineNumber line);

private:
    void describe(RowLayout& row, const TracePlace& place) const;
    void addBadges(RowLayout& row) const;
    void addMarks(RowLayout& row) const;
    [[nodiscard]] bool wraps(const RowLayout& row) const;
    void elidePath(RowLayout& row) const;
    [[nodiscard]] QList<QTextLayout::FormatRange> formatsOf(const RowLayout& row, const TracePlace& place) const;
    void breakLines(RowLayout& row) const;

    const RowModel& m_model;
    bool m_brief;
    Appearance m_appearance;
    ViewStyle m_style;
    std::unique_ptr<TokenHighlighter> m_tokens;
    std::vector<std::pair<LineMatcher, QColor>> m_highlights;
    RowPlanner m_planner;
    std::vector<LineMark> m_marks;
    TextOptions m_textOptions;
    qreal m_width = 0;
    std::map<LineNumber, std::shared_ptr<const RowLayout>> m_rows;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <algorithm>
#include <limits>

namespace tracefold {

/// A place in a line's shown text. A column past its end stands for the end.
struct TextPosition
{
    static constexpr int EndOfLine = std::numeric_limits<int>::max();

    LineNumber line;
    int column = 0;

    friend constexpr auto operator<=>(TextPosition, TextPosition) = default;
};

/// A stretch of a line's shown text, in UTF-16 units.
struct Columns
{
    int begin = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - begin; }
    [[nodiscard]] bool contains(int column) const { return begin <= column && column < end; }
};

/// The cursor and what it has been dragged over. It is held in lines, so folding and filtering do not move it.
struct Selection
{
    TextPosition anchor;
    TextPosition cursor;

    [[nodiscard]] static Selection at(TextPosition position) { return {position, position}; }
    [[nodiscard]] bool empty() const { return anchor == cursor; }
    [[nodiscard]] TextPosition begin() const { return std::min(anchor, cursor); }
    [[nodiscard]] TextPosition end() const { return std::max(anchor, cursor); }

    /// Without a last line of which nothing is selected.
    [[nodiscard]] LineRange lines() const
    {
        return {begin().line, end().column == 0 && !empty() ? end().line : end().line + 1};
    }

    /// What is selected of \a line, whose text has \a length units.
    [[nodiscard]] Columns columnsIn(LineNumber line, int length) const
    {
        if (line < begin().line || line > end().line)
            return {};
        return {line == begin().line ? std::min(begin().column, length) : 0,
                line == end().line ? std::min(end().column, length) : length};
    }

    friend bool operator==(const Selection&, const Selection&) = default;
};

} // namespace tracefold

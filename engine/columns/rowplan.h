// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"
#include "engine/columns/formatchoices.h"
#include "engine/columns/rowsurvey.h"

#include <map>

namespace tracefold {

class LineDecoder;
struct JsonLine;
struct Timestamp;

/// Which fields the rows of a log show and where, and how times and prefixes are shortened. Immutable, so any thread
/// may read it.
class RowPlan
{
public:
    /// A field in a row.
    struct Cell
    {
        /// Among the record's fields.
        std::size_t index = 0;
        /// Its name, without the parts that tell it from no other.
        std::string label;
        /// The character that it starts at, counted from the first field of the row, unless that place is taken.
        int start = 0;
    };

    /// A stretch of a line, and what is shown in its place.
    struct Cut
    {
        ByteSpan span;
        std::string shorter;
    };

    RowPlan(RowSurvey survey, FormatChoices choices, bool relativeTimes);

    [[nodiscard]] const RowSurvey& survey() const { return m_survey; }
    [[nodiscard]] bool isCompact() const { return m_relativeTimes || m_choices.compact.value_or(m_survey.isCrowded); }
    [[nodiscard]] bool hasColumn(const std::string& name) const { return m_columns.contains(name); }

    /// The fields that the row of \a record shows, in order: its columns, and then what sets it apart from the sample.
    [[nodiscard]] std::vector<Cell> cellsOf(const JsonLine& record) const;
    /// "13:20:16.429" on the time's own clock, or "+5:20:14.161" since the log began.
    [[nodiscard]] std::string shortTime(const Timestamp& time) const;
    /// How the prefixes and header of \a text are shortened, in order. \a text has no colours.
    [[nodiscard]] std::vector<Cut> cutsIn(std::string_view text, const LineDecoder& decoder) const;

private:
    struct Column
    {
        std::size_t order = 0;
        std::string label;
        int start = 0;
    };

    void placeColumns();
    [[nodiscard]] std::optional<bool> choiceOf(const std::string& name) const;
    [[nodiscard]] std::string labelOf(const RowSurvey::Field& field) const;
    [[nodiscard]] bool isUnusual(const std::string& name, const std::string& value) const;

    RowSurvey m_survey;
    FormatChoices m_choices;
    bool m_relativeTimes;
    std::map<std::string, Column> m_columns;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/snapshot.h"
#include "engine/query/linematcher.h"
#include "parsers/lines/ansi.h"
#include "widgets/logview/selection.h"

#include <map>

namespace tracefold {

class RowPlan;

/// How the reader wants to see one line.
struct LineForm
{
    /// Show the file's own text from this byte of the line on: no demangling, no JSON, every state of a progress bar.
    std::optional<std::int64_t> verbatimFrom;
    /// Whether a record shows its traces and all its fields. Unless the reader says, JSON does if it states a failure.
    std::optional<bool> expanded;
};

struct TextOptions
{
    bool readableJson = true;
    std::map<LineNumber, LineForm> forms;
    /// Without one, no field is in its row and nothing is shortened.
    std::shared_ptr<const RowPlan> plan;
    /// What it matches is neither shortened nor left out.
    std::optional<LineMatcher> search;
};

/// The text that stands for a line in the view.
struct ShownLine
{
    /// Laying text out is slow, so this much of a line is shown at a time.
    static constexpr std::int64_t PartBytes = 4096;

    struct Styled
    {
        Columns columns;
        AnsiSpan style;
    };

    /// A stretch, perhaps empty, that stands for a longer text.
    struct Shortened
    {
        Columns columns;
        QString whole;
    };

    /// A field, by which the log can be filtered.
    struct Value
    {
        /// The label goes from here to the value.
        int labelBegin = 0;
        Columns columns;
        QString name;
        QString value;
    };

    /// An expanded record has several paragraphs, joined by QChar::LineSeparator.
    QString text;
    std::vector<Styled> styles;
    /// What stands in for control and direction characters.
    std::vector<Columns> controls;
    /// Both are in order.
    std::vector<Shortened> shortened;
    std::vector<Value> values;
    /// The fields that the search matches as the file spells them.
    std::vector<Columns> found;
    /// How much of the line is left out before and after the text.
    std::int64_t bytesBefore = 0;
    std::int64_t bytesAfter = 0;
    /// Where the next part starts, as a LineForm::verbatimFrom.
    std::int64_t nextPart = 0;
    /// What a record holds besides its row: "12 more lines, 4 fields". Empty for other lines.
    QString details;
    bool expanded = false;
    bool verbatim = false;
    /// It shows the fields of a line of text, in an order of its own.
    bool rearranged = false;

    /// Adds \a utf8 to the text, with stand-ins for what would be invisible.
    void append(std::string_view utf8);
    /// The same for \a part of \a line, with its colours.
    void append(const DisplayLine& line, ByteSpan part);
    void appendShortened(std::string_view whole, std::string_view shorter);
    /// Adds \a line with its time and prefixes as \a plan shortens them.
    void appendCompact(const DisplayLine& line, const RowPlan& plan, const LineDecoder& decoder);

    [[nodiscard]] int length() const { return static_cast<int>(text.size()); }
    [[nodiscard]] std::vector<Columns> matchesOf(const LineMatcher& matcher) const;
    /// The text of \a columns, with what is shortened in full.
    [[nodiscard]] QString wholeText(Columns columns) const;
    /// The field whose label or value is at \a column, or null.
    [[nodiscard]] const Value* valueAt(int column) const;
    /// The word, or else the character, at \a column.
    [[nodiscard]] Columns wordAt(int column) const;
};

/// Both read a bounded amount however long the line is. Any thread may call them.
[[nodiscard]] ShownLine shownLine(const Snapshot& snapshot, LineNumber line, const TextOptions& options);
[[nodiscard]] ShownLine shownLine(const Snapshot& snapshot, const RawLine& raw, const TextOptions& options);

/// Cuts \a text to about \a limit bytes between two characters, and returns how many it has lost.
std::int64_t cutText(std::string& text, std::int64_t limit);

/// "+3.2 MB"
[[nodiscard]] QString omissionText(std::int64_t bytes);

} // namespace tracefold

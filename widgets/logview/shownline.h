// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/snapshot.h"
#include "engine/query/linematcher.h"
#include "parsers/lines/ansi.h"
#include "widgets/logview/selection.h"

#include <map>

namespace tracefold {

/// How the reader wants to see one line.
struct LineForm
{
    /// Show the file's own text from this byte of the line on: no demangling, no JSON, every state of a progress bar.
    std::optional<std::int64_t> verbatimFrom;
    /// Whether a JSON line shows its traces and fields. Unless the reader says, it does if it states a failure.
    std::optional<bool> expanded;
};

struct TextOptions
{
    bool readableJson = true;
    std::map<LineNumber, LineForm> forms;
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

    /// An expanded JSON line has several paragraphs, joined by QChar::LineSeparator.
    QString text;
    std::vector<Styled> styles;
    /// What stands in for control and direction characters.
    std::vector<Columns> controls;
    /// How much of the line is left out before and after the text.
    std::int64_t bytesBefore = 0;
    std::int64_t bytesAfter = 0;
    /// Where the next part starts, as a LineForm::verbatimFrom.
    std::int64_t nextPart = 0;
    /// What a JSON line holds besides its message: "12 more lines, 4 fields". Empty for other lines.
    QString details;
    bool expanded = false;
    bool verbatim = false;

    [[nodiscard]] int length() const { return static_cast<int>(text.size()); }
    [[nodiscard]] std::vector<Columns> matchesOf(const LineMatcher& matcher) const;
    /// The word, or else the character, at \a column.
    [[nodiscard]] Columns wordAt(int column) const;
};

/// Both read a bounded amount however long the line is. Any thread may call them.
[[nodiscard]] ShownLine shownLine(const Snapshot& snapshot, LineNumber line, const TextOptions& options);
[[nodiscard]] ShownLine shownLine(const Snapshot& snapshot, const RawLine& raw, const TextOptions& options);

/// "+3.2 MB"
[[nodiscard]] QString omissionText(std::int64_t bytes);

} // namespace tracefold

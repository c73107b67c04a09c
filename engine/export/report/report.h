// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/export/report/reportoptions.h"
#include "engine/model/note.h"

/// A report in no format: worded, cut to size and redacted. A writer only lays it out and escapes it.
/// Its strings are valid UTF-8 with no control characters but tabs and, in Text and Code blocks, newlines.
namespace tracefold {

struct Span
{
    /// The last two have Markdown's marks in their text, and expandMarkup() replaces them before a writer sees them.
    enum class Style { Plain, Strong, Muted, Code, Link, WithCode, WithCodeAndLinks };

    std::string text;
    Style style = Style::Plain;
    /// The line that it cites. A report with a log has that line; one without has no such links.
    std::optional<LineNumber> line;
    /// Of a Link: http or https.
    std::string address;
};

struct Block
{
    /// The two spans of a Plot label the ends of its axis.
    enum class Kind { Title, Label, Text, Item, Code, Plot };

    Kind kind = Kind::Text;
    std::vector<Span> spans;
    /// Of a Plot: an <svg> element that holds no text.
    std::string svg;
};

/// Blocks about one thing: a failure, a note, a known issue.
struct Card
{
    enum class Tone { None, Neutral, Failure, Success, Note };

    Tone tone = Tone::None;
    NoteColor color = NoteColor::Yellow;
    std::vector<Block> blocks;
};

struct ReportSection
{
    ReportPart part = ReportPart::Diagnosis;
    std::string title;
    std::vector<Card> cards;
};

struct ReportLine
{
    enum class Severity { None, Warning, Error, Cause };

    LineNumber number;
    std::string text;
    Severity severity = Severity::None;
    std::optional<NoteColor> mark;
    /// Shown below it, without numbers: what a JSON record says in several lines, such as its trace.
    std::vector<std::string> further;
    /// Set while the text is a whole JSON record that spellOutRecord() has yet to word: the room for further lines.
    std::optional<std::size_t> recordLines;
};

/// A line that shows, and what comes between it and the next.
struct ReportRow
{
    /// Says what is left out before the line, if anything is.
    std::string gap;
    ReportLine line;
    /// What the fold that it heads hides.
    std::string badge;
    /// The folded lines that follow it, if the report has them.
    std::vector<ReportLine> folded;
    /// The places in Report::notes of those that start on it and have text.
    std::vector<std::size_t> notes;
};

struct Report
{
    ReportFormat format = ReportFormat::Html;
    /// It may be pasted where HTML is not shown, or printed in a CI step.
    bool brief = false;
    /// The failure's message, or else the log's name.
    std::string title;
    /// Beside the title: the failure's type. May be empty.
    std::string kind;
    std::string subtitle;
    std::vector<ReportSection> sections;
    /// They follow the cards of the Log section.
    std::vector<ReportRow> rows;
    /// Says what is left out after the last row, if anything is.
    std::string finalGap;
    std::string footer;

    /// What a colleague's Tracefold needs to carry on. The chosen cause is among the notes.
    std::int64_t lineCount = 0;
    std::vector<Note> notes;

    /// For the author's eyes only: no writer uses it.
    std::vector<Redaction> redactions;

    /// The title and the kind as one text, for a window's title or a page's foot.
    [[nodiscard]] std::string fullTitle() const { return kind.empty() ? title : title + " · " + kind; }
};

} // namespace tracefold

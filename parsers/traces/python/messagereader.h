// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/traceparser.h"

namespace tracefold::python {

/// Lines that are a trace's only if a later line shows that the trace went on.
class HeldLines
{
public:
    void add(LineRange lines, std::string_view text = {});
    void clear() { m_lines.clear(); }
    [[nodiscard]] bool empty() const { return m_lines.empty(); }
    [[nodiscard]] std::size_t size() const { return m_lines.size(); }
    [[nodiscard]] std::size_t blanksAtEnd() const;
    /// The text of the last one that is not blank.
    [[nodiscard]] std::string_view lastText() const;
    /// Takes the last one off, for the start of another trace.
    [[nodiscard]] LineRange takeLast();
    /// Gives them to \a trace, their text as more of its message.
    void moveTo(Trace& trace);

private:
    struct Line
    {
        LineRange lines;
        std::string text;
    };
    std::vector<Line> m_lines;
};

/// Tells the rest of an exception's message from the output that follows it. Nothing marks where a message ends, so a
/// line needs evidence: the line before it announced more, it reads like a continuation, or a later line is surely
/// the message's.
class MessageReader
{
public:
    MessageReader() = default;
    /// \a firstLine is the exception's, indented as printed. \a wrapped says that its printer breaks long lines.
    MessageReader(std::string_view firstLine, bool wrapped);

    /// \a text is not blank. \a otherRecord says that a logger began the line.
    [[nodiscard]] Verdict read(const LogLine& line, std::string_view text, bool otherRecord, HeldLines& held,
                               Trace& trace);
    /// Adds a line that is known to be the message's, and those held before it.
    void accept(LineRange lines, std::string_view text, HeldLines& held, Trace& trace);
    /// One of MindSpore's titled sections begins.
    void beginSection(std::string_view title);

    /// Whether the last line of the message announced what comes next.
    [[nodiscard]] bool announcesMore() const { return m_announcesMore && !ended(); }
    /// Whether other output has followed.
    [[nodiscard]] bool ended() const { return m_linesSinceEnd > 0; }

private:
    [[nodiscard]] bool continues(std::string_view text, const HeldLines& held) const;
    void remember(std::string_view text);

    enum class Section { None, Text, CallStack };
    Section m_section = Section::None;
    std::size_t m_indent = 0;
    bool m_wrapped = false;
    bool m_announcesMore = false;
    /// The last line was broken after a blank.
    bool m_brokenOff = false;
    /// How many more lines the paragraph that was announced may have.
    int m_paragraphLines = 0;
    int m_linesSinceEnd = 0;
};

} // namespace tracefold::python

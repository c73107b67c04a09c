// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/python/pythonlines.h"

namespace tracefold::python {

/// Reads the interpreter's frames, with or without indentation, and loguru's and better-exceptions' like them.
class PlainStack
{
public:
    /// \a text is indented as printed. \a afterForeign says that the line before it was not the trace's.
    [[nodiscard]] StackLine read(std::string_view text, LineRange lines, bool afterForeign, Trace& trace);

private:
    [[nodiscard]] bool readFrame(std::string_view text, LineRange lines, Trace& trace);
    [[nodiscard]] StackLine judge(std::string_view text, bool afterForeign, const Frame& frame) const;

    std::size_t m_frameIndent = 0;
    /// A source line has been further in than its frame.
    bool m_indented = false;
    /// The start of a frame's line that a terminal wrapped.
    std::string m_wrapped;
    LineRange m_wrappedLines;
    int m_wrappedParts = 0;
};

} // namespace tracefold::python

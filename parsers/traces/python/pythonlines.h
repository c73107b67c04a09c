// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/trace.h"

/// The shapes of single lines that Python's forms of traceback share. Each function takes trimmed text.
namespace tracefold::python {

enum class Header {
    None,
    /// The interpreter's own, whatever comes before it on the line.
    Traceback,
    /// One that is only printed inside another exception's message.
    Quoted,
    Group,
    IPython,
    Rich,
    /// A stack without an exception.
    Stack,
};

[[nodiscard]] Header headerOf(std::string_view text);

/// The link that a line between two chained tracebacks states.
[[nodiscard]] std::optional<TraceLink> chainMarkerOf(std::string_view text);

/// The frame, without its lines, that \a text names at its start or after other output that it was glued to.
[[nodiscard]] std::optional<Frame> frameOf(std::string_view text);

/// Whether \a text can only be a remark on a source line: carets, a variable's value, lines left out.
[[nodiscard]] bool isAnnotation(std::string_view text);

struct ExceptionLine
{
    std::string_view type;
    std::string_view message;
    /// The name is surely an exception's. "Epoch: 3" has the same shape.
    bool sure = false;
};

[[nodiscard]] std::optional<ExceptionLine> exceptionOf(std::string_view text);

/// Whether \a text is a row of dashes or equals signs.
[[nodiscard]] bool isRule(std::string_view text);

/// What the line before a traceback says about it.
struct Introduction
{
    Disposition disposition = Disposition::Unknown;
    std::string_view thread;
};

[[nodiscard]] std::optional<Introduction> introductionOf(std::string_view text);

/// What a stack's reader made of a line that is not blank.
enum class StackLine { Own, Perhaps, Foreign, Exception };

} // namespace tracefold::python

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/trace.h"

namespace tracefold {

/// The parts of "at java.base/java.lang.Thread.run(Thread.java:833) ~[na:na]", as views of that text.
struct JavaFrame
{
    std::string_view function;
    std::string_view file;
    int line = 0;
    /// The jar, or else the module.
    std::string_view module;
    /// Its parentheses hold what only the JVM puts there, and not, say, the parameters of a .NET method.
    bool certain = false;
};

/// \a text is trimmed. It uses no pattern and does not allocate, since a log may be little else than such frames.
[[nodiscard]] std::optional<JavaFrame> readJavaFrame(std::string_view text);

} // namespace tracefold

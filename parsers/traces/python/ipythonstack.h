// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/python/pythonlines.h"

namespace tracefold::python {

/// Reads the frames of IPython and Jupyter, before and since version 8.
class IPythonStack
{
public:
    /// \a header names the exception that the stack will end in.
    explicit IPythonStack(std::string_view header);

    [[nodiscard]] StackLine read(std::string_view text, LineRange lines, Trace& trace) const;

private:
    std::string m_type;
};

} // namespace tracefold::python

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/python/pythonlines.h"

namespace tracefold::python {

/// Reads the frames in a box that the rich library drew, in Unicode or ASCII.
class RichStack
{
public:
    [[nodiscard]] StackLine read(std::string_view text, LineRange lines, Trace& trace);

private:
    void readRow(std::string_view row, LineRange lines, Trace& trace);

    /// The rows so far of a location that is wider than the box.
    std::string m_location;
    LineNumber m_locationStart;
};

} // namespace tracefold::python

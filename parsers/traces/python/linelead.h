// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/logline.h"

#include <string>

namespace tracefold::python {

/// Text that no line format knows, but that comes before every line of a traceback. Its numbers may vary.
class LineLead
{
public:
    /// Takes what comes before \a mark in \a line as the lead, unless it is only blanks and punctuation.
    void learn(const LogLine& line, std::string_view mark);
    /// \a line with the lead, if it has it, as part of its header.
    [[nodiscard]] LogLine strip(LogLine line) const;

private:
    std::string m_lead;
};

} // namespace tracefold::python

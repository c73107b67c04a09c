// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/export/report/report.h"

namespace tracefold {

class LineDecoder;
struct RawLine;

/// How a report quotes lines.
struct QuoteForm
{
    std::size_t maxBytes = 0;
    /// The log is to be read back from the report, so a JSON record keeps its text, and its words come below that.
    bool verbatim = false;
    /// Of the trace in a JSON record that the report cites.
    std::size_t recordLines = 0;
};

/// \a raw, cut to size unless it is a JSON record: that is kept whole for redaction. \a decoder may be null.
[[nodiscard]] ReportLine quotedLine(const RawLine& raw, bool cited, const QuoteForm& form, const LineDecoder* decoder);
/// Words \a line and cuts it to size, if it is such a record.
void spellOutRecord(ReportLine& line, const QuoteForm& form, const LineDecoder* decoder);

} // namespace tracefold

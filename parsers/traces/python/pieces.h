// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/storedline.h"

#include <vector>

namespace tracefold::python {

/// A line, or the part of one that a single process wrote, among tracebacks that were printed at once.
struct Piece
{
    enum class Kind { Text, Introduction, Header, QuotedHeader, Frame, Exception, Marker };
    Kind kind = Kind::Text;
    StoredLine line;
};

/// \a line with its header, if any, and another body.
[[nodiscard]] StoredLine withBody(LogLine line, std::string_view body);

/// Whether more of a traceback follows a header on the same line.
[[nodiscard]] bool isGluedHeader(std::string_view text);

/// Splits \a line where tracebacks were glued together, and undoes the doubling of what two processes wrote at once.
void appendPieces(const LogLine& line, std::vector<Piece>& pieces);

} // namespace tracefold::python

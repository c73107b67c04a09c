// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/wrapping.h"

#include <string>

namespace tracefold {

/// Joins the pieces of a hard-wrapped log's lines. One thread uses it at a time.
class Unwrapper
{
public:
    /// Gets a whole line without its colours, and the number of pieces that it had.
    using Visitor = std::function<void(std::string_view text, int span)>;

    Unwrapper(Wrapping wrapping, Wrapping::StartTest startsRecord);

    /// Takes the log's next \a line, and holds it back if another may continue it.
    void take(std::string_view line, const Visitor& visit);
    /// Visits what is held back, as it is.
    void finish(const Visitor& visit);
    [[nodiscard]] int heldLines() const { return m_span; }

private:
    Wrapping m_wrapping;
    Wrapping::StartTest m_startsRecord;
    std::string m_buffer;
    std::string m_joined;
    std::string m_lastPiece;
    int m_span = 0;
};

} // namespace tracefold

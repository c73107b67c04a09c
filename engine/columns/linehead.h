// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"
#include "parsers/lines/timestamp.h"

#include <vector>

namespace tracefold {

class LineDecoder;

/// What stands before a line's message: its prefixes and its header.
struct LineHead
{
    std::size_t size = 0;
    /// Where the prefixes end.
    std::size_t prefixSize = 0;
    /// Empty if it has no time.
    ByteSpan timeSpan;
    Timestamp time;
    /// All but the time and the level, each with the blanks after it.
    std::vector<ByteSpan> words;
};

/// \a text has no colours.
[[nodiscard]] LineHead headOf(std::string_view text, const LineDecoder& decoder);

} // namespace tracefold

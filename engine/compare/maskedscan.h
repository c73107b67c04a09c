// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/compare/linehasher.h"

#include <functional>
#include <stop_token>

namespace tracefold {

class LineDecoder;
class LineReader;

/// Something that a program printed, ready to be compared. A line of the file may hold several, or none.
struct MaskedLine
{
    LineNumber number;
    LineHashes hashes;
    /// The start of its body. Valid only during the visit.
    std::string_view text;
    /// An earlier state of a progress bar, which the reader never sees.
    bool overwritten = false;
};

/// A line, and where it starts.
struct LineStart
{
    LineNumber line;
    ByteOffset offset;
};

/// Past the last line, the end of \a reader.
[[nodiscard]] LineStart startOfLine(const LineReader& reader, LineNumber line);

/// Masks lines on every core, and visits them in order, one at a time.
struct MaskedScan
{
    const LineReader& reader;
    const LineDecoder& decoder;
    /// No other scan may be using it.
    MaskMemo& memo;
    std::function<void(const MaskedLine&)> visit;

    /// Moves \a from on until \a end, a stop, or about \a maxBytes.
    /// Returns false if the rest cannot be read: the file has shrunk, or a line is too long.
    [[nodiscard]] bool run(LineStart& from, ByteOffset end, std::int64_t maxBytes, const std::stop_token& stop) const;
};

} // namespace tracefold

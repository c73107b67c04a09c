// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <string_view>

namespace tracefold {

/// What a line may need. Most need nothing, and one pass spares them a search for each thing. Which digits the line
/// has never matters.
struct LineHints
{
    /// It may have returns, or something that cleanedLine() removes.
    bool dirty = false;
    /// It may have a rank's prefix or a progress bar in its middle.
    bool glued = false;
};

[[nodiscard]] LineHints hintsOf(std::string_view raw);

/// \a raw without colours, byte-order marks, NULs and backspaces, and with plain blanks for non-breaking ones.
/// Returns a view of \a raw if it has none, and otherwise of \a buffer.
[[nodiscard]] std::string_view cleanedLine(std::string_view raw, std::string& buffer);

/// Whether cleanedLine() might remove other bytes from a line that differs from \a raw only in digits.
[[nodiscard]] bool digitsSteerCleaning(std::string_view raw);

} // namespace tracefold

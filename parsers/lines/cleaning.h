// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <string_view>

namespace tracefold {

/// Whether \a raw may hold more than one piece of plain text: an escape, a return, an odd blank, a glued rank or a
/// progress bar. Most lines do not, and this one pass spares them a search for each.
[[nodiscard]] bool mayNeedCleaning(std::string_view raw);

/// \a raw without colours, byte-order marks, NULs and backspaces, and with plain blanks for non-breaking ones.
/// Returns a view of \a raw if it has none, and otherwise of \a buffer.
[[nodiscard]] std::string_view cleanedLine(std::string_view raw, std::string& buffer);

} // namespace tracefold

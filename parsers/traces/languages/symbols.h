// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>
#include <string_view>

namespace tracefold {

/// A C++ symbol as its source spells it. Any other text comes back as it is, and so does a symbol whose name might
/// take megabytes.
[[nodiscard]] std::string demangled(std::string_view symbol);

} // namespace tracefold

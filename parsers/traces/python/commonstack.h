// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <span>
#include <vector>

namespace tracefold::python {

/// In the input of depthsInCommonStack(), a traceback's header.
constexpr int StackBegins = -1;

/// Tries to read \a frames as the same stack printed by several processes at once. Equal frames have equal numbers,
/// from 0 up. Returns how deep in that stack each frame is, headers left out; nothing if no such stack was found.
[[nodiscard]] std::vector<std::size_t> depthsInCommonStack(std::span<const int> frames);

} // namespace tracefold::python

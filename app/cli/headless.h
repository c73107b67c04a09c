// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

struct Invocation;

/// Does the work of any mode but the window, and returns the exit code.
[[nodiscard]] int runHeadless(const Invocation& invocation);

} // namespace tracefold

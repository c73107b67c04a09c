// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string_view>

namespace tracefold {

/// "SIGSEGV" for 11, by Linux's numbers. Empty unless the signal commonly ends programs.
[[nodiscard]] std::string_view signalName(int number);

/// The signal that \a text names as "SIGSEGV", "Segmentation fault" or "signal 11". Empty if it names none.
/// The result does not point into \a text.
[[nodiscard]] std::string_view signalIn(std::string_view text);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <string_view>

namespace tracefold {

struct Frame;

/// Equal for things that a reader would call the same.
using Likeness = std::uint64_t;

/// Blind to numbers, times, addresses and hexadecimal ids, to padding, and to how far a progress bar has come.
/// Which digits \a text has never matters.
[[nodiscard]] Likeness likenessOf(std::string_view text);

/// Blind to addresses, frame numbers and folders.
[[nodiscard]] Likeness likenessOf(const Frame& frame);

} // namespace tracefold

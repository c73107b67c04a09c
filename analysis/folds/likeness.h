// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tracefold {

struct Frame;
struct TraceChain;

/// Equal for things that a reader would call the same.
using Likeness = std::uint64_t;

/// Blind to numbers, times, addresses and hexadecimal ids, to padding, and to how far a progress bar has come.
/// Which digits \a text has never matters.
[[nodiscard]] Likeness likenessOf(std::string_view text);

/// Blind to addresses, frame numbers and folders.
[[nodiscard]] Likeness likenessOf(const Frame& frame);

/// What tells a copy of a chain from another chain.
struct ChainLikeness
{
    /// Equal in all copies: the messages, and where each was raised, in any code and in the user's.
    Likeness gist = 0;
    /// Those of all its traces.
    std::vector<Likeness> frames;
    /// Stands for the frames in any order.
    Likeness allFrames = 0;
};

/// Its frames are classified.
[[nodiscard]] ChainLikeness likenessOf(const TraceChain& chain);

} // namespace tracefold

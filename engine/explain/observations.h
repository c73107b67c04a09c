// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/diagnosis.h"

namespace tracefold {

class LineReader;

/// What can be worked out about \a finding from the log itself, the most useful first.
[[nodiscard]] std::vector<Claim> observe(const Finding& finding, const LineReader& reader);

/// A frame of the user's that comes back between most others in a trace, as a hook or wrapper does.
struct Hook
{
    Frame frame;
    /// As observe() words it.
    Claim claim;
};

[[nodiscard]] std::optional<Hook> hookOf(const Finding& finding);

} // namespace tracefold

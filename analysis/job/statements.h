// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/job/endings.h"
#include "analysis/job/joboverview.h"

#include <span>

namespace tracefold {

/// Why a member has its fate. Each has a sentence, and they are said in this order.
enum class Ground {
    First,
    ProbablyFirst,
    FirstByLauncher,
    Suspected,
    Wordless,
    OwnError,
    Waited,
    Stopped,
    ProbablyStopped,
    NoEnd,
    Finished,
};

/// A member, and what is made of it.
struct Judgement
{
    std::string member;
    Ending ending;
    Ground ground = Ground::NoEnd;
};

/// Puts \a judgements, which are in the order of their members, into words.
[[nodiscard]] JobOverview overviewOf(std::span<const Judgement> judgements);

} // namespace tracefold

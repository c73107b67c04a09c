// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/candidate.h"

namespace tracefold {

/// The printings of one error, the best first.
struct Printings
{
    std::vector<const Candidate*> members;
    std::string maskedMessage;

    [[nodiscard]] const Candidate& best() const { return *members.front(); }
    /// The chance that one of them is the cause, if the run failed.
    [[nodiscard]] double share() const;
};

/// In the order of their best members in \a ranked.
[[nodiscard]] std::vector<Printings> groupsOf(const std::vector<const Candidate*>& ranked);

/// An error that is logged and raised again ranks by its fatal printing, but is shown at its first.
[[nodiscard]] const Candidate& firstPrinting(const Printings& group);
/// The earliest that has the form of the best.
[[nodiscard]] const Candidate& earliestPrinting(const Printings& group);

/// Without reasons, effects or a chance. \a shown is one of the group.
[[nodiscard]] Finding findingOf(const Printings& group, const Candidate& shown);

} // namespace tracefold

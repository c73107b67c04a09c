// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/diagnosis.h"

namespace tracefold {

class LineReader;

/// \a finding's details without what tells nothing: progress bars, rulers, empty gutters, the message again, and
/// what a tool prints under every error.
[[nodiscard]] QStringList tellingDetails(const Finding& finding);

/// A message, divided for a headline.
struct Gist
{
    /// Its start, without a logger's header or level.
    QString lead;
    /// The sentences that follow a long message's first. May be empty.
    QString rest;
    /// The details that are not in the lead.
    QStringList details;
};

[[nodiscard]] Gist gistOf(const Finding& finding);

/// If the user's frame is a statement that was typed at a prompt above the trace, gives it that code and that line.
void quoteTypedCode(Finding& finding, const LineReader& reader);

} // namespace tracefold

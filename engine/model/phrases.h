// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/diagnosis.h"
#include "parsers/issuepage/issuepage.h"

/// How the window, the summary and the reports word a diagnosis, so that they all say the same.
namespace tracefold {

struct Snapshot;

/// "High confidence", "Likely", "A guess".
[[nodiscard]] QString confidenceText(Confidence confidence);

/// "ValueError: bad value", or whichever of the two there is.
[[nodiscard]] std::string headlineOf(const std::string& type, const std::string& message);
[[nodiscard]] QString headlineOf(const Finding& finding);
/// The finding's type, or words for its kind if it has none.
[[nodiscard]] QString titleOf(const Finding& finding);

/// "layers.py:500"; for a frame without a file, its function or module.
[[nodiscard]] QString placeOf(const Frame& frame);

/// "Dispatcher::call" for "Dispatcher::call(Stack*) const".
[[nodiscard]] std::string_view withoutParameters(std::string_view function);

/// The link's title, with a word if it leads to the page that is open. May be empty.
[[nodiscard]] QString captionOf(const IssueLink& link);

/// "Suggests a fix"
[[nodiscard]] QString replyKindText(IssueReply::Kind kind);

/// The headline for a run without a failure: "The run succeeded", "No failure found".
[[nodiscard]] QString outcomeText(Outcome outcome);
/// The same, but "The log was read in part" for such a log unless it shows that the run failed.
[[nodiscard]] QString outcomeText(const Snapshot& snapshot);
[[nodiscard]] QString readInPartText();
/// That, or better words if a command was stopped or refused.
[[nodiscard]] QString unreadTitle(const Snapshot& snapshot);
/// The heading over Diagnosis::survived.
[[nodiscard]] QString survivedTitle(const Diagnosis& diagnosis);
/// Whether the log has no verdict: it was read in part, and that part shows no failure.
[[nodiscard]] bool lacksVerdict(const Snapshot& snapshot);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

/// How the summary, the JSON and the reports word what is known of the whole run.
namespace tracefold {

struct Comparison;
struct Snapshot;

/// Limits that were hit and files that are broken, from the reading and from every pass.
[[nodiscard]] QStringList noticesOf(const Snapshot& snapshot);
/// The same without Snapshot::unread(), for what shows that apart.
[[nodiscard]] QStringList otherNoticesOf(const Snapshot& snapshot);

/// "Lines left to read: 12 of 340. The good run is good.log."
[[nodiscard]] QString newLinesText(const Comparison& comparison);

/// How the command behind the log ended, if that is what makes the run a failure. Otherwise empty.
[[nodiscard]] QString failedExitText(const Snapshot& snapshot);

} // namespace tracefold

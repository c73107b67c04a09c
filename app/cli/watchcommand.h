// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"
#include "engine/runs/runwatch.h"

namespace tracefold {

class Redactor;
struct Invocation;

struct WatchedRun
{
    SnapshotPtr snapshot;
    RunAlert alert;

    /// Adds the alert to the summary or the JSON in \a output. The \a redactor may be null.
    [[nodiscard]] QByteArray withAlert(const QByteArray& output, bool json, Redactor* redactor) const;
};

/// Follows the log until its first alert. It waits for a file that does not exist yet.
[[nodiscard]] Result<WatchedRun> watchRun(const Invocation& invocation);

} // namespace tracefold

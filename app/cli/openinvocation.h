// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/logsource.h"
#include "core/result.h"

namespace tracefold {

struct Invocation;

/// Opens the log of a mode without a window, and starts its commands. From then on Ctrl+C ends those first, so the
/// caller must call endByDeferredSignal() once it has printed its result. Where a run is to be diagnosed, its output is
/// passed on to standard error as it comes.
[[nodiscard]] Result<std::shared_ptr<LogSource>> openLogOf(const Invocation& invocation);

/// An error if a command could not start, log in or find its log, so that there is nothing to report on.
[[nodiscard]] Result<void> checkCommands(const SourceInfo& log);

} // namespace tracefold

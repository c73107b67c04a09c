// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/exec/commandsource.h"

#include <vector>

namespace tracefold {

/// Merges the lines of two or more \a sources by time. They may be commands, pipes and files. It is pending until all
/// have ended, and takes its name from \a info.
[[nodiscard]] std::shared_ptr<LogSource> mergeStreams(const std::vector<std::shared_ptr<LogSource>>& sources,
                                                      SourceInfo info, const ReadingOptions& options);

} // namespace tracefold

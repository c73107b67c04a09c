// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/linelist.h"
#include "engine/model/fold.h"

namespace tracefold {

struct Trace;

/// The lines of \a trace without those of its message, which no fold inside it may hide.
[[nodiscard]] LineList linesBesideMessage(const Trace& trace);

/// Appends the folds inside one trace, whose frames are classified: a frame that recurs, cycles, runs of library
/// frames and noise. The message, the frames that matter and one copy of whatever repeats stay visible.
void foldFrames(const Trace& trace, std::vector<Fold>& folds);

} // namespace tracefold

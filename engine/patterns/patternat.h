// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/snapshot.h"

#include <stop_token>

namespace tracefold {

/// The pattern of the record that \a line is in, as learnt from the 100,000 lines around it. Empty if that has no
/// message, and after a stop. It reads the file, so it is for use off the GUI thread.
[[nodiscard]] QString patternAt(const Snapshot& snapshot, LineNumber line, const std::stop_token& stop = {});

} // namespace tracefold

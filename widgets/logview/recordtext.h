// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/columns/rowrecord.h"
#include "widgets/logview/shownline.h"

namespace tracefold {

/// A record as a person would write it: its time, level and message, and then the fields that the plan of \a options
/// picks. If it is \a expanded, its traces and all its fields follow on further lines instead. \a decoder may be null.
[[nodiscard]] ShownLine recordText(const RowRecord& record, const LineDecoder* decoder, const TextOptions& options,
                                   bool expanded);

} // namespace tracefold

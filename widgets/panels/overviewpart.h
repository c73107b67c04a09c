// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/panels/panelwriter.h"

namespace tracefold {

/// Writes what the log is: its format and size, time span, streams, errors, warnings and environment.
void writeOverview(const PanelWriter& writer);

} // namespace tracefold

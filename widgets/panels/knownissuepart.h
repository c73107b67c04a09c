// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/panels/panelwriter.h"

namespace tracefold {

/// Writes the known issues of \a finding: the best, then the others on demand. The best is open if \a open.
void writeKnownIssues(const PanelWriter& writer, const Finding& finding, bool open);

/// Writes what the user noted when they met \a finding before, if they have.
void writeRemembered(const PanelWriter& writer, const Finding& finding);

} // namespace tracefold

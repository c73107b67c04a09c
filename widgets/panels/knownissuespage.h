// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/panels/paneltext.h"

namespace tracefold {

class SidePanel;

/// The side panel's lower page: who has met the shown failure before, and where the run took place. May be empty.
[[nodiscard]] PanelPage knownIssuesPage(SidePanel& panel);

} // namespace tracefold

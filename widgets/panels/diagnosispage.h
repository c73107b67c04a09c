// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/panels/paneltext.h"

namespace tracefold {

class SidePanel;

/// The side panel's upper page: what broke, where, and why we think so; or that nothing did.
[[nodiscard]] PanelPage diagnosisPage(SidePanel& panel);

} // namespace tracefold

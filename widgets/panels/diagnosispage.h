// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/panels/panelpage.h"

namespace tracefold {

class SidePanel;

/// The side panel's page: what broke, where, and what to do; a service's errors; or an overview of a healthy log.
[[nodiscard]] PanelPage diagnosisPage(SidePanel& panel);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class Workspace;

/// Tells the desktop what has become of a followed run, while the window is not active.
void addNotifications(Workspace& workspace);

} // namespace tracefold

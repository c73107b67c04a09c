// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class Workspace;

/// Adds the log view's commands and its Matches page. Call it once, before the first log opens.
void addViewCommands(Workspace& workspace);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class Workspace;

/// Opening a command, the list of recent ones, and running one again.
void addExecCommands(Workspace& workspace);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class Workspace;

/// Adds the Library menu's commands. "issues.searchWeb" and "issues.remember" act on the current log's diagnosis, or on
/// the failure whose index is in the action's data().
void addLibraryCommands(Workspace& workspace);

} // namespace tracefold

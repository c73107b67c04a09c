// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class Workspace;

/// Adds the Patterns page to the bottom panel, the command that shows it, and "Hide Lines Like This One".
void addPatternCommands(Workspace& workspace);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class Workspace;

/// Filtering by a query, and saving what a filter leaves.
void addQueryCommands(Workspace& workspace);

} // namespace tracefold

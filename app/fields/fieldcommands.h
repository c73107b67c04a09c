// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class Workspace;

/// Adds the Fields page, and filtering by a field's value. Call it once, before the first log opens.
void addFieldCommands(Workspace& workspace);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class Workspace;

/// Adds marks, notes, the Notes page and the export of reports to the window.
void addNotesAndReports(Workspace& workspace);

} // namespace tracefold

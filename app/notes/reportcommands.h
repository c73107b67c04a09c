// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class OpenNotes;
class Workspace;

/// "report.export" and "report.copyMarkdown".
void addReportCommands(Workspace& workspace, OpenNotes& notes);

} // namespace tracefold

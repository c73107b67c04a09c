// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/logview/rowlayout.h"

/// What the reader can do with a row, by key, mouse or command.
namespace tracefold {

class LogView;

/// Opens or closes the fold at \a line, or else closes the one around it.
void toggleFold(LogView& view, LineNumber line);
void pressBadge(LogView& view, LineNumber line, Badge::Kind badge);
/// Asks for the source that the cursor is on, or else the first that its line names. Returns whether there is one.
bool followLink(LogView& view);

} // namespace tracefold

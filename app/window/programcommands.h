// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class MainWindow;

/// The commands about Tracefold itself: the palette, keys, preferences and the Help menu.
void addProgramCommands(MainWindow& window);

} // namespace tracefold

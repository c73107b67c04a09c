// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace tracefold {

class MainWindow;

/// The ways to open, read again, switch between and close logs.
void addFileCommands(MainWindow& window);

} // namespace tracefold

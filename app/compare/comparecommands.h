// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QString;

namespace tracefold {

class LogDocument;
class MainWindow;

/// The Compare menu, the Comparison page and the side-by-side view. It comes after the view's commands.
void addCompareCommands(MainWindow& window);

/// Compares one of the window's logs with a file, a folder or an archive. It returns at once; the window shows errors.
void compareWithPath(const LogDocument& document, const QString& goodPath);

} // namespace tracefold

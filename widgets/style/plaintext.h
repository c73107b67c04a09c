// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

class QLabel;
class QWidget;

/// Ways to put text from a log or a file name into Qt's controls, which would otherwise read markup in it.
namespace tracefold {

/// For tabs, buttons and menus, where & marks a mnemonic and a tab character a shortcut.
[[nodiscard]] QString withoutMnemonics(QString text);

[[nodiscard]] QString plainToolTip(const QString& text);

/// A label that never reads its text as HTML.
[[nodiscard]] QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);

/// \a path with ~ for the home folder.
[[nodiscard]] QString shortPath(const QString& path);

} // namespace tracefold

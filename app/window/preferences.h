// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/style/theme.h"

#include <QString>

namespace tracefold {

class SettingsFile;

/// What the preferences dialog sets.
struct Preferences
{
    Theme theme = Theme::Desktop;
    /// A command with %f and %l. Empty until the user chooses an editor.
    QString editor;
    /// Whether a click on file:line goes to the editor instead of the source page.
    bool alwaysUseEditor = false;
    bool restoreTabs = true;
    bool openInRunningWindow = true;

    [[nodiscard]] static Preferences read(const SettingsFile& settings);
    void write(SettingsFile& settings) const;
};

/// "light" and "dark"; any other name means the desktop's.
[[nodiscard]] Theme themeNamed(const QString& name);

} // namespace tracefold

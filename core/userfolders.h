// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace tracefold {

/// Where the user's own things live. Neither folder need exist; an empty path means that there is none.
struct UserFolders
{
    /// Settings, frame rules.
    QString config;
    /// Notes, the library, the user's log formats and known issues.
    QString data;

    /// "tracefold" under XDG_CONFIG_HOME and XDG_DATA_HOME.
    [[nodiscard]] static UserFolders standard();
};

} // namespace tracefold

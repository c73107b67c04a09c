// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace tracefold {

/// How the user wants the logs of one format shown. What it does not say is decided from each log.
struct FormatChoices
{
    /// Whether times are short, and repeated prefixes left out.
    std::optional<bool> compact;
    /// By a field's name, whether rows show it.
    QMap<QString, bool> columns;

    friend bool operator==(const FormatChoices&, const FormatChoices&) = default;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/events/eventrule.h"

#include <QStringList>

namespace tracefold {

/// The built-in files of event rules, in the order in which they apply.
[[nodiscard]] QStringList builtInEventFiles();

/// The sound rules of one file. What is wrong with the file or with a rule goes to \a problems.
[[nodiscard]] std::vector<EventRule> readEventRules(const QString& path, QStringList& problems);

} // namespace tracefold

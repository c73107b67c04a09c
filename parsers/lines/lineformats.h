// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <memory>

namespace tracefold {

struct UserFolders;

/// The prefixes and logger headers that are known. Immutable, so any thread may use it.
class LineFormats;

/// The built-in formats and the user's. What is wrong with a file goes to \a problems, and the rest still loads.
[[nodiscard]] std::shared_ptr<const LineFormats> loadLineFormats(const UserFolders& folders, QStringList& problems);

} // namespace tracefold

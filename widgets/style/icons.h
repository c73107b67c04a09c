// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QIcon>

namespace tracefold {

/// The icon resources/icons/NAME.svg.
[[nodiscard]] QIcon themedIcon(const QString& name);

} // namespace tracefold

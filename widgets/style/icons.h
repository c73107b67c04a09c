// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QIcon>

namespace tracefold {

/// The icon resources/icons/NAME.svg, whose currentColor follows the application's palette whenever it is drawn.
/// "error", "warning", "question", "success" and "information" take their tone's colour. Null if there is no such file.
[[nodiscard]] QIcon themedIcon(const QString& name);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QString;
class QToolButton;

namespace tracefold {

/// A flat button of a bar. It shows \a text, \a icon or both; \a name is its tool tip and its accessible name.
[[nodiscard]] QToolButton* barButton(const QString& text, const QString& icon, const QString& name);

} // namespace tracefold

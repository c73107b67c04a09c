// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QKeyEvent>

namespace tracefold {

/// Lets a read-only text widget keep Copy, Select All and Enter, which the window's commands would otherwise take.
/// Returns whether \a event was the question about such a key.
[[nodiscard]] inline bool keepsKeyForText(QEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<QKeyEvent&>(event);
    if (!key.matches(QKeySequence::Copy) && !key.matches(QKeySequence::SelectAll) && key.key() != Qt::Key_Return)
        return false;
    event.accept();
    return true;
}

} // namespace tracefold

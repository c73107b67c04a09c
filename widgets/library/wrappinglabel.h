// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/style/plaintext.h"

#include <QLabel>

namespace tracefold {

/// A label that wraps, can be copied from, and never takes its text for markup.
[[nodiscard]] inline QLabel* wrappingLabel(const QString& text = {})
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace tracefold

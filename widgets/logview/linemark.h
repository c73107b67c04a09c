// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <QColor>
#include <QString>

namespace tracefold {

/// A mark or note as the view shows it: in the gutter, and inline if it has text. Its lines are never folded away.
struct LineMark
{
    LineRange lines;
    QColor color;
    QString text;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/logview/selection.h"

#include <QString>

#include <vector>

namespace tracefold {

struct Frame;

/// A place in the source that a line names.
struct SourceLink
{
    Columns columns;
    QString file;
    /// 1-based, or 0.
    int line = 0;
};

/// \a frame is the one that the line belongs to, or null.
[[nodiscard]] std::vector<SourceLink> sourceLinksIn(const QString& text, const Frame* frame);

} // namespace tracefold

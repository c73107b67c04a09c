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

/// The leading folders of \a link that can be left out to save \a excess columns, or as many as can. The last folder
/// and the file's name always stay. Empty if little would be saved.
[[nodiscard]] Columns dispensableFolders(const SourceLink& link, int excess);

} // namespace tracefold

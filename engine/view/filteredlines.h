// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/lineset.h"

#include <QString>

namespace tracefold {

struct Analysis;

/// What a filter leaves of a log.
struct FilteredLines
{
    LineSet shown;
    /// Those that the rules pick, without their context and traces. No fold hides them by default.
    LineSet picked;
    /// Why the result may not be what was asked for.
    QString problem;
    /// What is left of the shown lines when one analysis's folds are as by default, and when all are closed. They save
    /// the GUI thread a walk over all folds and lines.
    LineSet unfoldedByDefault;
    LineSet unfoldedIfAllClosed;
    /// That analysis; null if they have not been worked out.
    std::shared_ptr<const Analysis> foldedFor;
};

} // namespace tracefold

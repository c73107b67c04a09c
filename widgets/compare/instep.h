// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <QObject>

#include <functional>

namespace tracefold {

class LogView;

/// Keeps two views on lines that match: whichever the reader moves, the other follows.
class InStep : public QObject
{
public:
    /// The line of the other view that stands where this one does.
    using Counterpart = std::function<LineNumber(LineNumber)>;

    /// The views outlive it.
    InStep(LogView& left, LogView& right, const Counterpart& rightFor, const Counterpart& leftFor);

private:
    void link(LogView& leader, LogView& follower, const Counterpart& counterpart);

    bool m_following = false;
};

} // namespace tracefold

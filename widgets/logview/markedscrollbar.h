// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/lineset.h"

#include <QScrollBar>

namespace tracefold {

class RowModel;

/// A vertical scroll bar that shows where errors, warnings, new lines, matches and marks are.
class MarkedScrollBar : public QScrollBar
{
public:
    /// The lines to mark in one colour, if they pass the filter. A folded line marks the row above it.
    struct Layer
    {
        /// On the left, lines that are all over the log are faint, except where they surge.
        enum class Side { Left, Right, Both };

        LineSet lines;
        QColor color;
        Side side = Side::Both;
    };

    /// \a model must outlive it. Later layers are drawn over earlier ones; \a layers is asked when they are painted.
    MarkedScrollBar(const RowModel& model, std::function<std::vector<Layer>()> layers);

    /// The rows or the layers have changed.
    void invalidate();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void placeMarks();

    const RowModel& m_model;
    std::function<std::vector<Layer>()> m_layers;
    /// Where the marks were placed; null if they are stale.
    QRect m_groove;
    std::vector<std::pair<QRectF, QColor>> m_marks;
};

} // namespace tracefold

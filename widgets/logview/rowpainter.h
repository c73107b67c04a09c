// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/logview/selection.h"

#include <QRectF>

#include <optional>

class QPainter;

namespace tracefold {

struct RowLayout;
struct ViewStyle;

/// Where a view's text is.
struct TextArea
{
    static constexpr qreal Padding = 6;

    /// Right of the gutter.
    QRectF rect;
    qreal scrolled = 0;

    /// The view's x of a row's 0.
    [[nodiscard]] qreal origin() const { return rect.left() + Padding - scrolled; }
    [[nodiscard]] qreal room() const { return rect.width() - 2 * Padding; }
};

/// Draws rows right of the gutter, for one paint event.
class RowPainter
{
public:
    struct Interaction
    {
        Selection selection;
        bool hasFocus = false;
        /// The link under the mouse.
        std::optional<Selection> hovered;
    };

    RowPainter(QPainter& painter, const ViewStyle& style, const TextArea& area, const Interaction& interaction);

    /// \a top is where the row begins.
    void paint(const RowLayout& row, qreal top);
    /// A strip across the text that names something: an archive's member, or what the top row is part of.
    void paintHeading(const QString& title, const QRectF& strip);

private:
    [[nodiscard]] QColor backgroundOf(const RowLayout& row) const;
    void paintSelection(const RowLayout& row, qreal top);
    void paintText(const RowLayout& row, qreal top);
    void paintBadges(const RowLayout& row, qreal top);
    void paintNotes(const RowLayout& row, qreal top);

    QPainter& m_painter;
    const ViewStyle& m_style;
    TextArea m_area;
    Interaction m_interaction;
};

} // namespace tracefold

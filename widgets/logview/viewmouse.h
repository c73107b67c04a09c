// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/logview/rowlayout.h"

#include <QElapsedTimer>
#include <QTimer>

class QHelpEvent;
class QMouseEvent;
class QWheelEvent;

namespace tracefold {

class LogView;

/// What a point of a LogView's viewport is on.
struct ViewHit
{
    enum class Part { Text, Heading, Mark, Number, FoldArrow, Badge, Link, Value };

    Part part = Part::Text;
    /// The nearest; for the heading, where the innermost thing that it names begins.
    TextPosition position;
    Badge::Kind badge = Badge::Kind::Fold;
    SourceLink link;
    ShownLine::Value value;
};

/// The view must have rows.
[[nodiscard]] ViewHit hitTest(const LogView& view, QPointF point);

/// Selects, scrolls, folds and follows links in a LogView. The view owns it.
class ViewMouse : public QObject
{
public:
    explicit ViewMouse(LogView& view);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Unit { Character, Word, Line };

    void press(const QMouseEvent& event);
    void doubleClick(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void hover(QPointF point);
    void showToolTip(const QHelpEvent& event) const;
    void drag();
    void wheel(const QWheelEvent& event);
    void beginDrag(Unit unit, TextPosition position);
    [[nodiscard]] Selection unitAt(TextPosition position) const;

    LogView& m_view;
    QWidget* m_viewport;
    /// What the press selected, while the button is down.
    std::optional<Selection> m_dragStart;
    Unit m_unit = Unit::Character;
    QPointF m_point;
    std::optional<SourceLink> m_pressedLink;
    std::optional<ShownLine::Value> m_pressedValue;
    QElapsedTimer m_sinceDoubleClick;
    /// Scrolls while a drag is outside the view.
    QTimer m_autoScroll;
    /// What wheels and touchpads have sent that is less than a step.
    qreal m_partialStrips = 0;
    qreal m_partialZoom = 0;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/plots/plotinput.h"

#include "widgets/plots/plotcanvas.h"

#include <QApplication>
#include <QKeyEvent>

#include <array>
#include <cmath>

namespace tracefold {
namespace {

constexpr double ZoomPerNotch = 0.7;
constexpr double NotchAngle = 120;
constexpr double PanPerNotch = 0.1;
constexpr double PagePixels = 60;

AxisSpan spanBetween(double one, double other)
{
    return {std::min(one, other), std::max(one, other)};
}

/// The window has commands on some of them.
bool isPlotKey(const QKeyEvent& event)
{
    constexpr std::array Keys{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home,
                              Qt::Key_End,   Qt::Key_Return, Qt::Key_Enter,  Qt::Key_Escape,   Qt::Key_Plus,
                              Qt::Key_Equal, Qt::Key_Minus,  Qt::Key_0};
    return !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        && std::ranges::find(Keys, event.key()) != Keys.end();
}

} // namespace

PlotInput::PlotInput(PlotCanvas& canvas)
    : QObject(&canvas)
    , m_canvas(canvas)
{
    canvas.installEventFilter(this);
}

bool PlotInput::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        takeMouse(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        const QPointF notches = QPointF(wheel->angleDelta()) / NotchAngle;
        if (std::abs(notches.x()) > std::abs(notches.y()) || (wheel->modifiers() & Qt::ShiftModifier))
            emit panned(-(notches.x() + notches.y()) * PanPerNotch * m_canvas.scene().span.size());
        else
            emit zoomed(std::pow(ZoomPerNotch, notches.y()), m_canvas.placeAt(wheel->position().x()));
        return true;
    }
    case QEvent::Leave:
    case QEvent::FocusOut:
        emit left();
        break;
    case QEvent::ShortcutOverride:
        if (isPlotKey(*static_cast<QKeyEvent*>(event)))
            event->accept();
        break;
    case QEvent::KeyPress:
        return takeKey(*static_cast<QKeyEvent*>(event));
    default:
        break;
    }
    return QObject::eventFilter(watched, event);
}

void PlotInput::takeMouse(const QMouseEvent& event)
{
    const QPointF at = event.position();
    const AxisSpan shown = m_canvas.scene().span;
    const double place = std::clamp(m_canvas.placeAt(at.x()), shown.from, shown.to);
    if (event.type() == QEvent::MouseButtonPress) {
        m_pressed = event.button() == Qt::RightButton ? std::nullopt : std::optional(at);
        dropSelection();
    } else if (event.type() == QEvent::MouseButtonRelease) {
        const auto anchor = std::exchange(m_anchor, std::nullopt);
        if (!std::exchange(m_pressed, std::nullopt) || event.button() != Qt::LeftButton)
            return;
        if (anchor)
            emit selected(spanBetween(*anchor, place), true);
        else
            emit activated(place, at.y());
    } else if (!m_pressed || event.buttons() == Qt::NoButton) {
        emit pointed(place, at.y());
    } else if (event.buttons() & Qt::MiddleButton) {
        emit panned(m_canvas.placeAt(std::exchange(*m_pressed, at).x()) - m_canvas.placeAt(at.x()));
    } else if (m_anchor || std::abs(at.x() - m_pressed->x()) >= QApplication::startDragDistance()) {
        m_anchor = m_canvas.placeAt(m_pressed->x());
        emit selected(spanBetween(*m_anchor, place), false);
    }
}

bool PlotInput::takeKey(const QKeyEvent& event)
{
    if (!isPlotKey(event))
        return false;
    const AxisSpan shown = m_canvas.scene().span;
    const std::optional<AxisSpan>& view = m_canvas.overlay().view;
    if (!m_cursor || !shown.contains(*m_cursor))
        m_cursor = view && shown.contains(view->middle()) ? view->middle() : shown.from;
    const double cursor = *m_cursor;
    const bool selecting = event.modifiers() & Qt::ShiftModifier;
    switch (event.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        moveCursor(stopAfter(cursor, event.key() == Qt::Key_Left ? -1 : 1, 1), selecting);
        break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        moveCursor(stopAfter(cursor, event.key() == Qt::Key_PageUp ? -1 : 1, PagePixels), selecting);
        break;
    case Qt::Key_Home:
        moveCursor(stopAfter(shown.from, 1, 0), selecting);
        break;
    case Qt::Key_End:
        moveCursor(stopAfter(shown.to, -1, 0), selecting);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const auto anchor = std::exchange(m_anchor, std::nullopt))
            emit selected(spanBetween(*anchor, cursor), true);
        else
            emit activated(cursor, std::nullopt);
        break;
    case Qt::Key_Escape:
        m_anchor.reset();
        m_pressed.reset();
        emit cancelled();
        break;
    case Qt::Key_Minus:
        emit zoomed(2, cursor);
        break;
    case Qt::Key_0:
        emit zoomed(qInf(), cursor);
        break;
    default:
        emit zoomed(0.5, cursor);
    }
    return true;
}

void PlotInput::dropSelection()
{
    if (std::exchange(m_anchor, std::nullopt))
        emit cancelled();
}

void PlotInput::moveCursor(double place, bool selecting)
{
    if (selecting) {
        m_anchor = m_anchor.value_or(*m_cursor);
        emit selected(spanBetween(*m_anchor, place), false);
    } else {
        dropSelection();
    }
    m_cursor = place;
    const AxisSpan shown = m_canvas.scene().span;
    if (!shown.contains(place))
        emit panned(place - shown.middle());
    emit pointed(place, std::nullopt);
}

/// The nearest place with something on it that is far enough away, or else the furthest.
double PlotInput::stopAfter(double place, int direction, double leastPixels) const
{
    const PlotScene& scene = m_canvas.scene();
    const double least = leastPixels * scene.span.size() / std::max(m_canvas.area().width(), 1);
    std::optional<double> next;
    double furthest = place;
    const auto offer = [&](double stop) {
        const double distance = (stop - place) * direction;
        if (distance >= least && (!next || distance < (*next - place) * direction))
            next = stop;
        if (distance > (furthest - place) * direction)
            furthest = stop;
    };
    for (const PlotScene::Curve& curve : scene.curves)
        std::ranges::for_each(curve.x, offer);
    for (const PlotScene::Bars& bars : scene.bars)
        std::ranges::for_each(bars.x, offer);
    for (const PlotScene::Flag& flag : scene.flags)
        offer(flag.x);
    return next.value_or(furthest);
}

} // namespace tracefold

#include "moc_plotinput.cpp"

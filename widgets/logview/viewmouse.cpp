// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/viewmouse.h"

#include "core/displaytext.h"
#include "engine/view/rowmodel.h"
#include "widgets/logview/logview.h"
#include "widgets/logview/rowactions.h"
#include "widgets/style/plaintext.h"

#include <QApplication>
#include <QClipboard>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace tracefold {
namespace {

constexpr int AutoScrollMilliseconds = 40;
constexpr qreal WheelNotch = 120;
constexpr qsizetype LongestTip = 300;

ViewHit::Part gutterPart(const Gutter& gutter, const RowLayout& row, qreal x)
{
    const Gutter::Part part = gutter.partAt(x);
    if (part == Gutter::Part::Fold && row.foldMark != RowLayout::FoldMark::None)
        return ViewHit::Part::FoldArrow;
    return part == Gutter::Part::Mark && row.markColor.isValid() ? ViewHit::Part::Mark : ViewHit::Part::Number;
}

/// The start of the row in full, if its time or prefix is shortened at \a column.
QString wholeHeadAt(const ShownLine& shown, int column)
{
    int end = 0;
    for (const auto& [columns, whole] : shown.shortened) {
        const bool isBeforeFields = shown.values.empty() || columns.end < shown.values.front().labelBegin;
        if (isBeforeFields && !whole.trimmed().isEmpty())
            end = columns.end;
    }
    return column < end ? shortened(shown.wholeText({0, end}).simplified(), LongestTip) : QString();
}

/// Takes the whole steps out of \a total.
int wholeSteps(qreal& total)
{
    const int steps = static_cast<int>(total);
    total -= steps;
    return steps;
}

} // namespace

ViewHit hitTest(const LogView& view, QPointF point)
{
    const qreal rowHeight = view.viewStyle().rowHeight;
    const int screenRow = static_cast<int>(std::floor(point.y() / rowHeight));
    const Strip strip = view.scroll().moved(view.scroll().top(), screenRow);
    const auto row = view.layoutOf(strip.line);
    const TextArea area = view.textArea();
    const qreal x = point.x() - area.origin();
    ViewHit hit{.position = {strip.line, row->columnAt(strip.subRow, x)}};

    if (screenRow > 0 && view.scroll().moved(view.scroll().top(), screenRow - 1) == strip)
        return {.position = {strip.line, row->shown.length()}};
    if (point.x() < area.rect.left()) {
        hit.part = gutterPart(view.gutter(), *row, point.x());
    } else if (strip.subRow >= row->firstNoteSubRow()) {
        hit.part = ViewHit::Part::Mark;
    } else if (const SourceLink* link = row->linkAt(strip.subRow, x)) {
        hit.part = ViewHit::Part::Link;
        hit.link = *link;
    } else if (const int column = row->characterAt(strip.subRow, x).value_or(-1);
               const ShownLine::Value* value = row->shown.valueAt(column)) {
        hit.part = value->columns.contains(column) ? ViewHit::Part::Value : ViewHit::Part::Text;
        hit.value = *value;
    }
    const std::vector<QRectF> badges = row->badgeRects(area.scrolled, area.scrolled + area.room(), rowHeight);
    for (std::size_t at = 0; at < badges.size(); ++at) {
        if (badges[at].contains(x, (strip.subRow + 0.5) * rowHeight)) {
            hit.part = ViewHit::Part::Badge;
            hit.badge = row->badges[at].kind;
        }
    }
    if (const auto heading = screenRow == 0 ? view.heading() : std::vector<Enclosure>(); !heading.empty())
        return {.part = ViewHit::Part::Heading, .position = {heading.back().firstLine, 0}};
    return hit;
}

ViewMouse::ViewMouse(LogView& view)
    : QObject(&view)
    , m_view(view)
    , m_viewport(view.viewport())
{
    view.viewport()->setMouseTracking(true);
    view.viewport()->installEventFilter(this);
    view.verticalScrollBar()->installEventFilter(this);
    m_autoScroll.setInterval(AutoScrollMilliseconds);
    connect(&m_autoScroll, &QTimer::timeout, this, [this] {
        if (!m_viewport->rect().contains(m_point.toPoint()))
            drag();
    });
}

bool ViewMouse::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Wheel) {
        wheel(*static_cast<QWheelEvent*>(event));
        return true;
    }
    if (watched != m_viewport)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        doubleClick(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        m_point = static_cast<QMouseEvent*>(event)->position();
        if (m_dragStart)
            drag();
        else
            hover(m_point);
        return true;
    case QEvent::ToolTip:
        showToolTip(*static_cast<QHelpEvent*>(event));
        return true;
    case QEvent::Leave:
        m_view.setHoveredLink({});
        return false;
    default:
        return false;
    }
}

void ViewMouse::press(const QMouseEvent& event)
{
    if (m_view.model().rows().empty())
        return;
    const bool third = m_sinceDoubleClick.isValid()
        && !m_sinceDoubleClick.hasExpired(QApplication::doubleClickInterval())
        && (event.position() - m_point).manhattanLength() < QApplication::startDragDistance();
    m_sinceDoubleClick.invalidate();
    m_point = event.position();
    const ViewHit hit = hitTest(m_view, m_point);
    const Selection selection = m_view.selection();
    if (event.button() != Qt::LeftButton) {
        // The context menu is about the selection if it is opened on it, and otherwise about the line.
        const bool onSelection = !selection.empty() && selection.lines().contains(hit.position.line);
        if (event.button() == Qt::RightButton && !onSelection && hit.part != ViewHit::Part::Heading)
            m_view.select(Selection::at(hit.position));
    } else if (hit.part == ViewHit::Part::Heading) {
        m_view.jumpTo(Selection::at(hit.position));
    } else if (hit.part == ViewHit::Part::FoldArrow) {
        toggleFold(m_view, hit.position.line);
    } else if (hit.part == ViewHit::Part::Badge) {
        pressBadge(m_view, hit.position.line, hit.badge);
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        beginDrag(hit.part == ViewHit::Part::Number ? Unit::Line : Unit::Character, selection.anchor);
        drag();
    } else {
        beginDrag(third || hit.part == ViewHit::Part::Number ? Unit::Line : Unit::Character, hit.position);
        if (hit.part == ViewHit::Part::Link && !third)
            m_pressedLink = hit.link;
        if (hit.part == ViewHit::Part::Value && !third)
            m_pressedValue = hit.value;
    }
}

void ViewMouse::doubleClick(const QMouseEvent& event)
{
    if (m_view.model().rows().empty() || event.button() != Qt::LeftButton)
        return;
    m_point = event.position();
    const ViewHit hit = hitTest(m_view, m_point);
    if (hit.part == ViewHit::Part::Mark) {
        emit m_view.markActivated(hit.position.line);
    } else if (hit.part == ViewHit::Part::Text || hit.part == ViewHit::Part::Link || hit.part == ViewHit::Part::Value) {
        beginDrag(Unit::Word, hit.position);
        m_sinceDoubleClick.start();
    } else {
        press(event);
    }
}

void ViewMouse::release(const QMouseEvent& event)
{
    m_autoScroll.stop();
    const bool dragged = std::exchange(m_dragStart, {}).has_value();
    const auto link = std::exchange(m_pressedLink, {});
    const auto value = std::exchange(m_pressedValue, {});
    QClipboard* clipboard = QGuiApplication::clipboard();
    if (link && m_view.selection().empty())
        emit m_view.sourceRequested(link->file, link->line);
    else if (value && m_view.selection().empty())
        emit m_view.valueActivated(value->name, value->value, event.modifiers().testFlag(Qt::ControlModifier));
    else if (dragged && clipboard->supportsSelection() && !m_view.selectedPhrase().isEmpty())
        clipboard->setText(m_view.selectedPhrase(), QClipboard::Selection);
}

void ViewMouse::hover(QPointF point)
{
    const ViewHit hit = m_view.model().rows().empty() ? ViewHit() : hitTest(m_view, point);
    const LineNumber line = hit.position.line;
    const bool isValue = hit.part == ViewHit::Part::Value;
    const Columns columns = isValue ? hit.value.columns : hit.link.columns;
    const Selection link{{line, columns.begin}, {line, columns.end}};
    m_view.setHoveredLink(isValue || hit.part == ViewHit::Part::Link ? std::optional(link) : std::nullopt);
    const bool inert = hit.part == ViewHit::Part::Number || hit.part == ViewHit::Part::Mark;
    const Qt::CursorShape outsideText = inert ? Qt::ArrowCursor : Qt::PointingHandCursor;
    m_viewport->setCursor(hit.part == ViewHit::Part::Text ? Qt::IBeamCursor : outsideText);
}

void ViewMouse::showToolTip(const QHelpEvent& event) const
{
    const ViewHit hit = m_view.model().rows().empty() ? ViewHit() : hitTest(m_view, event.pos());
    QString tip;
    if (hit.part == ViewHit::Part::Link && m_view.layoutOf(hit.position.line)->elided.size() > 0)
        tip = hit.link.file;
    else if (hit.part == ViewHit::Part::Number)
        tip = describePlace(m_view.model().snapshot()->source, hit.position.line);
    else if (hit.part == ViewHit::Part::Value)
        tip = LogView::tr("%1 = %2\nClick to filter by it, or Ctrl+click to hide it.")
                  .arg(hit.value.name, shortened(hit.value.value, LongestTip));
    else if (hit.part == ViewHit::Part::Text && !m_view.model().rows().empty())
        tip = wholeHeadAt(m_view.layoutOf(hit.position.line)->shown, hit.position.column);
    QToolTip::showText(event.globalPos(), tip.isEmpty() ? QString() : plainToolTip(tip), m_viewport);
}

void ViewMouse::drag()
{
    if (!m_dragStart || m_view.model().rows().empty())
        return;
    ViewHit hit = hitTest(m_view, m_point);
    if (hit.part == ViewHit::Part::Heading)
        hit = hitTest(m_view, {m_point.x(), -1});
    const Selection reached = unitAt(hit.position);
    const Selection wanted = reached.begin() < m_dragStart->begin() ? Selection{m_dragStart->end(), reached.begin()}
                                                                    : Selection{m_dragStart->begin(), reached.end()};
    if (!m_viewport->rect().contains(m_point.toPoint()))
        m_view.moveCursor(hit.position, true);
    m_view.select(wanted);
}

void ViewMouse::wheel(const QWheelEvent& event)
{
    const QPoint angle = event.angleDelta();
    const qreal notches = angle.y() / WheelNotch;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_partialZoom += notches;
        emit m_view.zoomRequested(wholeSteps(m_partialZoom));
        return;
    }
    if (const bool shifted = event.modifiers().testFlag(Qt::ShiftModifier);
        shifted || std::abs(angle.x()) > std::abs(angle.y())) {
        QScrollBar* bar = m_view.horizontalScrollBar();
        const qreal steps = (angle.x() != 0 ? angle.x() / WheelNotch : notches) * QApplication::wheelScrollLines();
        bar->setValue(bar->value() - qRound(steps * bar->singleStep()));
        return;
    }
    m_partialStrips -= notches * QApplication::wheelScrollLines();
    m_view.scrollBy(wholeSteps(m_partialStrips));
    m_view.setHoveredLink({});
    drag();
}

void ViewMouse::beginDrag(Unit unit, TextPosition position)
{
    m_unit = unit;
    m_dragStart = unitAt(position);
    m_view.select(*m_dragStart);
    m_autoScroll.start();
}

Selection ViewMouse::unitAt(TextPosition position) const
{
    if (m_unit == Unit::Character)
        return Selection::at(position);
    const auto row = m_view.layoutOf(position.line);
    const Columns columns = m_unit == Unit::Word ? row->shown.wordAt(position.column) : Columns{0, row->shown.length()};
    return {{position.line, columns.begin}, {position.line, columns.end}};
}

} // namespace tracefold

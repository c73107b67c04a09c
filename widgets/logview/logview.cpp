// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/logview.h"

#include "engine/view/rowmodel.h"
#include "widgets/logview/accessiblelogview.h"
#include "widgets/logview/pagepainter.h"
#include "widgets/logview/viewkeys.h"
#include "widgets/logview/viewmouse.h"

#include <QContextMenuEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include <cmath>

namespace tracefold {

LogView::LogView(RowModel& model, Kind kind, QWidget* parent)
    : QAbstractScrollArea(parent)
    , m_model(model)
    , m_kind(kind)
    , m_layouts(model, palette(), kind == Kind::ListOfLines)
    , m_gutter(m_layouts.style())
    , m_scroll(model.rows(), [this](LineNumber line) { return layoutOf(line)->height(); })
    , m_bar(new MarkedScrollBar(model, [this] { return barLayersOf(*this, m_matches, m_layouts.marks()); }))
    , m_keys(new ViewKeys(*this))
{
    setAccessibleName(kind == Kind::Log ? tr("Log") : tr("Matching lines"));
    setFrameShape(QFrame::NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setVerticalScrollBar(m_bar);
    // Bars that come and go would change the page, and with it the need for them.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    new ViewMouse(*this);
    makeAccessible(*this);

    connect(&model, &RowModel::rowsAboutToChange, this, &LogView::holdPlace);
    connect(&model, &RowModel::rowsChanged, this, &LogView::restorePlace);
    connect(m_bar, &QScrollBar::actionTriggered, this, &LogView::stepBar);
    relayout();
}

void LogView::setAppearance(const Appearance& appearance)
{
    if (appearance == m_layouts.appearance())
        return;
    holdPlace();
    m_layouts.setAppearance(appearance, palette());
    const bool wraps = appearance.wrap && m_kind == Kind::Log;
    setHorizontalScrollBarPolicy(wraps ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    if (wraps)
        horizontalScrollBar()->setValue(0);
    restorePlace();
}

void LogView::setMatcher(const std::optional<LineMatcher>& matcher)
{
    m_layouts.setMatcher(matcher);
    viewport()->update();
}

void LogView::setMatches(LineSet matches)
{
    m_matches = std::move(matches);
    m_bar->invalidate();
}

void LogView::setMarks(std::vector<LineMark> marks)
{
    m_layouts.setMarks(std::move(marks));
    relayout();
}

void LogView::setForm(LineNumber line, const LineForm& form)
{
    m_layouts.setForm(line, form);
    relayout();
}

void LogView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void LogView::setHoveredLink(const std::optional<Selection>& link)
{
    if (std::exchange(m_hoveredLink, link) != link)
        viewport()->update();
}

TextArea LogView::textArea() const
{
    return {QRectF(viewport()->rect()).adjusted(m_gutter.width(), 0, 0, 0),
            static_cast<qreal>(horizontalScrollBar()->value())};
}

LineRange LogView::linesOnScreen() const
{
    LineRange lines = {m_scroll.top().line, m_scroll.top().line};
    for (const auto [line, screenRow] : m_scroll.page()) {
        if (screenRow < m_scroll.pageSize())
            lines.end = line + 1;
    }
    return lines;
}

std::vector<Enclosure> LogView::heading() const
{
    if (m_kind != Kind::Log || m_model.rows().empty() || m_scroll.top() == Strip{m_model.rows().first(), 0})
        return {};
    std::vector<Enclosure> enclosures = enclosuresOf(*m_model.snapshot(), m_scroll.moved(m_scroll.top(), 1).line);
    std::erase_if(enclosures, [this](const Enclosure& own) { return own.firstLine >= m_scroll.top().line; });
    return enclosures;
}

QRectF LogView::caretRect(TextPosition position) const
{
    const auto screenRow = m_scroll.screenRowOf(stripOf(position));
    if (!screenRow)
        return {};
    const qreal rowHeight = viewStyle().rowHeight;
    return {textArea().origin() + layoutOf(position.line)->xOf(position.column), *screenRow * rowHeight, 1, rowHeight};
}

Strip LogView::stripOf(TextPosition position) const
{
    return {position.line, layoutOf(position.line)->subRowOf(position.column)};
}

QString LogView::selectedPhrase() const
{
    if (m_selection.anchor.line != cursorLine())
        return {};
    const auto row = layoutOf(cursorLine());
    const Columns columns = m_selection.columnsIn(cursorLine(), row->shown.length());
    return row->shown.text.mid(columns.begin, columns.size()).section(QChar::LineSeparator, 0, 0);
}

CopyRequest LogView::copyRequest() const
{
    return {m_model.snapshot(), m_selection, m_model.rows(), m_model.folds(), m_layouts.textOptions()};
}

void LogView::select(const Selection& selection)
{
    setSelection(selection);
    finishReaderMove();
    emit cursorPlaced();
}

void LogView::selectAll()
{
    select({{m_model.rows().first(), 0}, {m_model.rows().last(), TextPosition::EndOfLine}});
}

void LogView::moveCursor(TextPosition to, bool extend)
{
    m_scroll.bringIntoView(stripOf(to));
    showColumns(Selection::at(to));
    select({extend ? m_selection.anchor : to, to});
}

void LogView::jumpTo(const Selection& selection)
{
    m_model.reveal(selection.cursor.line);
    const Strip strip = stripOf(selection.begin());
    if (m_scroll.screenRowOf(strip))
        m_scroll.bringIntoView(strip);
    else
        m_scroll.place(strip, m_scroll.pageSize() / 2);
    showColumns(selection);
    select(selection);
}

void LogView::showCursor()
{
    m_scroll.bringIntoView(stripOf(m_selection.cursor));
    finishReaderMove();
}

void LogView::scrollBy(std::int64_t strips)
{
    scrollTo(m_scroll.moved(m_scroll.top(), strips));
}

void LogView::scrollTo(Strip top)
{
    m_scroll.setTop(top);
    finishReaderMove();
}

void LogView::present(LineNumber line, int stripsBelow)
{
    // The top strip may be covered by the heading.
    const int screenRow = m_scroll.pageSize() - stripsBelow - layoutOf(line)->height();
    m_scroll.place({line, 0}, std::max(screenRow, std::min(3, m_scroll.pageSize() - 1)));
    m_held.reset();
    setSelection(Selection::at({line, 0}));
    refresh();
}

void LogView::track(LineNumber line)
{
    if (line == cursorLine())
        return;
    m_scroll.bringIntoView({line, 0});
    m_held.reset();
    setSelection(Selection::at({line, 0}));
    refresh();
}

void LogView::showEnd()
{
    m_held.reset();
    m_scroll.scrollToEnd();
    refresh();
}

void LogView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), viewStyle().background);
    if (m_model.rows().empty()) {
        painter.setPen(viewStyle().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
    } else {
        paintPage(painter, *this, m_hoveredLink);
    }
}

void LogView::resizeEvent(QResizeEvent* /*event*/)
{
    relayout();
}

void LogView::contextMenuEvent(QContextMenuEvent* event)
{
    const QRectF caret = caretRect(m_selection.cursor);
    const bool atCaret = event->reason() == QContextMenuEvent::Keyboard && !caret.isNull();
    if (!m_model.rows().empty())
        emit menuRequested(atCaret ? viewport()->mapToGlobal(caret.bottomLeft().toPoint()) : event->globalPos());
}

void LogView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_layouts.setAppearance(m_layouts.appearance(), palette());
        relayout();
    }
    QAbstractScrollArea::changeEvent(event);
}

void LogView::scrollContentsBy(int /*dx*/, int dy)
{
    viewport()->update();
    if (m_refreshing || dy == 0)
        return;
    m_scroll.setBarValue(m_bar->value());
    finishReaderMove();
}

void LogView::holdPlace()
{
    if (!m_held)
        m_held = Place{cursorLine(), m_scroll.top(), m_scroll.screenRowOf({cursorLine(), 0})};
}

void LogView::restorePlace()
{
    m_layouts.followModel();
    const int generation = m_model.snapshot()->generation;
    const bool replaced = std::exchange(m_generation, generation) != generation;
    if (replaced)
        m_layouts.clearForms();

    const RowMap& rows = m_model.rows();
    const Place place = m_held.value_or(Place{cursorLine(), m_scroll.top(), {}});
    if (replaced || rows.shows(place.screenRow ? place.cursor : place.top.line))
        m_held.reset();
    if (!rows.empty() && rows.nearest(place.cursor) != cursorLine())
        setSelection(Selection::at({rows.nearest(place.cursor), 0}));
    if (place.screenRow)
        m_scroll.place({cursorLine(), 0}, std::min(*place.screenRow, m_scroll.pageSize() - 1));
    else
        m_scroll.setTop(place.top);
    relayout();
}

void LogView::setSelection(const Selection& selection)
{
    if (std::exchange(m_selection, selection) != selection)
        emit cursorMoved();
}

void LogView::showColumns(const Selection& selection)
{
    refresh();
    const auto row = layoutOf(selection.cursor.line);
    const TextArea area = textArea();
    const qreal margin = 2 * viewStyle().charWidth;
    const qreal left = row->xOf(selection.begin().column);
    const qreal right = row->xOf(selection.end().column) + row->badgesWidth();
    // Sideways scrolling hides where lines start, so it is undone as soon as it is not needed.
    qreal scrolled = right <= area.room() && (left < area.scrolled || !selection.empty()) ? 0 : area.scrolled;
    if (right > scrolled + area.room())
        scrolled = right + (selection.empty() ? margin : area.room() / 4) - area.room();
    horizontalScrollBar()->setValue(static_cast<int>(std::min(scrolled, std::max(left - margin, 0.0))));
}

/// The bar would step by rows, which may be taller than the page.
void LogView::stepBar(int action)
{
    const int page = std::max(m_scroll.pageSize() - 2, 1);
    if (action == QAbstractSlider::SliderSingleStepAdd || action == QAbstractSlider::SliderSingleStepSub)
        scrollBy(action == QAbstractSlider::SliderSingleStepAdd ? 1 : -1);
    else if (action == QAbstractSlider::SliderPageStepAdd || action == QAbstractSlider::SliderPageStepSub)
        scrollBy(action == QAbstractSlider::SliderPageStepAdd ? page : -page);
}

void LogView::relayout()
{
    m_gutter.fitTo(*m_model.snapshot());
    m_layouts.setWidth(textArea().room());
    m_scroll.setPageSize(static_cast<int>(viewport()->height() / viewStyle().rowHeight));
    m_bar->invalidate();
    emit laidOut();
    refresh();
}

void LogView::refresh()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    m_bar->setRange(0, m_scroll.barMaximum());
    m_bar->setPageStep(m_scroll.pageSize());
    m_bar->setValue(m_scroll.barValue());

    qreal widest = 0;
    for (const auto placed : m_scroll.page())
        widest = std::max(widest, layoutOf(placed.line)->width);
    QScrollBar* sideways = horizontalScrollBar();
    const qreal room = textArea().room();
    sideways->setRange(0, std::max(sideways->value(), static_cast<int>(std::ceil(widest - room))));
    sideways->setPageStep(static_cast<int>(room));
    sideways->setSingleStep(static_cast<int>(3 * viewStyle().charWidth));
    viewport()->update();
    emit viewChanged();
}

void LogView::finishReaderMove()
{
    m_held.reset();
    emit readerMoved();
    refresh();
}

} // namespace tracefold

#include "moc_logview.cpp"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/runs/groupdelegate.h"

#include "widgets/style/theme.h"

#include <QAbstractItemView>
#include <QPainter>

namespace tracefold {
namespace {

constexpr int IconSize = 16;
constexpr int Gap = 8;
constexpr QMargins TextMargins{Gap + IconSize + Gap, 6, Gap, 6};
constexpr int Wrapped = Qt::TextWordWrap;

} // namespace

GroupDelegate::GroupDelegate(QAbstractItemView* view)
    : QStyledItemDelegate(view)
    , m_view(view)
{
}

void GroupDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    m_view->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &item, painter, m_view);
    const bool selected = item.state.testFlag(QStyle::State_Selected);
    const QString text = index.data().toString();
    QRect room = QRect(item.rect.topLeft(), sizeHint(option, index)) - TextMargins;
    item.icon.paint(painter, {item.rect.left() + Gap, room.top(), IconSize, item.fontMetrics.height()});

    painter->save();
    QRect title;
    painter->setPen(item.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
    painter->drawText(room, Wrapped, text.section(u'\n', 0, 0), &title);
    room.setTop(title.bottom() + 1);
    if (!selected)
        painter->setPen(toneColor(Tone::Muted, item.palette));
    painter->drawText(room, Wrapped, text.section(u'\n', 1));
    painter->setPen(item.palette.color(QPalette::Mid));
    painter->drawLine(item.rect.bottomLeft(), item.rect.bottomRight());
    painter->restore();
}

QSize GroupDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // The scroll bar may come only after the rows are measured.
    const int width = m_view->maximumViewportSize().width() - m_view->style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const QRect room = QRect(0, 0, width, QWIDGETSIZE_MAX) - TextMargins;
    const int height = option.fontMetrics.boundingRect(room, Wrapped, index.data().toString()).height();
    return {width, height + TextMargins.top() + TextMargins.bottom()};
}

} // namespace tracefold

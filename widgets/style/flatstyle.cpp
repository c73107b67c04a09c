// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/style/flatstyle.h"

#include "widgets/style/colors.h"
#include "widgets/style/icons.h"

#include <QPainter>
#include <QStyleOption>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int LeastSliderLength = 32;

void fillRounded(QPainter& painter, const QRect& area, const QBrush& brush)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, 4, 4);
    painter.restore();
}

/// Fusion's own is a shade of the window, which in the dark theme cannot be seen.
void drawOutline(const QStyleOption& option, QPainter& painter, qreal radius, bool hasFocus)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(option.palette.color(hasFocus ? QPalette::Highlight : QPalette::Dark));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawBottomBorder(const QStyleOption& option, QPainter& painter)
{
    const QRect& area = option.rect;
    painter.fillRect(area.left(), area.bottom(), area.width(), 1, option.palette.mid());
}

void drawTab(const QStyleOption& option, QPainter& painter)
{
    const QRect& area = option.rect;
    if (option.state & QStyle::State_Selected) {
        painter.fillRect(area, option.palette.base());
        painter.fillRect(area.left(), area.top(), area.width(), 2, option.palette.highlight());
    } else {
        painter.fillRect(area,
                         option.state & QStyle::State_MouseOver ? option.palette.button() : option.palette.window());
        drawBottomBorder(option, painter);
    }
    painter.fillRect(area.right(), area.top(), 1, area.height(), option.palette.mid());
}

void drawTabClose(const QStyleOption& option, QPainter& painter)
{
    if (option.state & QStyle::State_Raised)
        fillRounded(painter, option.rect, option.palette.mid());
    themedIcon(u"close"_s).paint(&painter, option.rect);
}

/// A flat button that stays down has a rim, so that it is not taken for a label, and is tinted while it is on.
void drawToggle(const QStyleOption& option, QPainter& painter)
{
    const QPalette& palette = option.palette;
    const bool on = option.state & QStyle::State_On;
    const QColor fill = on ? blended(palette.color(QPalette::Base), palette.color(QPalette::Highlight), 0.22F)
                           : palette.color(option.state & QStyle::State_MouseOver ? QPalette::Base : QPalette::Button);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette.color(on ? QPalette::Highlight : QPalette::Mid), on ? 1.5 : 1));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
    painter.restore();
}

/// A scroll bar without arrows is all groove.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    const bool horizontal = bar.orientation == Qt::Horizontal;
    const int length = horizontal ? bar.rect.width() : bar.rect.height();
    const qint64 extent = qint64{bar.maximum} - bar.minimum + bar.pageStep;
    const auto share = static_cast<int>(extent > 0 ? qint64{bar.pageStep} * length / extent : length);
    const int size = std::min(std::max(share, LeastSliderLength), length);
    const int start
        = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - size, bar.upsideDown);
    const auto span = [&](int from, int to) {
        const QRect rect
            = horizontal ? QRect(from, 0, to - from, bar.rect.height()) : QRect(0, from, bar.rect.width(), to - from);
        return QStyle::visualRect(bar.direction, bar.rect, rect);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarSlider:
        return span(start, start + size);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + size, length);
    default:
        return {};
    }
}

void drawScrollBar(const QStyleOptionSlider& bar, QPainter& painter)
{
    painter.fillRect(bar.rect, bar.palette.base());
    if (bar.minimum == bar.maximum)
        return;
    QColor color = bar.palette.color(QPalette::PlaceholderText);
    color.setAlpha(bar.state & (QStyle::State_MouseOver | QStyle::State_Sunken) ? 230 : 175);
    fillRounded(painter, scrollBarPart(bar, QStyle::SC_ScrollBarSlider).adjusted(3, 3, -3, -3), color);
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle(u"fusion"_s)
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_Frame:
        drawOutline(*option, *painter, 0, false);
        break;
    case PE_FrameLineEdit:
    case PE_IndicatorCheckBox:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        drawOutline(*option, *painter, element == PE_FrameLineEdit ? 2 : 0, option->state & State_HasFocus);
        break;
    case PE_FrameTabBarBase:
        drawBottomBorder(*option, *painter);
        break;
    case PE_IndicatorTabClose:
        drawTabClose(*option, *painter);
        break;
    case PE_PanelMenu:
        // Fusion's dark menus melt into the log behind them.
        painter->fillRect(option->rect, option->palette.mid());
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), option->palette.button());
        break;
    case PE_PanelScrollAreaCorner:
        painter->fillRect(option->rect, option->palette.base());
        break;
    case PE_PanelStatusBar:
        painter->fillRect(0, 0, option->rect.width(), 1, option->palette.mid());
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (element == CE_TabBarTabShape)
        drawTab(*option, *painter);
    else if (element == CE_Splitter)
        painter->fillRect(option->rect, option->palette.mid());
    else
        QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const auto* button = qobject_cast<const QToolButton*>(widget);
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && control == CC_ScrollBar) {
        drawScrollBar(*bar, *painter);
    } else if (tool && button && button->isCheckable() && button->autoRaise()) {
        drawToggle(*tool, *painter);
        QStyleOptionToolButton label = *tool;
        label.rect.translate(label.toolButtonStyle == Qt::ToolButtonTextBesideIcon ? 3 : 0, 0);
        label.state &= ~(State_On | State_Sunken | State_Raised);
        QProxyStyle::drawComplexControl(control, &label, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
        return 1;
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical:
        return 0;
    case PM_TabCloseIndicatorWidth:
    case PM_TabCloseIndicatorHeight:
        return 16;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returnData);
}

} // namespace tracefold

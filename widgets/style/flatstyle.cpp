// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/style/flatstyle.h"

#include "widgets/style/icons.h"

#include <QPainter>
#include <QStyleOption>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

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
    if (option.state & QStyle::State_Raised) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(option.palette.mid());
        painter.drawRoundedRect(option.rect, 3, 3);
        painter.restore();
    }
    themedIcon(u"close"_s).paint(&painter, option.rect);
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
    case PE_FrameTabBarBase:
        drawBottomBorder(*option, *painter);
        break;
    case PE_IndicatorTabClose:
        drawTabClose(*option, *painter);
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

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
        return 1;
    case PM_TabBarTabOverlap:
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

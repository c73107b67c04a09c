// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/toast.h"

#include "widgets/logview/accessiblelogview.h"

#include <QPainter>

namespace tracefold {
namespace {

constexpr int BaseMilliseconds = 1200;
constexpr int MillisecondsPerCharacter = 50;

} // namespace

Toast::Toast(QWidget* parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setContentsMargins(12, 6, 12, 6);
    setForegroundRole(QPalette::Base);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::say(const QString& message)
{
    setText(message);
    adjustSize();
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() * 2);
    show();
    raise();
    m_timer.start(BaseMilliseconds + MillisecondsPerCharacter * static_cast<int>(message.size()));
    announce(*parentWidget(), message);
}

void Toast::paintEvent(QPaintEvent* event)
{
    QColor plate = palette().color(QPalette::Text);
    plate.setAlphaF(0.88F);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(rect(), 6, 6);
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace tracefold

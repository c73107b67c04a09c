// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/style/barbutton.h"

#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"

#include <QToolButton>

namespace tracefold {

QToolButton* barButton(const QString& text, const QString& icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setText(text);
    button->setIcon(icon.isEmpty() ? QIcon() : themedIcon(icon));
    button->setToolButtonStyle(icon.isEmpty()       ? Qt::ToolButtonTextOnly
                                   : text.isEmpty() ? Qt::ToolButtonIconOnly
                                                    : Qt::ToolButtonTextBesideIcon);
    button->setAccessibleName(name);
    button->setToolTip(plainToolTip(name));
    return button;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/bottomdock.h"

#include "widgets/style/icons.h"

#include <QToolButton>

using namespace Qt::StringLiterals;

namespace tracefold {

BottomDock::BottomDock(QWidget* parent)
    : QTabWidget(parent)
{
    setAccessibleName(tr("Bottom panel"));
    setDocumentMode(true);
    auto* close = new QToolButton;
    close->setIcon(themedIcon(u"close"_s));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Close the bottom panel"));
    close->setToolTip(close->accessibleName());
    connect(close, &QToolButton::clicked, this, [this] { setOpen(false); });
    setCornerWidget(close);
    hide();
}

void BottomDock::addPage(QWidget* page, const QString& title)
{
    setTabVisible(addTab(page, title), false);
}

void BottomDock::setPageAvailable(QWidget* page, bool available)
{
    const int index = indexOf(page);
    if (isTabVisible(index) == available)
        return;
    const bool first = available && !hasAvailablePage();
    setTabVisible(index, available);
    if (first)
        setCurrentIndex(index);
    setOpen(m_open || available);
}

void BottomDock::raisePage(QWidget* page)
{
    setPageAvailable(page, true);
    setCurrentWidget(page);
    setOpen(true);
}

void BottomDock::setOpen(bool open)
{
    m_open = open;
    setVisible(open && hasAvailablePage());
    emit stateChanged();
}

bool BottomDock::hasAvailablePage() const
{
    for (int index = 0; index < count(); ++index) {
        if (isTabVisible(index))
            return true;
    }
    return false;
}

} // namespace tracefold

#include "moc_bottomdock.cpp"

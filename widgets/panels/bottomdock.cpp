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
    const bool onlyOffers = m_offers.contains(currentWidget()) && isHidden();
    const bool first = available && (onlyOffers || (!hasReasonToShow() && !m_asked));
    setTabVisible(index, available);
    if (first)
        setCurrentIndex(index);
    m_open = m_open || available;
    showIfDue();
}

void BottomDock::offerPage(QWidget* page, Offer offer)
{
    if (m_offers.value(page, Offer::None) == offer)
        return;
    // Of two that are offered, the later page has more to tell.
    const bool yields = m_offers.contains(currentWidget()) && indexOf(page) > currentIndex();
    const bool comesForward = offer == Offer::Show && !m_asked && (!hasReasonToShow() || yields);
    m_offers[page] = offer;
    setTabVisible(indexOf(page), offer != Offer::None);
    if (comesForward)
        setCurrentWidget(page);
    showIfDue();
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
    m_asked = open && (m_asked || m_offers.contains(currentWidget()));
    showIfDue();
}

void BottomDock::showIfDue()
{
    setVisible(m_open && (m_asked ? hasAvailablePage() : hasReasonToShow()));
    emit stateChanged();
}

bool BottomDock::hasReasonToShow() const
{
    for (int index = 0; index < count(); ++index) {
        if (isTabVisible(index) && m_offers.value(widget(index), Offer::Show) == Offer::Show)
            return true;
    }
    return false;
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

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QHash>
#include <QTabWidget>

namespace tracefold {

/// The pages under the log. It stays out of the way until one of them has something to show.
class BottomDock : public QTabWidget
{
    Q_OBJECT

public:
    /// What a page that the user has not asked for has to show.
    enum class Offer {
        None,
        /// It has a tab while the dock is there for another reason.
        Keep,
        /// It brings the dock out, unless the user has closed that.
        Show,
    };

    explicit BottomDock(QWidget* parent = nullptr);

    void addPage(QWidget* page, const QString& title);
    /// Closing the dock lasts until a page becomes available or is raised.
    void setPageAvailable(QWidget* page, bool available);
    void offerPage(QWidget* page, Offer offer);
    void raisePage(QWidget* page);
    /// An open dock shows only if a page is available.
    void setOpen(bool open);
    [[nodiscard]] bool hasAvailablePage() const;

signals:
    /// It has been shown or hidden, or its pages have changed.
    void stateChanged();

private:
    /// Whether a page is available that is more than kept.
    [[nodiscard]] bool hasReasonToShow() const;
    void showIfDue();

    bool m_open = true;
    /// The user has opened it for a page that is only kept.
    bool m_asked = false;
    QHash<QWidget*, Offer> m_offers;
};

} // namespace tracefold

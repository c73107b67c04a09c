// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTabWidget>

namespace tracefold {

/// The pages under the log. It stays out of the way until one of them has something to show.
class BottomDock : public QTabWidget
{
    Q_OBJECT

public:
    explicit BottomDock(QWidget* parent = nullptr);

    void addPage(QWidget* page, const QString& title);
    /// Closing the dock lasts until a page becomes available or is raised.
    void setPageAvailable(QWidget* page, bool available);
    void raisePage(QWidget* page);
    /// An open dock shows only if a page is available.
    void setOpen(bool open);
    [[nodiscard]] bool hasAvailablePage() const;

signals:
    /// It has been shown or hidden, or its pages have changed.
    void stateChanged();

private:
    bool m_open = true;
};

} // namespace tracefold

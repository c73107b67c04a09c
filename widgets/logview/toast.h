// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QLabel>
#include <QTimer>

namespace tracefold {

/// A few words that float at the bottom of the parent for a moment, and that a screen reader says.
class Toast : public QLabel
{
public:
    explicit Toast(QWidget* parent);

    void say(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTimer m_timer;
};

} // namespace tracefold

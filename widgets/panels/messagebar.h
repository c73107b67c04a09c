// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/style/theme.h"

#include <QWidget>

#include <functional>

namespace tracefold {

/// Plain-text messages above the log, each with a button that dismisses it. It takes no room while it has none.
class MessageBar : public QWidget
{
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent = nullptr);

    /// A text that is there already is not added again. Information goes away by itself.
    void add(Tone tone, const QString& text);
    /// Information that stays, with a button that calls \a accept and dismisses it.
    void offer(const QString& text, const QString& button, const std::function<void()>& accept);
    /// Returns whether \a text was still there.
    bool remove(const QString& text);
    void clear();
    /// The oldest first, including those that wait for room.
    [[nodiscard]] QStringList messages() const;

private:
    QWidget* addRow(Tone tone, const QString& text, QWidget* button);
    void dismiss(QWidget* row);
    void showNewest();

    QList<QWidget*> m_rows;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/style/theme.h"

#include <QWidget>

namespace tracefold {

/// Plain-text messages above the log, each with a button that dismisses it. It takes no room while it has none.
class MessageBar : public QWidget
{
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent = nullptr);

    /// A text that is there already is not added again. Information goes away by itself.
    void add(Tone tone, const QString& text);
    void clear();
    /// The oldest first, including those that wait for room.
    [[nodiscard]] QStringList messages() const;

private:
    void dismiss(QWidget* row);
    void showNewest();

    QList<QWidget*> m_rows;
};

} // namespace tracefold

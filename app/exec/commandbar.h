// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/style/theme.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tracefold {

class LogTab;

/// Above a command's output: whether it is live or how it ended, and a button to stop it or to run it again.
class CommandBar : public QWidget
{
    Q_OBJECT

public:
    explicit CommandBar(LogTab& tab);

    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showStatus();

    LogTab& m_tab;
    QLabel* m_label;
    QPushButton* m_button;
    Tone m_tone = Tone::Information;
};

/// Whether \a tab shows commands that have ended, and no pipe, which cannot be read twice.
[[nodiscard]] bool canRunAgain(const LogTab& tab);
/// Replaces the tab's text with that of a new run.
void runAgain(LogTab& tab);

} // namespace tracefold

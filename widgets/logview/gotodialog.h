// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

namespace tracefold {

class LogPane;

/// Asks for a line number or a time, and takes the pane there.
class GoToDialog : public QDialog
{
    Q_OBJECT

public:
    explicit GoToDialog(LogPane& pane);
};

} // namespace tracefold

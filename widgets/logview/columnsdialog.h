// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

namespace tracefold {

class RowPlan;
class ViewSettings;

/// Lets the user choose which fields the rows of a format show.
class ColumnsDialog : public QDialog
{
    Q_OBJECT

public:
    /// \a settings must outlive it.
    ColumnsDialog(const RowPlan& plan, ViewSettings& settings, QWidget* parent);
};

} // namespace tracefold

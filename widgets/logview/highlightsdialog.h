// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

class QLabel;
class QTableWidget;

namespace tracefold {

class ViewSettings;
struct Highlight;

/// Lists and edits the highlights. Changes apply as they are made.
class HighlightsDialog : public QDialog
{
    Q_OBJECT

public:
    HighlightsDialog(ViewSettings& settings, QWidget* parent);

private:
    void addRow(const Highlight& highlight);
    void apply();

    ViewSettings& m_settings;
    QTableWidget* m_table;
    QLabel* m_problem;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

#include <memory>

class QBoxLayout;
class QLabel;

namespace tracefold {

class ComparisonTable;
struct Comparison;

/// The page under the log that says how it differs from a good run.
class ComparisonPage : public QWidget
{
    Q_OBJECT

public:
    explicit ComparisonPage(QWidget* parent = nullptr);

    void addButton(QAction* action);
    void showComparison(const std::shared_ptr<const Comparison>& comparison);
    /// While the good run called \a name is being read or compared with.
    void showWaitingFor(const QString& name);

    [[nodiscard]] ComparisonTable& table() const { return *m_table; }
    /// The counts, as they are shown.
    [[nodiscard]] QString summary() const;

private:
    QBoxLayout* m_top;
    QLabel* m_summary;
    QLabel* m_notices;
    ComparisonTable* m_table;
};

} // namespace tracefold

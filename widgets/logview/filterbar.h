// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace tracefold {

class LogPane;
struct FilterRule;

/// The tinted strip that is there whenever a filter is on: its rules, what they leave, and the way out.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    explicit FilterBar(LogPane& pane);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showRules();
    void showCount();
    void applyOptions();
    [[nodiscard]] QWidget* chipFor(const FilterRule& rule);

    LogPane& m_pane;
    QLabel* m_count;
    QWidget* m_chips;
    QSpinBox* m_context;
    QCheckBox* m_wholeTraces;
};

} // namespace tracefold

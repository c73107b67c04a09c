// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/view/filter.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace tracefold {

class ChoiceList;
class LogPane;
struct Snapshot;

/// The log's streams in natural order, and last the empty name for lines without one.
[[nodiscard]] QStringList streamChoices(const Snapshot& snapshot);

/// Edits one rule of a filter.
class RuleDialog : public QDialog
{
    Q_OBJECT

public:
    /// Starts from \a rule, and puts the result into the pane's filter: in the place of \a rule, if it is there.
    /// A query is edited in the pane's QueryBox.
    static void ask(LogPane& pane, const FilterRule& rule);

private:
    RuleDialog(const FilterRule& rule, const Snapshot& snapshot, QWidget* parent);

    [[nodiscard]] QWidget* textPage(const Query& query);
    [[nodiscard]] QWidget* timePage(const TimeTest& test);
    [[nodiscard]] QWidget* rangePage(const RangeTest& test);
    [[nodiscard]] FilterRule rule() const;
    void validate();

    QComboBox* m_action;
    QComboBox* m_kind;
    QLineEdit* m_text;
    QCheckBox* m_regex;
    QCheckBox* m_matchCase;
    QListWidget* m_levels;
    ChoiceList* m_streams;
    ChoiceList* m_files;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QLineEdit* m_firstLine;
    QLineEdit* m_lastLine;
    QLabel* m_problem;
    QPushButton* m_ok = nullptr;
};

} // namespace tracefold

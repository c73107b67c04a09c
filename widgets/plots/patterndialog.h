// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"
#include "core/linereader.h"
#include "core/userfolders.h"
#include "parsers/metrics/metricpattern.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace tracefold {

/// Adds, changes and removes the user's patterns for metrics, and shows what one finds in the open log.
class PatternDialog : public QDialog
{
    Q_OBJECT

public:
    /// A pattern is tried on the lines of \a reader from \a line on.
    PatternDialog(UserFolders folders, LineReader reader, LineNumber line, QWidget* parent = nullptr);

signals:
    /// The stored patterns have changed. \a saved is empty after a removal.
    void patternsChanged(const QString& saved);

private:
    void layOut();
    void load(QStringList notices);
    void preview();
    void save();
    void remove();
    [[nodiscard]] MetricPattern typed() const;

    UserFolders m_folders;
    LineReader m_reader;
    LineNumber m_line;
    MetricPatterns m_patterns;
    QListWidget* m_list;
    QLineEdit* m_name;
    QLineEdit* m_pattern;
    QLabel* m_result;
    QPushButton* m_save;
    QPushButton* m_remove;
    Job m_job{this};
};

} // namespace tracefold

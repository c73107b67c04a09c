// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"
#include "engine/query/grouping.h"

#include <QWidget>

class QCompleter;
class QLabel;
class QLineEdit;
class QStringListModel;

namespace tracefold {

class LogPane;

/// The field that holds the filter's query, and under it what is wrong with what was typed. It completes names and
/// values. It shows by itself for a log whose records have fields.
class QueryBox : public QWidget
{
    Q_OBJECT

public:
    explicit QueryBox(LogPane& pane);

    /// Shows it and takes the focus.
    void begin();

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeSnapshot();
    void sample(std::int64_t bytes);
    void showQuery();
    void showFault(const QString& message);
    void offerWords();
    void takeWord(const QString& word);
    bool press(const QKeyEvent& key);
    void apply();

    LogPane& m_pane;
    QLineEdit* m_field;
    QLabel* m_fault;
    QStringListModel* m_words;
    QCompleter* m_completer;
    /// Where the word starts that is being completed.
    qsizetype m_wordStart = 0;
    /// The filter's, as last seen.
    QString m_query;
    FieldSummaries m_known;
    /// How much of which generation of the log that is from, or is about to be.
    std::int64_t m_sampledBytes = 0;
    int m_generation = 0;
    Job m_sampling{this};
};

} // namespace tracefold

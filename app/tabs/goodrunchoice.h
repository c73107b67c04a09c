// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"
#include "engine/compare/baseline.h"

#include <QObject>

namespace tracefold {

class KnowledgeBase;
class LogDocument;

/// Which good run one log is compared with. It makes the baseline off the GUI thread and gives it to the document,
/// whose child it is. A choice that fails leaves the one before in place.
class GoodRunChoice : public QObject
{
    Q_OBJECT

public:
    GoodRunChoice(LogDocument& document, std::shared_ptr<KnowledgeBase> knowledge);

    /// A file, a folder or an archive.
    void choosePath(const QString& path);
    /// The files of one job.
    void chooseRun(const QString& name, const QStringList& paths);
    void chooseLog(const SnapshotPtr& good);
    /// The two steps of comparing one part of the log with another.
    void markGoodLines(LineRange lines);
    void compareWithGoodLines(LineRange lines);
    void stop();

    [[nodiscard]] const std::optional<LineRange>& goodLines() const { return m_goodLines; }
    /// What was last given to choosePath() or chooseRun().
    [[nodiscard]] const QStringList& paths() const { return m_paths; }
    /// The name of the good run that is being read; empty if none is.
    [[nodiscard]] const QString& loading() const { return m_loading; }

signals:
    void changed();
    /// The reading of a good run has begun.
    void started();
    void failed(const QString& message);

private:
    using Loader = std::function<Result<std::shared_ptr<const Baseline>>(const std::stop_token&)>;

    void load(const QString& name, Loader loader);
    void forgetStaleLines();

    LogDocument& m_document;
    std::shared_ptr<KnowledgeBase> m_knowledge;
    std::optional<LineRange> m_goodLines;
    /// Of the snapshot in which the good lines were marked.
    int m_generation = 0;
    QStringList m_paths;
    QString m_loading;
    Job m_job{this};
};

} // namespace tracefold

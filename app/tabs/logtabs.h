// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"
#include "core/position.h"

#include <QTabWidget>

#include <memory>
#include <optional>

namespace tracefold {

class KnowledgeBase;
class LogTab;
struct RunsSource;
struct LogRequest;

/// The open logs. A tab is named after its file, and marked if its run failed or has an alert.
class LogTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit LogTabs(std::shared_ptr<KnowledgeBase> knowledge);

    /// Null while there is none.
    [[nodiscard]] LogTab* current() const;
    /// From left to right.
    [[nodiscard]] QList<LogTab*> all() const;

    /// The current tab's name, after its alert or else another tab's: "[Stalled] train.log".
    [[nodiscard]] QString title() const;

    /// \a path may be "-". A file that is open already is shown, and read again if it has changed.
    LogTab* openFile(const QString& path, std::optional<LineNumber> line = {}, const QString& encoding = {});
    /// The same for files and folders that are one job.
    LogTab* openJoined(const QStringList& paths, const QString& encoding = {});
    /// Asks for a table of runs, which is no tab.
    void openRuns(const RunsSource& source) { emit runsRequested(source); }
    /// Puts one tab with all their files in the place of \a tabs.
    void join(const QList<LogTab*>& tabs);
    /// Offers, above the last of \a tabs, to join them if their files look related.
    void offerJoining(const QList<LogTab*>& tabs);
    LogTab* openText(const QString& name, const QString& text);
    /// Starts the commands of \a request in a new tab. Only the user's own command line or click may lead here.
    LogTab* openStreams(const LogRequest& request, const QString& encoding = {});
    void closeTab(LogTab* tab);

signals:
    /// Sent before the tab starts to read.
    void tabAdded(tracefold::LogTab* tab);
    void tabClosing(tracefold::LogTab* tab);
    /// Another tab is current, or the current one has changed.
    void currentUpdated();
    /// Nobody has said whether it holds one job or many runs.
    void pathOpened(tracefold::LogTab* tab);
    void runsRequested(const tracefold::RunsSource& source);
    void commandsStarted(tracefold::LogTab* tab);
    void fileOpened(const QString& path);
    void openFailed(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    LogTab* makeTab();
    void showTab(LogTab* tab);
    void updateLabels();
    void updateMark(const LogTab& tab);

    std::shared_ptr<KnowledgeBase> m_knowledge;
    Job m_relating{this};
};

} // namespace tracefold

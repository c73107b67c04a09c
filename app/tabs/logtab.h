// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QHash>
#include <QWidget>

#include <memory>
#include <stop_token>

namespace tracefold {

class GoodRunChoice;
class KnowledgeBase;
class LogDocument;
class LogPane;
class MessageBar;
class RunWatcher;
struct CommandStatus;
struct LogRequest;

/// One open log: its pane, under the messages that concern it.
class LogTab : public QWidget
{
    Q_OBJECT

public:
    explicit LogTab(const std::shared_ptr<KnowledgeBase>& knowledge);

    [[nodiscard]] LogPane& pane() const { return *m_pane; }
    [[nodiscard]] LogDocument& document() const;
    [[nodiscard]] MessageBar& messages() const { return *m_messages; }
    [[nodiscard]] GoodRunChoice& goodRun() const { return *m_goodRun; }
    [[nodiscard]] RunWatcher& watcher() const { return *m_watcher; }
    /// Empty for standard input, pasted text, and several paths opened as one.
    [[nodiscard]] QString path() const;
    /// All that it was opened from.
    [[nodiscard]] QStringList paths() const;
    [[nodiscard]] QString name() const;
    /// The user's choice; empty if it is detected.
    [[nodiscard]] QString encoding() const { return m_encoding; }
    /// The sizes and times of its files when they were last read.
    [[nodiscard]] QString stamp() const { return m_stamp; }
    [[nodiscard]] bool changedOnDisk() const;
    /// Null unless it was opened by openStreams().
    [[nodiscard]] const LogRequest* request() const { return m_request.get(); }
    /// Null unless it shows a command's output.
    [[nodiscard]] std::shared_ptr<const CommandStatus> command() const;
    [[nodiscard]] bool runsCommand() const;

    /// Several paths make one job.
    void open(const QStringList& paths, const QString& encoding);
    /// Starts the commands, and follows.
    void openStreams(const LogRequest& request, const QString& encoding);
    void reload(const QString& encoding);
    /// Ends its commands if they run, and otherwise the reading.
    void stop();
    /// Ends both, for good.
    void abandon();
    /// Puts \a bar directly above the pane.
    void addBar(QWidget* bar);

signals:
    /// Its snapshot, its alert, or whether it is busy has changed.
    void changed();
    /// The first reading has begun well.
    void opened();
    /// The first reading has failed, so the tab has nothing to show.
    void openFailed(const QString& message);

private:
    void takeSnapshot();
    void showNotice(const QString& words, const QString& notice);
    void takeFailure(const QString& message);

    MessageBar* m_messages;
    LogPane* m_pane;
    GoodRunChoice* m_goodRun = nullptr;
    RunWatcher* m_watcher = nullptr;
    std::shared_ptr<const LogRequest> m_request;
    std::stop_source m_stopCommands;
    QString m_encoding;
    QString m_stamp;
    /// A dismissed notice does not come back with the next snapshot. By their words, since their numbers may grow.
    QHash<QString, QString> m_shownNotices;
    /// The latest messages of their kinds.
    QString m_sourceChange;
    QString m_failure;
    int m_generation = 0;
    bool m_opened = false;
};

} // namespace tracefold

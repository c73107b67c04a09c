// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"
#include "engine/model/snapshot.h"
#include "parsers/lines/calendar.h"

#include <QObject>

#include <functional>

namespace tracefold {

class Baseline;
class KnowledgeBase;

/// An open log. It reads, analyses and follows off the GUI thread, and hands out snapshots at most ten times a second.
/// Destroying it stops the work at once.
class LogDocument : public QObject
{
    Q_OBJECT

public:
    explicit LogDocument(std::shared_ptr<KnowledgeBase> knowledge, QObject* parent = nullptr);
    ~LogDocument() override;

    /// All return at once; snapshotReady() or failed() follows. \a path may be "-". An empty \a encoding is
    /// detected.
    void openFile(const QString& path, const QString& encoding = {});
    /// Opens several files, folders or archives as one job.
    void openFiles(const QStringList& paths, const QString& encoding = {});
    void openText(const QString& name, const QString& text);
    /// Opens what cannot be had again, such as a command's output. \a open is called once at most, on another thread.
    void openOnce(const QString& name, std::function<Result<std::shared_ptr<LogSource>>(DateOrder)> open);

    /// Never null. Its source has a name and a path from the moment that the opening was asked for.
    [[nodiscard]] SnapshotPtr snapshot() const;
    /// Whether work is under way that cancel() would stop.
    [[nodiscard]] bool busy() const;
    /// Stops, and keeps what has been read.
    void cancel();
    /// Opens the file again. An empty \a encoding is detected.
    void reload(const QString& encoding = {});
    /// How to read dates such as 01/05/24 from the next opening or reload() on. Unknown leaves it to the log.
    void setDateOrder(DateOrder order);
    [[nodiscard]] DateOrder dateOrder() const;
    /// Applies the current rules and library to the same bytes.
    void reanalyse();

    /// Changes on disk are always taken in, within a second or two. This looks at once, and is busy until it has.
    void lookForChanges();
    /// Whether the earlier lines stay when the file is rotated.
    void setFollowing(bool following);
    [[nodiscard]] bool following() const;

    /// Makes \a line the diagnosis; nothing gives the choice back to the ranking.
    void setChosenCause(std::optional<LineNumber> line);
    [[nodiscard]] std::optional<LineNumber> chosenCause() const;

    /// Compares the log with a good run from now on; null ends that.
    void setBaseline(std::shared_ptr<const Baseline> baseline);
    [[nodiscard]] std::shared_ptr<const Baseline> baseline() const;

signals:
    void snapshotReady();
    /// The log cannot be opened.
    void failed(const QString& message);
    /// The file was truncated, rotated or deleted.
    void sourceChanged(const QString& message);
    /// Sent once, when a log that is not followed first grows.
    void sourceGrew(const QString& message);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/job.h"
#include "engine/runs/runwatch.h"

#include <QTimer>

namespace tracefold {

class LogDocument;

/// Runs a RunWatch on a document for as long as that is followed. It is the document's child.
class RunWatcher : public QObject
{
    Q_OBJECT

public:
    explicit RunWatcher(LogDocument& document);

    [[nodiscard]] std::optional<RunAlert> alert() const { return m_watch ? m_watch->alert() : std::nullopt; }

signals:
    /// Once for each event.
    void happened(const tracefold::RunAlert& alert);
    /// The kind of alert() has changed.
    void changed();

private:
    void begin(const SnapshotPtr& snapshot);
    void look();

    LogDocument& m_document;
    std::optional<RunWatch> m_watch;
    std::optional<RunAlert::Kind> m_shown;
    bool m_beginning = false;
    QTimer m_ticks;
    Job m_job{this};
};

} // namespace tracefold

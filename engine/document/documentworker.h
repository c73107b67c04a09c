// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"
#include "engine/document/logsession.h"

#include <condition_variable>
#include <mutex>

namespace tracefold {

class RotatingSource;

/// The state that a document's user has asked for. A count rises with each request of its kind.
struct DocumentRequest
{
    using Opener = std::function<Result<std::shared_ptr<LogSource>>(DateOrder)>;

    Opener open;
    int openings = 0;
    int analyses = 0;
    bool cancelled = false;
    bool following = false;
    DateOrder dateOrder = DateOrder::Unknown;
    std::optional<LineNumber> chosenCause;
    std::shared_ptr<const Baseline> baseline;
    /// Rises with every change.
    int revision = 0;
};

/// What a document's thread does: it brings the log to the state that was last requested, and reports as it goes.
/// Nobody waits for it but the one who stops it.
class DocumentWorker
{
    Q_DECLARE_TR_FUNCTIONS(DocumentWorker)

public:
    /// Called on the worker's thread, with the request that the news belongs to.
    struct Listener
    {
        std::function<void(const DocumentRequest&, SnapshotPtr)> snapshotReady;
        std::function<void(const DocumentRequest&, QString)> failed;
        std::function<void(const DocumentRequest&, QString)> replaced;
        std::function<void(const DocumentRequest&, QString)> moved;
        std::function<void(const DocumentRequest&, QString)> grew;
    };

    explicit DocumentWorker(std::shared_ptr<KnowledgeBase> knowledge);

    /// Any thread may call it; it returns at once.
    void submit(const DocumentRequest& request);
    /// Works until it is stopped.
    void run(Listener listener, const std::stop_token& stop);

private:
    using Clock = LogSession::Clock;

    void adopt(const DocumentRequest& request);
    /// Returns when there may be more to do.
    Clock::time_point work(const std::stop_token& stop);
    void open();
    void start(std::shared_ptr<LogSource> source);
    /// Opens the path again after its content has changed. If that fails, it shows nothing and keeps trying.
    void reopen();
    void poll(const std::stop_token& stop);
    void takeReplacement(const std::stop_token& stop);
    [[nodiscard]] Clock::time_point nextSnapshot() const;
    void publish();

    std::mutex m_mutex;
    std::condition_variable_any m_requested;
    DocumentRequest m_newRequest;

    // The rest belongs to the thread that runs.
    std::shared_ptr<KnowledgeBase> m_knowledge;
    Listener m_listener;
    DocumentRequest m_request;
    std::unique_ptr<LogSession> m_session;
    std::shared_ptr<LogSource> m_source;
    /// The same source, if it is one file on disk.
    std::shared_ptr<RotatingSource> m_file;
    QString m_name;
    int m_generation = -1;
    /// A request is answered with a snapshot, even if nothing has changed.
    bool m_owesAnswer = false;
    bool m_toldOfDeletion = false;
    bool m_toldOfGrowth = false;
    bool m_reopening = false;
    Clock::time_point m_nextPoll;
    Clock::time_point m_nextSnapshot;
    /// The last snapshot was of all that had arrived, and nothing has come since.
    bool m_showedAll = false;
    Clock::time_point m_catchUpEnd;
};

} // namespace tracefold

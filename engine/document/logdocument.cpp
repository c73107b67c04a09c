// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/logdocument.h"

#include "core/job.h"
#include "engine/document/documentworker.h"
#include "engine/sources/openlog.h"

#include <QFileInfo>

namespace tracefold {

struct LogDocument::State
{
    State(LogDocument* owner, std::shared_ptr<KnowledgeBase> knowledge)
        : document(owner)
        , worker(std::make_shared<DocumentWorker>(std::move(knowledge)))
        , job(owner)
    {
        job.start([this, worker = worker](const JobContext& context) {
            worker->run(listenerFor(this, context), context.token());
        });
    }

    /// Brings the worker's news to the GUI thread, unless the log has been opened anew since.
    static DocumentWorker::Listener listenerFor(State* state, const JobContext& context)
    {
        const auto forward = [state, &context](auto handler) {
            return [state, &context, handler](const DocumentRequest& answered, const auto& news) {
                context.post([state, handler, news, openings = answered.openings, revision = answered.revision] {
                    if (openings == state->request.openings)
                        (state->*handler)(revision, news);
                });
            };
        };
        return {forward(&State::takeSnapshot), forward(&State::takeFailure), forward(&State::takeReplacement),
                forward(&State::takeMove), forward(&State::takeGrowth)};
    }

    void takeSnapshot(int revision, const SnapshotPtr& latest)
    {
        answeredRevision = revision;
        hasFailed = false;
        snapshot = latest;
        emit document->snapshotReady();
    }

    void takeFailure(int /*revision*/, const QString& message)
    {
        hasFailed = true;
        emit document->failed(message);
    }

    void takeReplacement(int /*revision*/, const QString& message)
    {
        // Its line is another line now.
        request.chosenCause.reset();
        request.cancelled = false;
        send();
        awaitedRevision = request.revision;
        emit document->sourceChanged(message);
    }

    void takeMove(int /*revision*/, const QString& message) { emit document->sourceChanged(message); }
    void takeGrowth(int /*revision*/, const QString& message) { emit document->sourceGrew(message); }

    void open(SourceInfo info, DocumentRequest::Opener opener)
    {
        snapshot = std::make_shared<const Snapshot>(Snapshot{.source = std::move(info)});
        request.open = std::move(opener);
        request.chosenCause.reset();
        restart(request.openings);
    }

    void restart(int& requests)
    {
        if (!request.open)
            return;
        ++requests;
        request.cancelled = false;
        hasFailed = false;
        send();
        awaitedRevision = request.revision;
    }

    void send()
    {
        ++request.revision;
        worker->submit(request);
    }

    LogDocument* document;
    SnapshotPtr snapshot = std::make_shared<const Snapshot>();
    /// Empty for standard input and pasted text.
    QStringList paths;
    DocumentRequest request;
    int awaitedRevision = 0;
    int answeredRevision = 0;
    bool hasFailed = false;
    std::shared_ptr<DocumentWorker> worker;
    Job job;
};

LogDocument::LogDocument(std::shared_ptr<KnowledgeBase> knowledge, QObject* parent)
    : QObject(parent)
    , m_state(std::make_unique<State>(this, std::move(knowledge)))
{
}

LogDocument::~LogDocument() = default;

void LogDocument::openFile(const QString& path, const QString& encoding)
{
    const QFileInfo file(path);
    const bool isInput = path == u'-';
    m_state->paths = isInput ? QStringList() : QStringList{path};
    m_state->open({.name = isInput ? tr("Standard input") : file.fileName(),
                   .path = isInput ? QString() : file.absoluteFilePath()},
                  [path, encoding](DateOrder order) { return openLog(path, encoding, order); });
}

void LogDocument::openFiles(const QStringList& paths, const QString& encoding)
{
    if (paths.size() == 1) {
        openFile(paths.front(), encoding);
        return;
    }
    m_state->paths = paths;
    m_state->open(infoOf(paths), [paths, encoding](DateOrder order) { return openLogs(paths, encoding, order); });
}

void LogDocument::openText(const QString& name, const QString& text)
{
    m_state->paths.clear();
    m_state->open({.name = name}, [name, text](DateOrder) { return tracefold::openText(name, text.toStdString()); });
}

void LogDocument::openOnce(const QString& name, DocumentRequest::Opener open)
{
    m_state->paths.clear();
    const auto unused = std::make_shared<DocumentRequest::Opener>(std::move(open));
    m_state->open({.name = name}, [name, unused](DateOrder order) -> Result<std::shared_ptr<LogSource>> {
        if (!*unused)
            return Error{tr("%1 cannot be read a second time.").arg(name)};
        return std::exchange(*unused, {})(order);
    });
}

SnapshotPtr LogDocument::snapshot() const
{
    return m_state->snapshot;
}

bool LogDocument::busy() const
{
    const State& state = *m_state;
    return state.request.open && !state.request.cancelled && !state.hasFailed
        && (state.snapshot->progress < 1 || state.answeredRevision < state.awaitedRevision);
}

void LogDocument::cancel()
{
    if (!busy())
        return;
    m_state->request.cancelled = true;
    m_state->send();
}

void LogDocument::reload(const QString& encoding)
{
    if (m_state->paths.isEmpty() || std::ranges::any_of(m_state->paths, isPipe)) {
        reanalyse();
        return;
    }
    m_state->request.open
        = [paths = m_state->paths, encoding](DateOrder order) { return openLogs(paths, encoding, order); };
    m_state->restart(m_state->request.openings);
}

void LogDocument::setDateOrder(DateOrder order)
{
    m_state->request.dateOrder = order;
}

DateOrder LogDocument::dateOrder() const
{
    return m_state->request.dateOrder;
}

void LogDocument::reanalyse()
{
    m_state->restart(m_state->request.analyses);
}

void LogDocument::lookForChanges()
{
    m_state->send();
    m_state->awaitedRevision = m_state->request.revision;
}

void LogDocument::setFollowing(bool following)
{
    if (std::exchange(m_state->request.following, following) == following)
        return;
    m_state->request.cancelled = m_state->request.cancelled && !following;
    m_state->send();
}

bool LogDocument::following() const
{
    return m_state->request.following;
}

void LogDocument::setChosenCause(std::optional<LineNumber> line)
{
    if (std::exchange(m_state->request.chosenCause, line) == line)
        return;
    m_state->send();
    m_state->awaitedRevision = m_state->request.revision;
}

std::optional<LineNumber> LogDocument::chosenCause() const
{
    return m_state->request.chosenCause;
}

void LogDocument::setBaseline(std::shared_ptr<const Baseline> baseline)
{
    if (m_state->request.baseline == baseline)
        return;
    m_state->request.cancelled = m_state->request.cancelled && !baseline;
    m_state->request.baseline = std::move(baseline);
    m_state->send();
    m_state->awaitedRevision = m_state->request.revision;
}

std::shared_ptr<const Baseline> LogDocument::baseline() const
{
    return m_state->request.baseline;
}

} // namespace tracefold

#include "moc_logdocument.cpp"

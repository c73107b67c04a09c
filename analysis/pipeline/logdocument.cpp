// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/logdocument.h"

#include "analysis/input/openlog.h"
#include "analysis/pipeline/analyse.h"
#include "core/job.h"

#include <QFileInfo>

namespace tracefold {

struct LogDocument::State
{
    using Opener = std::function<Result<std::shared_ptr<LogSource>>(const QString& encoding)>;

    LogDocument* document;
    std::shared_ptr<KnowledgeBase> knowledge;
    SnapshotPtr snapshot = std::make_shared<const Snapshot>();
    Opener opener;
    QString encoding;
    AnalysisOptions options;
    bool busy = false;
    bool following = false;
    Job job{document};

    void open(SourceInfo info, Opener newOpener)
    {
        snapshot = std::make_shared<const Snapshot>(Snapshot{.source = std::move(info)});
        opener = std::move(newOpener);
        start();
    }

    void start()
    {
        if (!opener)
            return;
        busy = true;
        job.start([this, open = opener, as = encoding, how = options](const JobContext& context) {
            const auto source = open(as);
            const SnapshotPtr result = source ? analyse(*source, *knowledge, how, context.token()) : nullptr;
            context.post([this, source, result] {
                busy = false;
                if (!result) {
                    emit document->failed(source.error().message);
                    return;
                }
                snapshot = result;
                emit document->snapshotReady();
            });
        });
    }
};

LogDocument::LogDocument(std::shared_ptr<KnowledgeBase> knowledge, QObject* parent)
    : QObject(parent)
    , m_state(new State{this, std::move(knowledge)})
{
}

LogDocument::~LogDocument() = default;

void LogDocument::openFile(const QString& path)
{
    const QFileInfo file(path);
    m_state->open({.name = file.fileName(), .path = path == u'-' ? QString() : file.absoluteFilePath()},
                  [path](const QString& encoding) { return openLog(path, encoding); });
}

void LogDocument::openText(const QString& name, const QString& text)
{
    m_state->open({.name = name},
                  [name, text](const QString&) { return tracefold::openText(name, text.toStdString()); });
}

SnapshotPtr LogDocument::snapshot() const
{
    return m_state->snapshot;
}

bool LogDocument::busy() const
{
    return m_state->busy;
}

void LogDocument::cancel()
{
    m_state->job.cancel();
    m_state->busy = false;
}

void LogDocument::reload(const QString& encoding)
{
    m_state->encoding = encoding;
    m_state->start();
}

void LogDocument::reanalyse()
{
    m_state->start();
}

void LogDocument::setFollowing(bool following)
{
    m_state->following = following;
}

bool LogDocument::following() const
{
    return m_state->following;
}

void LogDocument::setChosenCause(std::optional<LineNumber> line)
{
    m_state->options.chosenCause = line;
    m_state->start();
}

std::optional<LineNumber> LogDocument::chosenCause() const
{
    return m_state->options.chosenCause;
}

} // namespace tracefold

#include "moc_logdocument.cpp"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/tabs/goodrunchoice.h"

#include "engine/document/analyse.h"
#include "engine/document/logdocument.h"

#include <QDir>
#include <QFileInfo>

namespace tracefold {

GoodRunChoice::GoodRunChoice(LogDocument& document, std::shared_ptr<KnowledgeBase> knowledge)
    : QObject(&document)
    , m_document(document)
    , m_knowledge(std::move(knowledge))
{
    connect(&document, &LogDocument::snapshotReady, this, &GoodRunChoice::forgetStaleLines);
}

void GoodRunChoice::choosePath(const QString& path)
{
    chooseRun(QFileInfo(QDir::cleanPath(path)).fileName(), {path});
}

void GoodRunChoice::chooseRun(const QString& name, const QStringList& paths)
{
    m_paths = paths;
    load(name, [paths, knowledge = m_knowledge](const std::stop_token& stop) {
        return loadBaseline(paths, *knowledge, stop);
    });
}

void GoodRunChoice::chooseLog(const SnapshotPtr& good)
{
    if (good->progress >= 1)
        load(good->source.name, [good](const std::stop_token& stop) { return Baseline::of(good, std::nullopt, stop); });
    else
        emit failed(tr("Cannot compare with %1: it has not been read to its end").arg(good->source.name));
}

void GoodRunChoice::markGoodLines(LineRange lines)
{
    m_goodLines = lines;
    m_generation = m_document.snapshot()->generation;
    emit changed();
}

void GoodRunChoice::compareWithGoodLines(LineRange lines)
{
    if (!m_goodLines)
        return;
    const ComparedParts parts{*m_goodLines, lines};
    if (lines.begin < parts.good.end && parts.good.begin < lines.end) {
        emit failed(tr("The selection overlaps the good lines, %1–%2. Select other lines to compare with them.")
                        .arg(oneBased(parts.good.begin))
                        .arg(oneBased(parts.good.end - 1)));
        return;
    }
    load(tr("the good lines"),
         [log = m_document.snapshot(), parts](const std::stop_token& stop) { return Baseline::of(log, parts, stop); });
}

void GoodRunChoice::stop()
{
    m_job.cancel();
    m_loading.clear();
    m_goodLines.reset();
    m_document.setBaseline(nullptr);
    emit changed();
}

void GoodRunChoice::load(const QString& name, Loader loader)
{
    m_loading = name;
    m_job.start([this, loader = std::move(loader)](const JobContext& job) {
        job.post([this, baseline = loader(job.token())] {
            m_loading.clear();
            if (!baseline)
                emit failed(baseline.error().message);
            else if (!(*baseline)->parts() || m_goodLines)
                m_document.setBaseline(*baseline);
            emit changed();
        });
    });
    emit started();
}

/// Line numbers mean something else once the file has been replaced.
void GoodRunChoice::forgetStaleLines()
{
    if (!m_goodLines || m_document.snapshot()->generation == m_generation)
        return;
    m_goodLines.reset();
    if (const auto baseline = m_document.baseline(); baseline && baseline->parts()) {
        m_document.setBaseline(nullptr);
        emit failed(tr("The two selections are no longer compared, because the log was read anew."));
    }
    emit changed();
}

} // namespace tracefold

#include "moc_goodrunchoice.cpp"

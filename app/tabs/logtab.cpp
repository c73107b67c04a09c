// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/tabs/logtab.h"

#include "app/tabs/goodrunchoice.h"
#include "core/commandstatus.h"
#include "engine/document/logdocument.h"
#include "engine/exec/logrequest.h"
#include "engine/export/runphrases.h"
#include "engine/runs/runwatcher.h"
#include "widgets/logview/logpane.h"
#include "widgets/logview/viewpilot.h"
#include "widgets/panels/messagebar.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

QString stampOf(const QStringList& paths)
{
    QStringList stamps;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        stamps.append(u"%1 %2"_s.arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()));
    }
    return stamps.join(u' ');
}

/// Only the number that a notice leads with is a count; a later one may be the place in a broken file.
QString wordsOf(QString notice)
{
    static const QRegularExpression count(uR"(^(\D{0,12})\d[\d,.\s]*)"_s);
    return notice.replace(count, u"\\1"_s);
}

} // namespace

LogTab::LogTab(const std::shared_ptr<KnowledgeBase>& knowledge)
    : m_messages(new MessageBar)
    , m_pane(new LogPane(std::make_unique<LogDocument>(knowledge)))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_messages);
    layout->addWidget(m_pane, 1);
    setFocusProxy(m_pane);

    connect(&document(), &LogDocument::snapshotReady, this, &LogTab::takeSnapshot);
    connect(&document(), &LogDocument::failed, this, &LogTab::takeFailure);
    connect(&document(), &LogDocument::sourceChanged, this, [this](const QString& message) {
        m_messages->remove(std::exchange(m_sourceChange, message));
        m_messages->add(Tone::Warning, message);
    });
    connect(&document(), &LogDocument::sourceGrew, this,
            [this](const QString& message) { m_messages->add(Tone::Information, message); });
    m_goodRun = new GoodRunChoice(document(), knowledge);
    m_watcher = new RunWatcher(document());
    connect(m_watcher, &RunWatcher::changed, this, &LogTab::changed);
}

LogDocument& LogTab::document() const
{
    return m_pane->document();
}

QString LogTab::path() const
{
    return document().snapshot()->source.path;
}

QStringList LogTab::paths() const
{
    return path().isEmpty() ? document().snapshot()->source.paths : QStringList{path()};
}

QString LogTab::name() const
{
    return document().snapshot()->source.name;
}

bool LogTab::changedOnDisk() const
{
    return !document().following() && m_stamp != stampOf(paths());
}

void LogTab::open(const QStringList& paths, const QString& encoding)
{
    m_encoding = encoding;
    m_stamp = stampOf(paths);
    if (paths.size() == 1)
        document().openFile(paths.first(), encoding);
    else
        document().openFiles(paths, encoding);
    emit changed();
}

std::shared_ptr<const CommandStatus> LogTab::command() const
{
    return document().snapshot()->source.command;
}

bool LogTab::runsCommand() const
{
    // Until the first snapshot there is no status.
    return m_request && !m_request->commands.isEmpty() && (command() ? command()->running : document().busy());
}

void LogTab::openStreams(const LogRequest& request, const QString& encoding)
{
    m_encoding = encoding;
    m_request = std::make_shared<const LogRequest>(request);
    std::exchange(m_stopCommands, {}).request_stop();
    document().openOnce(
        m_request->name(), [request = m_request, encoding, stop = m_stopCommands.get_token()](DateOrder order) {
            return request->open({.encoding = encoding, .dateOrder = order, .live = true, .stop = stop});
        });
    m_pane->pilot().setFollowing(true);
    emit changed();
}

void LogTab::reload(const QString& encoding)
{
    m_encoding = encoding;
    m_stamp = stampOf(paths());
    m_messages->clear();
    m_shownNotices.clear();
    document().reload(encoding);
    emit changed();
}

void LogTab::stop()
{
    if (runsCommand())
        m_stopCommands.request_stop();
    else
        document().cancel();
    emit changed();
}

void LogTab::abandon()
{
    m_stopCommands.request_stop();
    document().cancel();
}

void LogTab::addBar(QWidget* bar)
{
    auto* column = static_cast<QBoxLayout*>(layout());
    column->insertWidget(column->indexOf(m_pane), bar);
}

void LogTab::takeSnapshot()
{
    const SnapshotPtr snapshot = document().snapshot();
    // What was said of the earlier text does not hold for this one.
    if (std::exchange(m_generation, snapshot->generation) != snapshot->generation) {
        for (const QString& notice : std::exchange(m_shownNotices, {}))
            m_messages->remove(notice);
        m_messages->remove(std::exchange(m_failure, {}));
    }
    for (const QString& notice : noticesOf(*snapshot)) {
        // A command's own bar says how it ended.
        if (!command() || !command()->text.contains(notice))
            showNotice(snapshot->source.notices.contains(notice) ? notice : wordsOf(notice), notice);
    }
    if (snapshot->reader.source() && !std::exchange(m_opened, true))
        emit opened();
    emit changed();
}

void LogTab::showNotice(const QString& words, const QString& notice)
{
    const QString before = std::exchange(m_shownNotices[words], notice);
    if (before.isEmpty() || (before != notice && m_messages->remove(before)))
        m_messages->add(Tone::Warning, notice);
}

void LogTab::takeFailure(const QString& message)
{
    if (!m_opened) {
        emit openFailed(message);
        return;
    }
    m_failure = message;
    m_messages->add(Tone::Error, message);
    emit changed();
}

} // namespace tracefold

#include "moc_logtab.cpp"

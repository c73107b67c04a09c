// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/logtab.h"

#include "analysis/pipeline/logdocument.h"
#include "widgets/logview/logpane.h"
#include "widgets/panels/messagebar.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    return u"%1 %2"_s.arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
}

} // namespace

LogTab::LogTab(std::shared_ptr<KnowledgeBase> knowledge)
    : m_messages(new MessageBar)
    , m_pane(new LogPane(std::make_unique<LogDocument>(std::move(knowledge))))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_messages);
    layout->addWidget(m_pane, 1);
    setFocusProxy(m_pane);

    connect(&document(), &LogDocument::snapshotReady, this, &LogTab::takeSnapshot);
    connect(&document(), &LogDocument::failed, this, &LogTab::takeFailure);
    connect(&document(), &LogDocument::sourceChanged, this,
            [this](const QString& message) { m_messages->add(Tone::Warning, message); });
}

LogDocument& LogTab::document() const
{
    return m_pane->document();
}

QString LogTab::path() const
{
    return document().snapshot()->source.path;
}

QString LogTab::name() const
{
    return document().snapshot()->source.name;
}

bool LogTab::changedOnDisk() const
{
    return !document().following() && m_stamp != stampOf(path());
}

void LogTab::openFile(const QString& path, const QString& encoding)
{
    m_encoding = encoding;
    m_stamp = stampOf(path);
    document().openFile(path, encoding);
    emit changed();
}

void LogTab::reload(const QString& encoding)
{
    m_encoding = encoding;
    m_stamp = stampOf(path());
    m_messages->clear();
    m_shownNotices.clear();
    document().reload(encoding);
    emit changed();
}

void LogTab::stop()
{
    document().cancel();
    emit changed();
}

void LogTab::takeSnapshot()
{
    const SnapshotPtr snapshot = document().snapshot();
    for (const QString& notice : snapshot->source.notices + snapshot->analysis->notices) {
        if (!m_shownNotices.contains(notice))
            m_messages->add(Tone::Warning, notice);
        m_shownNotices.insert(notice);
    }
    if (snapshot->reader.source() && !std::exchange(m_opened, true))
        emit opened();
    emit changed();
}

void LogTab::takeFailure(const QString& message)
{
    if (!m_opened) {
        emit openFailed(message);
        return;
    }
    m_messages->add(Tone::Error, message);
    emit changed();
}

} // namespace tracefold

#include "moc_logtab.cpp"

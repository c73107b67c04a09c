// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/runs/runwatcher.h"

#include "engine/document/logdocument.h"

namespace tracefold {
namespace {

constexpr std::chrono::milliseconds TickInterval{500};

} // namespace

RunWatcher::RunWatcher(LogDocument& document)
    : QObject(&document)
    , m_document(document)
{
    m_ticks.setInterval(TickInterval);
    connect(&m_ticks, &QTimer::timeout, this, &RunWatcher::look);
    // A change of following is answered with a snapshot too.
    connect(&document, &LogDocument::snapshotReady, this, &RunWatcher::look);
}

void RunWatcher::begin(const SnapshotPtr& snapshot)
{
    m_beginning = true;
    m_job.start([this, snapshot, start = std::chrono::steady_clock::now()](const JobContext& context) {
        const auto age = ageOf(*snapshot);
        context.post([=, this, pauses = pausesIn(*snapshot, context.token())] {
            m_watch.emplace(snapshot, start, pauses, age);
            m_ticks.start();
            look();
        });
    });
}

void RunWatcher::look()
{
    const SnapshotPtr snapshot = m_document.snapshot();
    std::optional<RunAlert> news;
    if (!m_document.following()) {
        m_job.cancel();
        m_ticks.stop();
        m_watch.reset();
        m_beginning = false;
    } else if (m_watch) {
        news = m_watch->update(snapshot, std::chrono::steady_clock::now());
    } else if (!m_beginning && snapshot->progress >= 1) {
        begin(snapshot);
    }
    const std::optional<RunAlert> standing = alert();
    const auto kind = standing ? std::optional(standing->kind) : std::nullopt;
    if (std::exchange(m_shown, kind) != kind)
        emit changed();
    if (news)
        emit happened(*news);
}

} // namespace tracefold

#include "moc_runwatcher.cpp"

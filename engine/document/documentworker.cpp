// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/documentworker.h"

#include "engine/document/rotatingsource.h"

#include <QFileInfo>

#include <algorithm>

namespace tracefold {
namespace {

using namespace std::chrono_literals;

constexpr auto SnapshotInterval = 100ms;
/// So long may new lines take before a snapshot says that the log is being read again.
constexpr auto CatchUpTime = 1s;
constexpr auto FilePollInterval = 250ms;
constexpr auto PipePollInterval = 20ms;
constexpr auto SlowestPollInterval = 1500ms;
/// Looking at a folder of many files takes long, so it is done less often.
constexpr int RestPerPoll = 100;
constexpr auto LongWait = 1h;

} // namespace

DocumentWorker::DocumentWorker(std::shared_ptr<KnowledgeBase> knowledge)
    : m_knowledge(std::move(knowledge))
{
}

void DocumentWorker::submit(const DocumentRequest& request)
{
    const std::scoped_lock lock(m_mutex);
    m_newRequest = request;
    m_requested.notify_one();
}

void DocumentWorker::run(Listener listener, const std::stop_token& stop)
{
    m_listener = std::move(listener);
    for (Clock::time_point due; !stop.stop_requested();) {
        std::unique_lock lock(m_mutex);
        const bool wished
            = m_requested.wait_until(lock, stop, due, [this] { return m_newRequest.revision != m_request.revision; });
        const DocumentRequest request = m_newRequest;
        lock.unlock();
        try {
            if (wished)
                adopt(request);
            if (m_reopening)
                reopen();
            due = m_session && !stop.stop_requested() ? work(stop) : Clock::now() + LongWait;
            if (m_reopening)
                due = Clock::now() + SlowestPollInterval;
        } catch (const std::exception& exception) {
            m_session.reset();
            m_reopening = false;
            m_listener.failed(m_request, analysisError(m_name, exception).message);
        }
    }
}

void DocumentWorker::adopt(const DocumentRequest& request)
{
    const DocumentRequest before = std::exchange(m_request, request);
    m_owesAnswer = true;
    m_nextPoll = {};
    if (request.openings != before.openings || (!m_session && request.analyses != before.analyses))
        open();
    else if (request.analyses != before.analyses)
        m_session->reanalyse();
    if (!m_session)
        return;
    m_session->setDateOrder(request.dateOrder);
    m_session->setChosenCause(request.chosenCause);
    m_session->setBaseline(request.baseline);
}

void DocumentWorker::open()
{
    m_session.reset();
    m_source = m_file = nullptr;
    m_reopening = false;
    if (const auto source = m_request.open(m_request.dateOrder))
        start(*source);
    else
        m_listener.failed(m_request, source.error().message);
}

void DocumentWorker::start(std::shared_ptr<LogSource> source)
{
    const SourceInfo info = source->info();
    if (source != m_file)
        m_file = info.container.isEmpty() && QFileInfo(info.path).isFile() ? std::make_shared<RotatingSource>(source)
                                                                           : nullptr;
    m_source = m_file ? m_file : std::move(source);
    m_name = info.name;
    m_session = std::make_unique<LogSession>(m_source, *m_knowledge, ++m_generation);
    m_session->setDateOrder(m_request.dateOrder);
    m_session->setBaseline(m_request.baseline);
    m_toldOfDeletion = m_reopening = m_showedAll = false;
    m_nextSnapshot = m_catchUpEnd = {};
}

void DocumentWorker::reopen()
{
    m_session.reset();
    if (const auto source = m_request.open(m_request.dateOrder)) {
        start(*source);
    } else if (!std::exchange(m_reopening, true)) {
        const SourceInfo old = m_source->info();
        const Snapshot empty{.source = {.name = old.name, .path = old.path, .paths = old.paths},
                             .generation = ++m_generation};
        m_listener.snapshotReady(m_request, std::make_shared<const Snapshot>(empty));
        m_listener.failed(m_request, source.error().message);
    }
}

DocumentWorker::Clock::time_point DocumentWorker::work(const std::stop_token& stop)
{
    const auto working = [this] { return m_session && !m_request.cancelled && m_session->hasWork(); };
    // A log whose reading was stopped is still watched, unless that would unpack more of it.
    const auto polling = [this] { return !m_request.cancelled || !m_session->pending(); };
    const auto hasNews = [this] { return m_owesAnswer || m_session->hasNews(); };

    const bool stepped = working();
    if (stepped)
        m_session->step(stop);
    if (polling() && (stepped ? m_session->endedEarly() : Clock::now() >= m_nextPoll))
        poll(stop);
    Clock::time_point due = Clock::now() + LongWait;
    if (!m_session || stop.stop_requested())
        return due;
    if (hasNews() && Clock::now() >= nextSnapshot())
        publish();

    if (working())
        return {};
    if (polling())
        due = m_nextPoll;
    return hasNews() ? std::min(due, nextSnapshot()) : due;
}

void DocumentWorker::poll(const std::stop_token& stop)
{
    const Clock::time_point begun = Clock::now();
    const bool wasRead = !m_session->pending();
    const ByteOffset sizeBefore = m_source->size();
    const SourceChange change = m_session->refresh();
    const Clock::time_point now = Clock::now();
    if ((change == SourceChange::Grew || change == SourceChange::Replaced) && std::exchange(m_showedAll, false))
        m_catchUpEnd = now + CatchUpTime;
    if (m_session->pending())
        m_nextPoll = change == SourceChange::Grew ? now : now + PipePollInterval;
    else if (m_request.following || change == SourceChange::Grew)
        m_nextPoll = now + FilePollInterval;
    else
        m_nextPoll
            = now + std::clamp<Clock::duration>(RestPerPoll * (now - begun), FilePollInterval, SlowestPollInterval);

    if (change == SourceChange::Replaced) {
        takeReplacement(stop);
    } else if (change == SourceChange::Vanished && !std::exchange(m_toldOfDeletion, true)) {
        m_listener.moved(m_request, tr("%1 was deleted or moved. What it held is still shown.").arg(m_name));
    } else if (change == SourceChange::Grew && wasRead) {
        // Only the first bytes tell the encoding, and whether it is packed.
        if (m_file && sizeBefore == ByteOffset() && !m_toldOfDeletion)
            reopen();
        else if (!m_request.following && !m_request.cancelled && !std::exchange(m_toldOfGrowth, true))
            m_listener.grew(m_request, tr("%1 has grown. New lines are taken in as they come.").arg(m_name));
    }
}

void DocumentWorker::takeReplacement(const std::stop_token& stop)
{
    if (!m_request.following || !m_file
        || !m_file->continueAfterRotation(std::bind_front(m_request.open, m_request.dateOrder), stop)) {
        m_listener.replaced(m_request, tr("%1 was truncated or replaced. This is its new content.").arg(m_name));
        reopen();
        return;
    }
    m_toldOfDeletion = false;
    m_listener.moved(m_request, tr("%1 was rotated. Its earlier lines are kept, above a marker.").arg(m_name));
    if (m_session->endedEarly())
        start(m_file);
}

DocumentWorker::Clock::time_point DocumentWorker::nextSnapshot() const
{
    return m_owesAnswer || m_session->caughtUp() ? m_nextSnapshot : std::max(m_nextSnapshot, m_catchUpEnd);
}

void DocumentWorker::publish()
{
    m_showedAll = m_session->caughtUp();
    m_listener.snapshotReady(m_request, m_session->snapshot(std::exchange(m_owesAnswer, false)));
    m_nextSnapshot = Clock::now() + SnapshotInterval;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/documentworker.h"

namespace tracefold {
namespace {

using namespace std::chrono_literals;

constexpr auto SnapshotInterval = 100ms;
constexpr auto FilePollInterval = 250ms;
constexpr auto PipePollInterval = 20ms;
constexpr auto LongWait = 1h;

} // namespace

DocumentWorker::DocumentWorker(std::shared_ptr<KnowledgeBase> knowledge)
    : m_knowledge(std::move(knowledge))
{
}

void DocumentWorker::wish(const DocumentWishes& wishes)
{
    const std::scoped_lock lock(m_mutex);
    m_newWishes = wishes;
    m_wished.notify_one();
}

void DocumentWorker::run(Listener listener, const std::stop_token& stop)
{
    m_listener = std::move(listener);
    for (Clock::time_point due; !stop.stop_requested();) {
        std::unique_lock lock(m_mutex);
        const bool wished
            = m_wished.wait_until(lock, stop, due, [this] { return m_newWishes.revision != m_wishes.revision; });
        const DocumentWishes wishes = m_newWishes;
        lock.unlock();
        try {
            if (wished)
                adopt(wishes);
            due = m_session && !stop.stop_requested() ? work(stop) : Clock::now() + LongWait;
        } catch (const std::exception& exception) {
            m_session.reset();
            m_listener.failed(m_wishes, analysisError(m_name, exception).message);
        }
    }
}

void DocumentWorker::adopt(const DocumentWishes& wishes)
{
    const DocumentWishes before = std::exchange(m_wishes, wishes);
    m_owesAnswer = true;
    m_nextPoll = {};
    if (wishes.openings != before.openings || (!m_session && wishes.analyses != before.analyses))
        open();
    else if (wishes.analyses != before.analyses)
        m_session->reanalyse();
    if (!m_session)
        return;
    m_session->setChosenCause(wishes.chosenCause);
    m_session->setBaseline(wishes.baseline);
}

void DocumentWorker::open()
{
    m_session.reset();
    const auto source = m_wishes.open();
    if (!source) {
        m_listener.failed(m_wishes, source.error().message);
        return;
    }
    m_name = (*source)->info().name;
    m_session = std::make_unique<LogSession>(*source, *m_knowledge, ++m_generation);
    m_session->setBaseline(m_wishes.baseline);
    m_toldOfDeletion = false;
    m_nextSnapshot = {};
}

DocumentWorker::Clock::time_point DocumentWorker::work(const std::stop_token& stop)
{
    const auto working = [this] { return !m_wishes.cancelled && m_session->hasWork(); };
    const auto polling = [this] {
        return !m_wishes.cancelled && (m_wishes.following || m_session->pending() || m_session->endedEarly());
    };
    const auto hasNews = [this] { return m_owesAnswer || m_session->hasNews(); };

    if (working())
        m_session->step(stop);
    else if (polling() && Clock::now() >= m_nextPoll)
        poll();
    Clock::time_point due = Clock::now() + LongWait;
    if (!m_session || stop.stop_requested())
        return due;
    if (hasNews() && Clock::now() >= m_nextSnapshot)
        publish();

    if (working())
        return {};
    if (polling())
        due = m_nextPoll;
    return hasNews() ? std::min(due, m_nextSnapshot) : due;
}

void DocumentWorker::poll()
{
    const SourceChange change = m_session->refresh();
    if (m_session->pending())
        m_nextPoll = change == SourceChange::Grew ? Clock::now() : Clock::now() + PipePollInterval;
    else
        m_nextPoll = Clock::now() + FilePollInterval;

    if (change == SourceChange::Replaced) {
        m_listener.replaced(m_wishes, tr("%1 was truncated or replaced. This is its new content.").arg(m_name));
        open();
    } else if (change == SourceChange::Vanished && !std::exchange(m_toldOfDeletion, true)) {
        m_listener.deleted(m_wishes, tr("%1 was deleted or moved. What it held is still shown.").arg(m_name));
    }
}

void DocumentWorker::publish()
{
    m_listener.snapshotReady(m_wishes, m_session->snapshot(std::exchange(m_owesAnswer, false)));
    m_nextSnapshot = Clock::now() + SnapshotInterval;
}

} // namespace tracefold

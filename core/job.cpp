// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/job.h"

#include <QObject>

namespace tracefold {

JobContext::JobContext(QObject* receiver, std::stop_token token)
    : m_receiver(receiver)
    , m_token(std::move(token))
{
}

void JobContext::post(std::function<void()> answer) const
{
    auto unlessStale = [token = m_token, answer = std::move(answer)] {
        if (!token.stop_requested())
            answer();
    };
    QMetaObject::invokeMethod(m_receiver, std::move(unlessStale), Qt::QueuedConnection);
}

Job::Job(QObject* receiver)
    : m_receiver(receiver)
{
}

void Job::start(std::function<void(const JobContext&)> work)
{
    cancel();
    m_thread = std::jthread([receiver = m_receiver, work = std::move(work)](std::stop_token token) {
        work(JobContext(receiver, std::move(token)));
    });
}

void Job::cancel()
{
    m_thread = {};
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <functional>
#include <stop_token>
#include <thread>

class QObject;

namespace tracefold {

/// What running work may use: a way to learn that it should stop, and a way to answer.
class JobContext
{
public:
    JobContext(QObject* receiver, std::stop_token token);

    [[nodiscard]] const std::stop_token& token() const { return m_token; }
    [[nodiscard]] bool stopped() const { return m_token.stop_requested(); }
    /// Calls \a answer on the receiver's thread, unless the job has been cancelled or restarted by then.
    void post(std::function<void()> answer) const;

private:
    QObject* m_receiver;
    std::stop_token m_token;
};

/// One piece of work at a time on its own thread. Stale answers are dropped.
/// Make it the receiver's last member, so that it stops first. The work owns its inputs and checks for a stop often:
/// cancelling waits for it.
class Job
{
public:
    explicit Job(QObject* receiver);

    /// Cancels the work before.
    void start(std::function<void(const JobContext&)> work);
    void cancel();

private:
    QObject* m_receiver;
    std::jthread m_thread;
};

} // namespace tracefold

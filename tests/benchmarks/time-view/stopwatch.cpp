// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/benchmarks/time-view/stopwatch.h"

#include <QElapsedTimer>
#include <QThread>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace tracefold::test {
namespace {

constexpr int FrameMilliseconds = 16;

double millisecondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

} // namespace

bool Stopwatch::notify(QObject* receiver, QEvent* event)
{
    if (!QThread::isMainThread() || m_depth > 0)
        return QApplication::notify(receiver, event);
    bool handled = false;
    timed([&] { handled = QApplication::notify(receiver, event); });
    return handled;
}

void Stopwatch::frame(const std::function<void()>& action)
{
    m_frames.push_back(timed([&action] {
        action();
        for (const QEvent::Type type : {QEvent::LayoutRequest, QEvent::UpdateRequest})
            sendPostedEvents(nullptr, type);
    }));
}

qint64 Stopwatch::runUntil(const std::function<bool()>& done, const std::function<void()>& eachFrame)
{
    QElapsedTimer clock;
    clock.start();
    QEventLoop loop;
    QTimer looks;
    QTimer frames;
    connect(&looks, &QTimer::timeout, &loop, [&] {
        if (done())
            loop.quit();
    });
    looks.start(1);
    if (eachFrame) {
        connect(&frames, &QTimer::timeout, &loop, eachFrame);
        frames.start(FrameMilliseconds);
    }
    loop.exec();
    return clock.elapsed();
}

void Stopwatch::rest(int milliseconds)
{
    runUntil([end = QDeadlineTimer(milliseconds)] { return end.hasExpired(); });
}

void Stopwatch::report(const char* label, const QString& remark)
{
    const auto percentile = [this](std::size_t percent, double Span::*clock) {
        std::ranges::sort(m_frames, {}, clock);
        return m_frames.empty() ? 0 : m_frames[m_frames.size() * percent / 100].*clock;
    };
    std::printf("  %-24s %5zu frames: median %5.1f (%5.1f), 95th %5.1f (%5.1f); longest block %6.1f (%6.1f)  %s\n",
                label, m_frames.size(), percentile(50, &Span::wall), percentile(50, &Span::cpu),
                percentile(95, &Span::wall), percentile(95, &Span::cpu), m_longest.wall, m_longest.cpu,
                qPrintable(remark));
    std::fflush(stdout);
    forget();
}

void Stopwatch::forget()
{
    m_frames.clear();
    m_longest = {};
}

Stopwatch::Span Stopwatch::timed(const std::function<void()>& work)
{
    const Span start{millisecondsOn(CLOCK_MONOTONIC), millisecondsOn(CLOCK_THREAD_CPUTIME_ID)};
    ++m_depth;
    work();
    --m_depth;
    const Span span{millisecondsOn(CLOCK_MONOTONIC) - start.wall, millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - start.cpu};
    m_longest = {std::max(m_longest.wall, span.wall), std::max(m_longest.cpu, span.cpu)};
    return span;
}

} // namespace tracefold::test

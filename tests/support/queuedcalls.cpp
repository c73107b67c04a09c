// SPDX-License-Identifier: GPL-3.0-or-later
// Qt is not built with ThreadSanitizer, which therefore cannot see that a queued call or a pool's task is made before
// it runs, and would report every answer of a Job as a race. This tells it. queuedcalls.cmake links it into the tsan
// preset's tests.
#include <QCoreApplication>
#include <QThreadPool>

#include <atomic>

extern "C" {
void __tsan_release(void* address);
void __tsan_acquire(void* address);
}

/// The type of the function behind QMetaObject::invokeMethod(). The linker sends its callers to invokeAndTell().
using Invoke = bool(QObject*, void*, Qt::ConnectionType, qsizetype, const void*, const void*, const void*);
Invoke invoke __asm__("__real_" INVOKE_SYMBOL);
Invoke invokeAndTell __asm__("__wrap_" INVOKE_SYMBOL);

bool invokeAndTell(QObject* receiver, void* call, Qt::ConnectionType type, qsizetype count, const void* arguments,
                   const void* names, const void* types)
{
    __tsan_release(receiver);
    return invoke(receiver, call, type, count, arguments, names, types);
}

/// The same for QThreadPool::start().
using Start = void(QThreadPool*, QRunnable*, int);
Start start __asm__("__real_" START_SYMBOL);
Start startAndTell __asm__("__wrap_" START_SYMBOL);

namespace {

/// Hands a task over through an atomic, which the sanitizer does see.
class HandedTask : public QRunnable
{
public:
    explicit HandedTask(QRunnable* task) { m_task.store(task); }

    void run() override
    {
        QRunnable* task = m_task.load();
        const std::unique_ptr<QRunnable> owner(task->autoDelete() ? task : nullptr);
        task->run();
    }

private:
    std::atomic<QRunnable*> m_task;
};

/// Qt passes the receiver and the event.
bool beforeEvent(void** arguments)
{
    if (static_cast<QEvent*>(arguments[1])->type() == QEvent::MetaCall)
        __tsan_acquire(arguments[0]);
    return false;
}

void watchEvents()
{
    QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);
}

} // namespace

void startAndTell(QThreadPool* pool, QRunnable* task, int priority)
{
    start(pool, new HandedTask(task), priority);
}

Q_COREAPP_STARTUP_FUNCTION(watchEvents)

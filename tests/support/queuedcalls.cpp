// SPDX-License-Identifier: GPL-3.0-or-later
// Qt is not built with ThreadSanitizer, which therefore cannot see that a queued call is made before it runs, and
// would report every answer of a Job as a race. This tells it. queuedcalls.cmake links it into the tsan preset's tests.
#include <QCoreApplication>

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

namespace {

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

Q_COREAPP_STARTUP_FUNCTION(watchEvents)

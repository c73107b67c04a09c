// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtLogging>

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <functional>

namespace tracefold::test {

/// Runs \a work in a process of its own, which the caller waits for.
inline pid_t spawn(const std::function<void()>& work)
{
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    if (child < 0)
        qFatal("Cannot start a process");
    return child;
}

/// Waits until \a child has ended. Once QProcess has handled SIGCHLD, the end of any other child interrupts waitpid().
inline void waitFor(pid_t child)
{
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) { }
}

} // namespace tracefold::test

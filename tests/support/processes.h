// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtLogging>

#include <sys/wait.h>
#include <unistd.h>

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

} // namespace tracefold::test

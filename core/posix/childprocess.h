// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/posix/system.h"

#include <QStringList>

#include <chrono>
#include <vector>

namespace tracefold {

/// A program that runs in a session of its own. It has no terminal and no input, so it cannot wait at a prompt, and all
/// that it starts can be ended with it, even if Tracefold is killed. One thread uses it at a time.
/// QProcess does not serve: it needs an event loop on one thread, buffers without a limit, and ends only one process.
class ChildProcess
{
public:
    struct Options
    {
        /// The program, which is looked for on the PATH, and its arguments. No shell reads them.
        QStringList words;
        /// Empty for the current one.
        QString folder;
        /// Otherwise standard error shares the pipe of standard output, which keeps their order.
        bool separateErrors = false;
        /// Its input stays open and silent. Otherwise it is empty.
        bool holdsInput = false;
    };

    struct Ending
    {
        int status = 0;
        /// 0 if it exited by itself.
        int signal = 0;
    };

    ChildProcess() = default;
    /// Kills what is left.
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// Returns 0 or an error number. All the functions below need it to have succeeded.
    [[nodiscard]] int start(const Options& options);
    [[nodiscard]] Descriptor takeOutput() { return std::move(m_output); }
    [[nodiscard]] Descriptor takeErrors() { return std::move(m_errors); }
    /// Nothing while the program itself runs.
    [[nodiscard]] std::optional<Ending> ending() const;
    /// Waits at most \a limit for the program and all that it started to end.
    void awaitAll(std::chrono::milliseconds limit) const;
    /// Sends them \a signal, or SIGTERM for 0, and kills those that still run two seconds later.
    void endAll(int signal) const;

private:
    [[nodiscard]] std::vector<int> runningGroups() const;
    void signalAll(int signal) const;

    /// It is reaped last, so that no other process can be given its number meanwhile.
    int m_id = 0;
    int m_guardId = 0;
    Descriptor m_input;
    Descriptor m_output;
    Descriptor m_errors;
    Descriptor m_guardInput;
};

/// Writing to a pipe whose reader has gone then fails instead of killing Tracefold. Its children do not inherit that.
void surviveClosedPipes();

} // namespace tracefold

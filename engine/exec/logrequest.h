// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/exec/commandsource.h"

namespace tracefold {

/// What a user asked to read as one log.
struct LogRequest
{
    /// Files, folders, pipes, and "-".
    QStringList paths;
    QList<LogCommand> commands;

    /// Takes the ssh:// addresses among \a paths for commands, which \a follow their files or read them once.
    [[nodiscard]] static Result<LogRequest> of(const QStringList& paths, bool follow);

    /// Whether it has a command, or a pipe beside other paths. Anything else is for openLogs().
    [[nodiscard]] bool needsStreams() const;
    [[nodiscard]] QString name() const;
    /// Starts the commands, unless a path cannot be opened.
    [[nodiscard]] Result<std::shared_ptr<LogSource>> open(const ReadingOptions& options) const;
};

/// Standard input or a pipe.
[[nodiscard]] bool isStream(const QString& path);

} // namespace tracefold

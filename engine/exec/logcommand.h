// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <QStringList>

namespace tracefold {

/// A program to start, whose output is a log. Only the user's own command line or click may lead to one.
struct LogCommand
{
    enum class Kind {
        /// Its exit status is the verdict.
        Run,
        /// It prints the log of something else, so its exit status only says whether that worked.
        Fetch,
        /// The same, and its standard error is no part of the log.
        RemoteFile,
    };

    /// The program and its arguments.
    QStringList words;
    /// Where it runs; empty for the current folder.
    QString folder;
    Kind kind = Kind::Run;
    /// What the user would type for it: its quoted words, or an ssh:// address. Secrets are not hidden in it.
    QString line;
    /// Short, and without secrets.
    QString name;
    /// It reads a remote file for as long as its input is open.
    bool follows = false;
};

/// \a words must not be empty. They tell whether it fetches a log, as `kubectl logs` does.
[[nodiscard]] LogCommand commandOf(const QStringList& words, const QString& folder = {});

[[nodiscard]] bool isRemoteAddress(const QString& path);
/// The ssh command that prints ssh://[USER@]HOST[:PORT]/PATH, and what is added to it if it is to \a follow.
[[nodiscard]] Result<LogCommand> remoteFileCommand(const QString& address, bool follow);

/// \a words quoted so that sh reads them back.
[[nodiscard]] QString shellLine(const QStringList& words);

/// \a text with stand-ins for its secrets, and for what the user's redaction patterns match.
[[nodiscard]] QString withoutSecrets(const QString& text);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"

#include <QByteArray>

/// What the program prints, and the codes that it exits with.
namespace tracefold {

constexpr int ExitDone = 0;
/// Only with --check or --watch.
constexpr int ExitRunFailed = 1;
/// Also with --check, for a log that was read in part and shows no failure.
constexpr int ExitNotDone = 2;

/// Writes to standard output. A full disk is an error.
[[nodiscard]] Result<void> print(const QByteArray& bytes);
/// Whether standard output is a terminal whose user has not turned colours off.
[[nodiscard]] bool printsInColor();

/// Each writes one line to standard error, without control characters.
void warn(const QString& message);
/// Returns ExitNotDone.
[[nodiscard]] int fail(const Error& error);
/// What --check exits with. \a unread says why something was not read, if so.
[[nodiscard]] int verdictCode(bool failed, const QString& unread);

} // namespace tracefold

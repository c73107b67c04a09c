// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/exec/logcommand.h"

namespace tracefold {

/// Reads what a user typed: on each line a command or an ssh:// address, which is followed. Quotes, backslashes and a
/// leading ~/ work as in a shell. What only a shell could do, such as a pipe, is an error, and so is the stand-in for a
/// secret.
[[nodiscard]] Result<QList<LogCommand>> parseCommands(const QString& text, const QString& folder);

/// The reverse, with stand-ins for secrets, so that it may be stored and shown.
[[nodiscard]] QString storedTextOf(const QList<LogCommand>& commands);

/// The first stand-in in \a text, such as "<token-1>". Empty if there is none.
[[nodiscard]] QString firstStandIn(const QString& text);

} // namespace tracefold

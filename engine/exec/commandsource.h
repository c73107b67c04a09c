// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/logsource.h"
#include "engine/exec/logcommand.h"
#include "parsers/lines/calendar.h"

#include <functional>
#include <stop_token>

namespace tracefold {

struct ReadingOptions
{
    /// Empty to detect it.
    QString encoding;
    DateOrder dateOrder = DateOrder::Unknown;
    /// Several inputs are merged as their lines come. Otherwise they are merged once all have ended.
    bool live = false;
    /// Ends the commands, as a deferred signal does. What they have printed is kept.
    std::stop_token stop;
    /// Gets the whole lines of the commands that are runs, on the thread that refreshes the source. May be empty.
    std::function<void(std::string_view)> echo;
};

/// Starts \a command and gives its output, unpacked and decoded. The source is pending until the command has ended,
/// and SourceInfo::command says how it did, or why it could not start. Destroying the source ends the command.
[[nodiscard]] std::shared_ptr<LogSource> openCommand(const LogCommand& command, const ReadingOptions& options);

} // namespace tracefold

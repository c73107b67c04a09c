// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/logline.h"

#include <string>

namespace tracefold {

struct EventRule;

/// A line that bears on how the run went: a tool's error, an exit status, the start of a step.
struct Event
{
    /// Lives as long as the rules that matched.
    const EventRule* rule = nullptr;
    LineNumber line;
    /// How the view marks the line: Error, Warning, or None if it is no complaint, as with "BUILD SUCCESS".
    Level severity = Level::None;
    /// The level in the line's header.
    Level level = Level::None;
    std::string type;
    std::string message;
    /// The place in the source that it names, if any.
    std::string file;
    int fileLine = 0;
    std::string stream;
    std::optional<std::int64_t> time;
};

} // namespace tracefold

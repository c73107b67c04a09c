// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>

namespace tracefold {

/// What the first lines of a log show about all of it.
struct LogStyle
{
    /// The name of the format that most of its records have; empty if it is mostly plain text.
    std::string format;
    /// Every line up to the next header belongs to a record, whatever its level.
    bool recordsTakeAllLines = false;
    /// Its lines are a transport's JSON around a program's output.
    bool wrappedInJson = false;

    friend bool operator==(const LogStyle&, const LogStyle&) = default;
};

} // namespace tracefold

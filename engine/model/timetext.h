// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace tracefold {

/// "2024-03-01 09:15:02.123" for a time as LogLine::time counts, with only the parts that the log has.
[[nodiscard]] QString clockText(std::int64_t time);

/// "250 ms", "12 s", "4 min 10 s", "2 h 5 min".
[[nodiscard]] QString pauseText(std::int64_t milliseconds);

} // namespace tracefold

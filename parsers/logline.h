// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <optional>
#include <string_view>

namespace tracefold {

enum class Level { None, Debug, Info, Warning, Error, Fatal };

/// In milliseconds, as LogLine::time counts.
constexpr std::int64_t Day = 86'400'000;

/// One line as a program printed it. A line of the file may hold several (a progress bar's states, a trace inside a
/// JSON string, ranks glued together), and a hard-wrapped one spans several. The views die with the decoder's next
/// call.
struct LogLine
{
    LineNumber number;
    /// The lines of the file that it takes: more than 1 only if it was hard-wrapped.
    int span = 1;
    /// Without colours and prefixes, but with the logger's own header: "12:00:01 ERROR app: boom".
    std::string_view text;
    /// The end of text, after that header: "boom". Indentation is kept.
    std::string_view body;
    /// The rank, container or process, as its prefixes name it: "rank3". Empty for lines without one.
    std::string_view stream;
    /// Only what the header states; never guessed from words in the message.
    Level level = Level::None;
    /// Milliseconds since the epoch, the clock being read as UTC if it names no zone. A missing year or date is 1970's.
    std::optional<std::int64_t> time;

    [[nodiscard]] LineRange lines() const { return {number, number + span}; }
    /// Whether a logger began a new record here, as opposed to a bare or continued line.
    [[nodiscard]] bool hasHeader() const { return body.size() != text.size() || level != Level::None; }
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/watchedtext.h"

#include <cstdint>

namespace tracefold {

struct Timestamp
{
    /// The bytes that it takes; 0 if there is none.
    std::size_t size = 0;
    /// Since the epoch. The clock is read as UTC if it names no offset, and a missing year or date is 1970's.
    std::int64_t milliseconds = 0;
};

/// Reads the time of day, with or without a date, that \a text starts with. docs/formats.md lists the spellings.
[[nodiscard]] Timestamp scanTimestamp(std::string_view text);

/// Reads a count of seconds, milliseconds, microseconds or nanoseconds since the epoch, told apart by its length.
[[nodiscard]] Timestamp scanEpoch(std::string_view text);

/// The same two for the start of a line.
[[nodiscard]] Timestamp scanWatchedTimestamp(WatchedText text);
[[nodiscard]] Timestamp scanWatchedEpoch(WatchedText text);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/calendar.h"
#include "parsers/lines/watchedtext.h"

#include <cstdint>
#include <utility>

namespace tracefold {

struct Timestamp
{
    /// The bytes that it takes; 0 if there is none.
    std::size_t size = 0;
    /// Since the epoch. The clock is read as UTC if it names no offset, and a missing year or date is 1970's.
    std::int64_t milliseconds = 0;
    /// How many milliseconds its clock is ahead of UTC.
    int zone = 0;
    /// It names its zone, or counts from the epoch.
    bool hasZone = false;
    /// How its date was read, if that could be written in another order.
    DateOrder order = DateOrder::Unknown;
    bool isLeapDayWithoutYear = false;
    /// False for the 13th month or the 61st minute, of which only the size is known.
    bool isPossible = true;
};

/// Reads the time of day, with or without a date, that \a text starts with. docs/formats.md lists the spellings.
/// A date that is invalid in the order of \a calendar is read on its own, so the size never depends on that.
[[nodiscard]] Timestamp scanTimestamp(std::string_view text, Calendar calendar = {});

/// Reads a count of seconds, milliseconds, microseconds or nanoseconds since the epoch, told apart by its length.
[[nodiscard]] Timestamp scanEpoch(std::string_view text);

/// Either of the two.
[[nodiscard]] Timestamp scanAnyTime(std::string_view text, Calendar calendar = {});

/// The first two for the start of a line. A header is known by its form, so these also read an impossible time.
[[nodiscard]] Timestamp scanWatchedTimestamp(WatchedText text);
[[nodiscard]] Timestamp scanWatchedEpoch(WatchedText text);

/// Where the seconds of the first "0:00:00" begin, or npos.
[[nodiscard]] std::size_t findSeconds(std::string_view text);
/// Reads the "07" or "07,123" that \a text starts with, as milliseconds.
[[nodiscard]] int scanSeconds(std::string_view text);
/// The timestamp that says \a time and has its seconds at \a seconds, and where it begins. Its size is 0 if there is
/// none.
[[nodiscard]] std::pair<std::size_t, Timestamp> locateTimestamp(std::string_view text, std::size_t seconds,
                                                                std::int64_t time, Calendar calendar);

/// Whether \a time names a year (2), only a day (1) or neither (0).
[[nodiscard]] int precisionOf(std::int64_t time);

/// \a time with the year or the day that it lacks, such that it comes soon after \a before.
[[nodiscard]] std::int64_t completed(std::int64_t time, std::int64_t before);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/snapshot.h"

#include <stop_token>

namespace tracefold {

struct TimedLine
{
    LineNumber number;
    std::int64_t time = 0;
};

/// The first and the last line of \a range that has a time. These three need the snapshot's decoder.
[[nodiscard]] std::optional<TimedLine> firstTimed(const Snapshot& snapshot, LineRange range,
                                                  const std::stop_token& stop);
[[nodiscard]] std::optional<TimedLine> lastTimed(const Snapshot& snapshot, LineRange range,
                                                 const std::stop_token& stop);
/// What the clock on \a line is ahead of UTC.
[[nodiscard]] std::int64_t zoneAt(const Snapshot& snapshot, TimedLine line);

/// A time as the user types it: "14:05", "14:05:30.5", "2025-03-01 14:05", "2025-03-01" or "2025-03-01T14:05Z".
class TypedTime
{
public:
    [[nodiscard]] static std::optional<TypedTime> parse(const QString& text);

private:
    friend class LogClock;
    /// All in milliseconds.
    std::optional<std::int64_t> m_date;
    std::optional<std::int64_t> m_zone;
    std::int64_t m_timeOfDay = 0;
    std::int64_t m_precision = 1;
};

/// Relates typed times to a log's own: they are read on the clock that its lines show, and on the day that it starts
/// or, if it runs past midnight, the next. It reads the file, so it is for use off the GUI thread.
class LogClock
{
public:
    /// Nothing if no line has a time. The lines above \a from are known to have none.
    [[nodiscard]] static std::optional<LogClock> of(const SnapshotPtr& snapshot, const std::stop_token& stop,
                                                    LineNumber from = {});

    /// The first and the last millisecond that \a time stands for, as LogLine::time counts them.
    [[nodiscard]] std::int64_t startOf(const TypedTime& time) const;
    [[nodiscard]] std::int64_t endOf(const TypedTime& time) const { return startOf(time) + time.m_precision - 1; }
    /// The first line at or after \a time, found by bisection; the last line if there is none.
    [[nodiscard]] LineNumber lineAt(const TypedTime& time, const std::stop_token& stop) const;

private:
    SnapshotPtr m_snapshot;
    std::int64_t m_first = 0;
    std::int64_t m_last = 0;
    /// What the lines' clock is ahead of UTC.
    std::int64_t m_zone = 0;
};

} // namespace tracefold

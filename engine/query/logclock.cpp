// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/logclock.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/lines/timestamp.h"

#include <QDateTime>

namespace tracefold {
namespace {

constexpr std::int64_t Second = 1000;
constexpr std::int64_t Minute = 60 * Second;
constexpr std::int64_t TailLines = 10'000;

// 2025-03-01T14:05:30.500+02:00, or its date or its time alone
const Pattern Typed(R"(^(?:(\d{4})-(\d\d?)-(\d\d?)(?:[T ]+|$))?)"
                    R"((?:(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,3})\d*)?)?(Z|([-+]\d\d):?(\d\d))?)?$)");

/// Visits the lines of \a range that have a time, while \a visit returns true.
void forEachTimed(const Snapshot& snapshot, LineRange range, const std::stop_token& stop,
                  const std::function<bool(TimedLine)>& visit)
{
    LineDecoder decoder = *snapshot.decoder;
    snapshot.reader.forEach(range, [&](const RawLine& raw) {
        for (const LogLine& line : decoder.decode(raw.number, raw.text)) {
            if (line.time && !visit({line.number, *line.time}))
                return false;
        }
        return !stop.stop_requested();
    });
}

std::int64_t withinDay(std::int64_t time)
{
    return (time % Day + Day) % Day;
}

} // namespace

std::optional<TimedLine> firstTimed(const Snapshot& snapshot, LineRange range, const std::stop_token& stop)
{
    std::optional<TimedLine> first;
    forEachTimed(snapshot, range, stop, [&first](TimedLine line) {
        first = line;
        return false;
    });
    return first;
}

std::optional<TimedLine> lastTimed(const Snapshot& snapshot, LineRange range, const std::stop_token& stop)
{
    std::optional<TimedLine> last;
    forEachTimed(snapshot, range, stop, [&last](TimedLine line) {
        last = line;
        return true;
    });
    return last;
}

std::int64_t zoneAt(const Snapshot& snapshot, TimedLine line)
{
    const std::string text = snapshot.reader.line(line.number);
    return locateTimestamp(text, findSeconds(text), line.time, snapshot.decoder->calendar()).second.zone;
}

std::optional<TypedTime> TypedTime::parse(const QString& text)
{
    const std::string bytes = text.trimmed().toStdString();
    const Match parts = Typed.match(bytes);
    if (!parts || bytes.empty())
        return std::nullopt;

    TypedTime typed;
    if (!parts[1].empty()) {
        const QDate date(parts.number(1), parts.number(2), parts.number(3));
        if (!date.isValid())
            return std::nullopt;
        typed.m_date = QDate(1970, 1, 1).daysTo(date) * Day;
    }
    const QTime time(parts.number(4), parts.number(5), parts.number(6));
    if (!time.isValid())
        return std::nullopt;
    typed.m_precision = parts[4].empty() ? Day : parts[6].empty() ? Minute : Second;
    for (std::size_t digit = 0; digit < parts[7].size(); ++digit)
        typed.m_precision /= 10;
    typed.m_timeOfDay = time.msecsSinceStartOfDay() + parts.number(7) * typed.m_precision;
    if (!parts[8].empty()) {
        const int hours = toQString(parts[9]).toInt();
        typed.m_zone = (hours * 60 + (parts[9].starts_with('-') ? -1 : 1) * parts.number(10)) * Minute;
    }
    return typed;
}

std::optional<LogClock> LogClock::of(const SnapshotPtr& snapshot, const std::stop_token& stop, LineNumber from)
{
    const LineRange all = snapshot->reader.all();
    const auto first = snapshot->decoder ? firstTimed(*snapshot, {from, all.end}, stop) : std::nullopt;
    if (!first)
        return std::nullopt;
    LogClock clock;
    clock.m_snapshot = snapshot;
    clock.m_first = first->time;
    clock.m_last = lastTimed(*snapshot, {all.end - TailLines, all.end}, stop).value_or(*first).time;
    clock.m_zone = zoneAt(*snapshot, *first);
    return clock;
}

std::int64_t LogClock::startOf(const TypedTime& time) const
{
    const std::int64_t zone = time.m_zone.value_or(m_zone);
    if (time.m_date)
        return *time.m_date + time.m_timeOfDay - zone;
    const std::int64_t onFirstDay = m_first - withinDay(m_first + zone) + time.m_timeOfDay;
    // A time before the log's start means the next day, if that is nearer to the log.
    const std::int64_t early = m_first - (onFirstDay + time.m_precision - 1);
    return early > 0 && onFirstDay + Day - m_last < early ? onFirstDay + Day : onFirstDay;
}

LineNumber LogClock::lineAt(const TypedTime& time, const std::stop_token& stop) const
{
    const std::int64_t wanted = startOf(time);
    LineRange open = m_snapshot->reader.all();
    LineNumber best = open.end - 1;
    while (!open.empty()) {
        const LineNumber middle = open.begin + open.size() / 2;
        const auto found = firstTimed(*m_snapshot, {middle, open.end}, stop);
        if (found && found->time < wanted) {
            open.begin = found->number + 1;
            continue;
        }
        best = found ? found->number : best;
        open.end = middle;
    }
    return best;
}

} // namespace tracefold

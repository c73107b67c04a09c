// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/runs/runtimes.h"

#include "core/archivepath.h"
#include "core/pattern.h"
#include "core/sourcemap.h"
#include "engine/runs/decodedlines.h"
#include "parsers/lines/timestamp.h"

#include <QDateTime>
#include <QFileInfo>

#include <map>

namespace tracefold {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t TimedLines = 300;
constexpr std::int64_t PausedLines = 500'000;
/// Lines that follow each other sooner were printed in one go.
constexpr auto ShortestPause = 100ms;
/// The lines of several writers are out of order by less. A longer step back is midnight, or a clock that was set.
constexpr std::int64_t MaxDisorder = 3'600'000;

// | 50/50 [1:02:10<00:00, 5.00it/s]
const Pattern BarTime(R"(\[(?:(\d{1,4}):)?(\d\d):(\d\d)<)");

} // namespace

std::optional<std::int64_t> durationOf(const Snapshot& snapshot)
{
    std::optional<std::int64_t> first;
    std::optional<std::int64_t> last;
    forEachDecoded(snapshot, {{}, {TimedLines}}, [&first](const LogLine& line) { return !(first = line.time); });
    if (!first)
        return std::nullopt;
    const LineNumber end = snapshot.reader.all().end;
    forEachDecoded(snapshot, {std::max(end - TimedLines, LineNumber()), end}, [&](const LogLine& line) {
        // A time without its year or its day is of another clock.
        if (line.time && precisionOf(*line.time) == precisionOf(*first))
            last = line.time;
        return true;
    });
    return last > first ? std::optional(*last - *first) : std::nullopt;
}

void Pauses::add(std::chrono::milliseconds pause)
{
    longest = std::max(longest, pause);
    count += pause >= ShortestPause ? 1 : 0;
}

Pauses pausesIn(const Snapshot& snapshot, const std::stop_token& stop)
{
    Pauses pauses;
    std::map<int, std::int64_t> latestByClock;
    std::chrono::milliseconds barTime{};
    const LineNumber end = snapshot.reader.all().end;
    forEachDecoded(snapshot, {std::max(end - PausedLines, LineNumber()), end}, [&](const LogLine& line) {
        if (!line.time) {
            if (const Match bar = BarTime.match(line.text))
                barTime = std::max<std::chrono::milliseconds>(
                    barTime, 1h * bar.number(1) + 1min * bar.number(2) + 1s * bar.number(3));
            return !stop.stop_requested();
        }
        std::int64_t& latest = latestByClock.try_emplace(precisionOf(*line.time), *line.time).first->second;
        if (*line.time > latest)
            pauses.add(std::max<std::chrono::milliseconds>(1ms * (*line.time - latest) - barTime,
                                                           std::min(barTime, ShortestPause)));
        if (*line.time > latest || latest - *line.time > MaxDisorder)
            latest = *line.time;
        barTime = {};
        return !stop.stop_requested();
    });
    return pauses;
}

std::chrono::milliseconds ageOf(const Snapshot& snapshot)
{
    QStringList paths{snapshot.source.path, fileAbove(snapshot.source.path)};
    if (snapshot.source.map)
        std::ranges::transform(snapshot.source.map->files(), std::back_inserter(paths), &SourceFile::path);
    std::optional<std::chrono::milliseconds> age;
    for (const QString& path : std::as_const(paths)) {
        if (const QFileInfo file(path); file.isFile())
            age = std::min(age.value_or(std::chrono::milliseconds::max()),
                           QDateTime::currentDateTimeUtc() - file.lastModified());
    }
    return std::max(age.value_or(0ms), 0ms);
}

} // namespace tracefold

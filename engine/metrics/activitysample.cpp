// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/metrics/activitysample.h"

#include "core/longestrise.h"
#include "engine/metrics/activitybins.h"
#include "engine/model/snapshot.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/lines/timestamp.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QTimeZone>

#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(ActivitySample)
};

constexpr std::int64_t Samples = 256;
/// How far below a sampled line a time is looked for.
constexpr std::int64_t ReachLines = 20;

} // namespace

LogActivity sampleActivity(const Snapshot& snapshot, const std::stop_token& stop)
{
    LogActivity activity{.lines = snapshot.reader.lineCount()};
    if (!snapshot.decoder)
        return activity;
    LineDecoder decoder = *snapshot.decoder;
    std::vector<ClockMark> marks;
    const auto mark = [&](const RawLine& raw) {
        const Timestamp time = scanAnyTime(decoder.timeTextOf(raw.text), decoder.calendar());
        if (time.size > 0 && (marks.empty() || marks.back().line < raw.number))
            marks.push_back({raw.number, time.milliseconds + time.zone});
        return time.size == 0;
    };
    const std::int64_t samples = std::min(Samples, activity.lines);
    for (std::int64_t index = 0; index < samples && !stop.stop_requested(); ++index) {
        const LineNumber line{index * (activity.lines - 1) / std::max<std::int64_t>(samples - 1, 1)};
        snapshot.reader.forEach({line, line + ReachLines}, mark);
    }
    std::vector<ClockMark> clock = longestRise(std::span<const ClockMark>(marks), &ClockMark::time, EqualKeys::Stay);
    if (std::ssize(clock) * 2 > samples && clock.front().time + 1000 < clock.back().time
        && precisionOf(clock.front().time) == precisionOf(clock.back().time))
        activity.clock = std::move(clock);
    return activity;
}

std::vector<LineTick> ticksOf(const LogActivity& activity, int count)
{
    const bool timed = !activity.clock.empty();
    const double first = activity.placeOf({});
    const double last = activity.placeOf({activity.lines - 1});
    const double step = roundStep(std::max((last - first) / std::max(count, 1), 1.0), timed);
    const QString day = (last - first) * 1000 >= Day ? u"MM-dd "_s : QString();
    const QString format = day + (step < 60 ? u"HH:mm:ss"_s : u"HH:mm"_s);
    std::vector<LineTick> ticks;
    for (auto index = std::llround(std::ceil(first / step)); static_cast<double>(index) * step <= last; ++index) {
        const double place = static_cast<double>(index) * step;
        const qint64 whole = std::llround(place);
        ticks.push_back({activity.lineFrom(place),
                         timed ? QDateTime::fromSecsSinceEpoch(whole, QTimeZone::UTC).toString(format)
                               : Text::tr("line %L1").arg(whole)});
    }
    return ticks;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/timetext.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QTimeZone>

namespace tracefold {
namespace {

struct TimeText
{
    Q_DECLARE_TR_FUNCTIONS(TimeText)
};

} // namespace

QString clockText(std::int64_t time)
{
    const QDateTime moment = QDateTime::fromMSecsSinceEpoch(time, QTimeZone::UTC);
    const QString clock = moment.time().toString(time % 1000 == 0 ? Qt::ISODate : Qt::ISODateWithMs);
    const QString date = moment.date().toString(Qt::ISODate);
    if (moment.date().year() != 1970)
        return date + u' ' + clock;
    return moment.date().dayOfYear() == 1 ? clock : date.sliced(5) + u' ' + clock;
}

QString pauseText(std::int64_t milliseconds)
{
    const std::int64_t seconds = (milliseconds + 500) / 1000;
    const std::int64_t minutes = seconds / 60;
    if (milliseconds < 1000)
        return TimeText::tr("%1 ms").arg(milliseconds);
    if (minutes == 0)
        return TimeText::tr("%1 s").arg(seconds);
    if (minutes >= 60)
        return TimeText::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
    return seconds % 60 == 0 ? TimeText::tr("%1 min").arg(minutes)
                             : TimeText::tr("%1 min %2 s").arg(minutes).arg(seconds % 60);
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/history.h"

#include "engine/model/timetext.h"

#include <QCoreApplication>

#include <cmath>

namespace tracefold {
namespace {

struct HistoryText
{
    Q_DECLARE_TR_FUNCTIONS(HistoryText)
};

QString percent(double share)
{
    return QString::number(std::lround(100 * share)) + u'%';
}

} // namespace

QString noveltyText(Novelty novelty)
{
    if (novelty == Novelty::New)
        return HistoryText::tr("New");
    return novelty == Novelty::Surging ? HistoryText::tr("Surging") : QString();
}

QString describe(const SharedValue& shared)
{
    return HistoryText::tr("%1=%2 in %3 of its records and %4 of the others")
        .arg(shared.field, shared.value, percent(shared.share), percent(shared.shareOfOthers));
}

QString periodText(const History& history)
{
    if (!history.firstTime || !history.lastTime)
        return {};
    const auto toTheSecond = [&history](std::int64_t time) { return clockText((time + history.zone) / 1000 * 1000); };
    QString first = toTheSecond(*history.firstTime);
    const QString last = toTheSecond(*history.lastTime);
    if (first == last)
        return first;
    const QString date = first.left(first.lastIndexOf(u' ') + 1);
    return HistoryText::tr("%1 to %2").arg(first, last.startsWith(date) ? last.sliced(date.size()) : last);
}

std::vector<Claim> circumstancesOf(const Finding& finding)
{
    if (!finding.history)
        return {};
    std::vector<Claim> claims = finding.history->before;
    for (const SharedValue& shared : finding.history->inCommon)
        claims.push_back({describe(shared), {}});
    return claims;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/metrics/metricphrases.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QTimeZone>

#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct MetricPhrases
{
    Q_DECLARE_TR_FUNCTIONS(MetricPhrases)
};

} // namespace

QString metricValueText(double value, const QString& unit, int digits)
{
    if (!std::isfinite(value))
        return std::isnan(value) ? u"NaN"_s : (value > 0 ? u"Inf"_s : u"-Inf"_s);
    const bool longWhole = std::abs(value) >= std::pow(10, digits - 1) && std::abs(value) < 1e12;
    const QString number = longWhole ? QString::number(value, 'f', 0) : QString::number(value, 'g', digits);
    return unit.isEmpty() || unit == u'%' ? number + unit : number + u' ' + unit;
}

QString markText(const Metric& metric, const MetricMark& mark, const QString& who)
{
    const QString name = who.isEmpty() ? metric.name : u"%1 (%2)"_s.arg(metric.name, who);
    const QString value = metricValueText(mark.point.value, metric.unit);
    const QString before = metricValueText(mark.before.value, metric.unit, 3);
    const bool atStep = mark.printedStep != NoCount;
    const QString place = atStep ? metricValueText(mark.printedStep) : QString::number(oneBased(mark.point.line));
    switch (mark.kind) {
    case MetricMark::Kind::NotANumber:
    case MetricMark::Kind::Infinite:
        return (atStep ? MetricPhrases::tr("%1 became %2 at step %3.") : MetricPhrases::tr("%1 became %2 at line %3."))
            .arg(name, value, place);
    case MetricMark::Kind::Spike:
        return (atStep ? MetricPhrases::tr("%1 spiked from about %2 to %3 at step %4.")
                       : MetricPhrases::tr("%1 spiked from about %2 to %3 at line %4."))
            .arg(name, before, value, place);
    case MetricMark::Kind::Growth:
        break;
    }
    return MetricPhrases::tr("%1 grew steadily from %2 to %3, which may be a leak.")
        .arg(name, metricValueText(mark.before.value, metric.unit), value);
}

QString markLabel(MetricMark::Kind kind)
{
    if (kind == MetricMark::Kind::NotANumber || kind == MetricMark::Kind::Infinite)
        return kind == MetricMark::Kind::Infinite ? u"Inf"_s : u"NaN"_s;
    return kind == MetricMark::Kind::Spike ? MetricPhrases::tr("spike") : MetricPhrases::tr("growth");
}

QString counterText(MetricCounter counter)
{
    if (counter == MetricCounter::Step)
        return MetricPhrases::tr("Step");
    return counter == MetricCounter::Epoch ? MetricPhrases::tr("Epoch") : MetricPhrases::tr("Point");
}

} // namespace tracefold

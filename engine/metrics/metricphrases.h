// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/metrics.h"
#include "engine/model/timetext.h"

/// How the window, the observations and the reports word a metric, so that they all say the same.
namespace tracefold {

/// With \a digits significant digits at most, and with \a unit: "0.001033", "61.5 GB", "NaN".
[[nodiscard]] QString metricValueText(double value, const QString& unit = {}, int digits = 4);

/// "loss became NaN at step 412." The name is followed by \a who, unless that is empty.
[[nodiscard]] QString markText(const Metric& metric, const MetricMark& mark, const QString& who = {});

/// "NaN", "Inf", "spike" or "growth".
[[nodiscard]] QString markLabel(MetricMark::Kind kind);

/// "Step", "Epoch" or "Point".
[[nodiscard]] QString counterText(MetricCounter counter);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/report/report.h"

namespace tracefold {

struct Snapshot;

[[nodiscard]] ReportPlot plotOf(const Snapshot& snapshot);

/// An <svg> element without text, which may be stretched to any size and suits a light or a dark page.
[[nodiscard]] std::string toSvg(const ReportPlot& plot);

} // namespace tracefold

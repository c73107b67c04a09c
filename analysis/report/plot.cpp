// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/report/plot.h"

#include "analysis/snapshot.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::int64_t MaxBars = 120;
constexpr double Width = 960;
constexpr double Baseline = 70;
constexpr double TallestBar = 54;
/// One error beside a million warnings must still show.
constexpr double ShortestBar = 5;

} // namespace

ReportPlot plotOf(const Snapshot& snapshot)
{
    const Analysis& analysis = *snapshot.analysis;
    const std::vector<Finding>& failures = analysis.diagnosis.failures;
    const std::int64_t lines = snapshot.reader.lineCount();
    const std::int64_t bars = std::min(lines, MaxBars);
    ReportPlot plot;
    for (std::int64_t index = 0; index < bars; ++index) {
        const LineRange range{{lines * index / bars}, {lines * (index + 1) / bars}};
        plot.bars.push_back({range, analysis.errors.countIn(range), analysis.warnings.countIn(range),
                             !failures.empty() && range.contains(failures.front().line)});
    }
    return plot;
}

std::string toSvg(const ReportPlot& plot)
{
    std::int64_t most = 1;
    for (const ReportPlot::Bar& bar : plot.bars)
        most = std::max(most, bar.errors + bar.warnings);
    const double step = Width / static_cast<double>(std::max<std::size_t>(plot.bars.size(), 1));
    const double width = std::min(step * 0.8, 16.0);

    QString svg = uR"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1 %2" preserveAspectRatio="none">)"
                  uR"(<rect y="%3" width="%1" height="1" fill="#8c959f"/>)"_s.arg(Width)
                      .arg(Baseline + 2)
                      .arg(Baseline);
    double centre = step / 2;
    for (const ReportPlot::Bar& bar : plot.bars) {
        double top = Baseline;
        for (const auto& [count, color] :
             {std::pair(bar.errors, "#d9434a"_L1), std::pair(bar.warnings, "#dba11c"_L1)}) {
            if (count == 0)
                continue;
            const double height
                = std::max(ShortestBar, TallestBar * static_cast<double>(count) / static_cast<double>(most));
            top -= height;
            svg += uR"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5"/>)"_s.arg(centre - width / 2)
                       .arg(top)
                       .arg(width)
                       .arg(height)
                       .arg(color);
        }
        if (bar.hasCause)
            svg += uR"(<path d="M%1 %2l-6 -9h12z" fill="#3d8fe0"/>)"_s.arg(centre).arg(top - 2);
        centre += step;
    }
    return svg.toStdString() + "</svg>";
}

} // namespace tracefold

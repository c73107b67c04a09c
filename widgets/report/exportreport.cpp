// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/exportreport.h"

#include "analysis/compare/baseline.h"
#include "analysis/compare/comparison.h"
#include "analysis/report/buildreport.h"
#include "analysis/report/htmlwriter.h"
#include "analysis/report/markdownwriter.h"
#include "analysis/report/reportfile.h"
#include "analysis/snapshot.h"
#include "widgets/report/pdfwriter.h"

#include <QCoreApplication>

namespace tracefold {

std::string render(const Report& report, const std::stop_token& stop)
{
    if (report.format == ReportFormat::Pdf)
        return toPdf(report, stop);
    return report.format == ReportFormat::Html ? toHtml(report) : toMarkdown(report);
}

Result<void> exportReport(const Snapshot& snapshot, const std::vector<Note>& notes, ReportOptions options,
                          const QString& path, const std::stop_token& stop)
{
    const auto format = reportFormatFor(path);
    if (!format)
        return format.error();
    if (snapshot.comparison) {
        if (auto allowed = checkReportPath(path, snapshot.comparison->baseline->snapshot()->source); !allowed)
            return allowed;
    }
    options.format = *format;
    const auto report = buildReport(snapshot, notes, options, stop);
    if (!report)
        return report.error();
    const std::string bytes = render(*report, stop);
    if (stop.stop_requested())
        return Error{QCoreApplication::translate("ReportBuilder", "The export was cancelled")};
    return saveReport(bytes, path, snapshot.source);
}

} // namespace tracefold

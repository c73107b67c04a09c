// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/redaction/redactor.h"

#include <array>

namespace tracefold {

enum class ReportFormat { Html, Markdown, Pdf };

/// The format that the suffix of \a path asks for.
[[nodiscard]] Result<ReportFormat> reportFormatFor(const QString& path);
/// The format with that suffix, in any case.
[[nodiscard]] std::optional<ReportFormat> reportFormatNamed(const QString& name);
/// "html", "md", "pdf".
[[nodiscard]] QString suffixOf(ReportFormat format);

enum class ReportPart {
    Diagnosis,
    Job,
    Observations,
    Comparison,
    Notes,
    KnownIssues,
    Replies,
    OtherFailures,
    Environment,
    Metrics,
    Plot,
    Log
};
/// In the order in which a reader needs them.
inline constexpr std::array ReportParts{ReportPart::Diagnosis,    ReportPart::Notes,         ReportPart::Job,
                                        ReportPart::Observations, ReportPart::Comparison,    ReportPart::KnownIssues,
                                        ReportPart::Replies,      ReportPart::OtherFailures, ReportPart::Environment,
                                        ReportPart::Metrics,      ReportPart::Plot,          ReportPart::Log};

[[nodiscard]] QString titleOf(ReportPart part);

struct ReportOptions
{
    ReportFormat format = ReportFormat::Html;
    std::set<ReportPart> omitted;
    /// Every line in full, whatever the size of the report.
    bool wholeLog = false;
    bool redact = true;
    RedactionRules rules;
    /// Only for Markdown: what a chat or a ticket has room for.
    bool brief = false;

    [[nodiscard]] bool includes(ReportPart part) const { return !omitted.contains(part); }
};

} // namespace tracefold

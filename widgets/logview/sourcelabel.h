// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <QString>

#include <optional>

/// How the view names the file that a line of a job came from.
namespace tracefold {

class SourceMap;
struct SourceInfo;

struct SourceLabel
{
    /// Short, and the same for all the files of one process: "rank3". Empty unless the log has several files.
    QString text;
    /// For seriesColor(). A rank has its number, as in the plots.
    std::size_t color = 0;
};

[[nodiscard]] bool hasSeveralFiles(const SourceInfo& source);
[[nodiscard]] SourceLabel sourceLabelOf(const SourceInfo& source, LineNumber line);
/// The characters of the longest label; 0 if there are none.
[[nodiscard]] qsizetype longestSourceLabel(const SourceInfo& source);

/// "attempt_0/3/stderr.log, line 42"; empty if the log is one file.
[[nodiscard]] QString describePlace(const SourceInfo& source, LineNumber line);
/// "/home/dev/run/worker_3.log:42", as editors and the command line take it.
[[nodiscard]] QString locationText(const SourceInfo& source, LineNumber line);
/// The reverse, for a location or the end of one: "worker_3.log:42". Nothing unless it fits exactly one file.
[[nodiscard]] std::optional<LineNumber> lineOfLocation(const SourceInfo& source, const QString& location);

} // namespace tracefold

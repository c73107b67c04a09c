// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/linereader.h"
#include "core/lineset.h"
#include "core/logsource.h"
#include "engine/model/diagnosis.h"
#include "engine/model/environment.h"
#include "engine/model/fold.h"
#include "parsers/issuepage/issuepage.h"

namespace tracefold {

class LineDecoder;
struct Comparison;
struct JobOverview;
struct Metrics;

/// What the analysis found in the lines that it has read.
struct Analysis
{
    LineSet errors;
    LineSet warnings;
    /// In the order of their first lines. Past a limit, the earliest and the latest are kept.
    std::vector<std::shared_ptr<const TraceChain>> chains;
    /// In the order of their heads.
    std::vector<Fold> folds;
    /// What the folds that are closed by default hide.
    LineSet hiddenByDefault;
    /// In the order of their first lines.
    QStringList streams;
    Diagnosis diagnosis;
    /// Null unless the log has several ranks or files.
    std::shared_ptr<const JobOverview> job;
    Environment environment;
    std::optional<IssuePage> page;
    /// Limits that were hit and rule files that are broken.
    QStringList notices;
    /// The notice that says why some of the text was not analysed, so that a failure may have been missed. Or empty.
    QString unread;
    /// A list was capped.
    bool truncated = false;
};

/// A log up to some byte. The window, the reports and the JSON all read this and only this.
/// Immutable, so any thread may read it.
struct Snapshot
{
    SourceInfo source;
    LineReader reader;
    /// A decoder for this log that has decoded nothing yet: copy it to learn a line's level, stream or time.
    /// Null until the source is open.
    std::shared_ptr<const LineDecoder> decoder;
    /// Never null. While the work goes on it covers fewer lines than the reader, and snapshots share it.
    std::shared_ptr<const Analysis> analysis = std::make_shared<const Analysis>();
    /// Null until they have been looked for, which is done after the analysis.
    std::shared_ptr<const Metrics> metrics;
    /// Null without a good run to compare with.
    std::shared_ptr<const Comparison> comparison;
    /// From 0 to 1.
    double progress = 0;
    /// Every byte that has arrived is analysed. Until then, the lack of a failure means nothing.
    bool complete = false;
    /// The analysis is of the log's end alone, and stands in until all of it has been read.
    bool provisional = false;
    /// Rises when the file is replaced, truncated or decoded anew, so that line numbers mean something else.
    int generation = 0;

    /// Why the log was read only in part; empty if all of it was read. Such a log never passes.
    [[nodiscard]] const QString& unread() const { return source.unread.isEmpty() ? analysis->unread : source.unread; }
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace tracefold

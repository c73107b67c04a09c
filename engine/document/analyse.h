// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/result.h"
#include "engine/diagnosis/scores.h"
#include "engine/model/snapshot.h"
#include "parsers/lines/calendar.h"

#include <stop_token>

namespace tracefold {

class Baseline;
class KnowledgeBase;

struct AnalysisOptions
{
    /// 0 uses every core. Results do not depend on it.
    int threads = 0;
    /// Whether to pass over lines without a trigger. Results do not depend on it.
    bool prefilter = true;
    /// Whether to look for runs of similar lines, which only folding needs.
    bool similarLines = true;
    /// Whether to look for metrics.
    bool metrics = true;
    /// Whether to look for them all the same if the run's state depends on its loss curve.
    bool lossCurve = false;
    /// Unless the user has chosen one, the log settles it.
    DateOrder dateOrder = DateOrder::Unknown;
    /// The line that the user has made the cause.
    std::optional<LineNumber> chosenCause;
    /// Stands in for that in analyse(), which asks it once the log has been read: a pipe is not known before.
    std::function<std::optional<LineNumber>()> findChosenCause;
    /// A good run to compare with, or null.
    std::shared_ptr<const Baseline> baseline;
    /// Stands in for the built-in model, while another is being fitted.
    Scorer scorer;
};

/// Reads \a source to its end and analyses it, on the calling thread and its workers.
/// If it is stopped, the snapshot is not complete. If memory runs out, it throws on the calling thread.
[[nodiscard]] SnapshotPtr analyse(const std::shared_ptr<LogSource>& source, KnowledgeBase& knowledge,
                                  const AnalysisOptions& options = {}, const std::stop_token& stop = {});

/// Opens a file, a folder or an archive and analyses it as a good run. The error names it and the reason.
[[nodiscard]] Result<std::shared_ptr<const Baseline>> loadBaseline(const QString& path, KnowledgeBase& knowledge,
                                                                   const std::stop_token& stop = {});

/// The same for the files of one job.
[[nodiscard]] Result<std::shared_ptr<const Baseline>> loadBaseline(const QStringList& paths, KnowledgeBase& knowledge,
                                                                   const std::stop_token& stop = {});

/// What to tell the user when the analysis of the log called \a name has thrown.
[[nodiscard]] Error analysisError(const QString& name, const std::exception& exception);

} // namespace tracefold

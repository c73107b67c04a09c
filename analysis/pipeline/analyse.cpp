// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/analyse.h"

#include "analysis/pipeline/analyser.h"
#include "analysis/pipeline/knowledge.h"

#include <limits>

namespace tracefold {

SnapshotPtr analyse(const std::shared_ptr<LogSource>& source, KnowledgeBase& knowledge, const AnalysisOptions& options,
                    const std::stop_token& stop)
{
    while (source->pending() && !stop.stop_requested())
        source->refresh();
    Analyser analyser(source, knowledge.current(), options);
    analyser.advance(std::numeric_limits<std::int64_t>::max(), stop);
    const bool complete = analyser.caughtUp() && !source->pending();
    return std::make_shared<const Snapshot>(
        Snapshot{.source = source->info(),
                 .reader = analyser.reader(),
                 .decoder = analyser.decoder(),
                 .analysis = analyser.result(options.chosenCause, options.baseline.get()),
                 .progress = complete ? 1 : analyser.progress(),
                 .complete = complete});
}

Error analysisError(const QString& name, const std::exception& exception)
{
    const QString reason = dynamic_cast<const std::bad_alloc*>(&exception) ? Analyser::tr("there is not enough memory")
                                                                           : QString::fromUtf8(exception.what());
    return {Analyser::tr("Cannot analyse %1: %2").arg(name, reason)};
}

} // namespace tracefold

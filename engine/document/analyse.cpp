// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/document/analyse.h"

#include "engine/compare/baseline.h"
#include "engine/document/analyser.h"
#include "engine/document/knowledgebase.h"
#include "engine/document/laterpasses.h"
#include "engine/sources/openlog.h"

#include <future>
#include <limits>

namespace tracefold {
namespace {

constexpr std::int64_t Everything = std::numeric_limits<std::int64_t>::max() / 2;

/// Unpacking or merging keeps only one core busy, so the analysis of what has come goes on beside it.
void readWhilePending(LogSource& source, Analyser& analyser, LaterPasses& later, const std::stop_token& stop)
{
    // While a log is small, growth starts its analysis again.
    constexpr std::int64_t WorthAnalysing = std::int64_t{16} << 20;
    const auto refreshUpTo = [&](ByteOffset size) {
        while (source.pending() && source.size() < size && !stop.stop_requested())
            source.refresh();
    };
    refreshUpTo({WorthAnalysing});
    while (source.pending() && !stop.stop_requested()) {
        auto refreshing = std::async(std::launch::async, refreshUpTo, source.size() + WorthAnalysing);
        analyser.advance(Everything, stop);
        later.measure(analyser.reader(), analyser.decoder(), stop);
        refreshing.get();
    }
}

/// The analyser's memory is free again when this returns.
Snapshot firstPass(const std::shared_ptr<LogSource>& source, const std::shared_ptr<const Knowledge>& rules,
                   const AnalysisOptions& options, LaterPasses& later, const std::stop_token& stop)
{
    Analyser analyser(source, rules, options);
    readWhilePending(*source, analyser, later, stop);
    analyser.advance(Everything, stop);
    const bool complete = analyser.caughtUp() && !source->pending();
    const auto cause
        = options.findChosenCause && !stop.stop_requested() ? options.findChosenCause() : options.chosenCause;
    return {.source = source->info(),
            .reader = analyser.reader(),
            .decoder = analyser.decoder(),
            .analysis = analyser.finish(cause, options.baseline.get()),
            .progress = complete ? 1 : analyser.progress(),
            .complete = complete};
}

} // namespace

SnapshotPtr analyse(const std::shared_ptr<LogSource>& source, KnowledgeBase& knowledge, const AnalysisOptions& options,
                    const std::stop_token& stop)
{
    const std::shared_ptr<const Knowledge> rules = knowledge.current();
    LaterPasses later(rules, options);
    Snapshot snapshot = firstPass(source, rules, options, later, stop);
    if (options.lossCurve)
        later.addMetricsIfStateNeedsThem(snapshot);
    while (!later.caughtUp(snapshot) && !stop.stop_requested())
        later.advance(snapshot, Everything, stop);
    later.addResults(snapshot);
    snapshot.complete = snapshot.complete && later.caughtUp(snapshot);
    return std::make_shared<const Snapshot>(std::move(snapshot));
}

Error analysisError(const QString& name, const std::exception& exception)
{
    const QString reason = dynamic_cast<const std::bad_alloc*>(&exception) ? Analyser::tr("there is not enough memory")
                                                                           : QString::fromUtf8(exception.what());
    return {Analyser::tr("Cannot analyse %1: %2").arg(name, reason)};
}

Result<std::shared_ptr<const Baseline>> loadBaseline(const QString& path, KnowledgeBase& knowledge,
                                                     const std::stop_token& stop)
{
    return loadBaseline(QStringList{path}, knowledge, stop);
}

Result<std::shared_ptr<const Baseline>> loadBaseline(const QStringList& paths, KnowledgeBase& knowledge,
                                                     const std::stop_token& stop)
{
    try {
        const auto source = openLogs(paths);
        if (!source)
            return source.error();
        return Baseline::of(analyse(*source, knowledge, {}, stop), std::nullopt, stop);
    } catch (const std::exception& exception) {
        return analysisError(paths.value(0), exception);
    }
}

} // namespace tracefold

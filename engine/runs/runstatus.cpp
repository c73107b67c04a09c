// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/runs/runstatus.h"

#include "core/lineindex.h"
#include "core/pattern.h"
#include "engine/diagnosis/job/endings.h"
#include "engine/metrics/metriccurve.h"
#include "engine/metrics/metricphrases.h"
#include "engine/model/phrases.h"
#include "engine/model/snapshot.h"
#include "parsers/lines/linedecoder.h"

#include <QCoreApplication>

#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct RunStates
{
    Q_DECLARE_TR_FUNCTIONS(RunStates)
};

/// A scheduler's epilogue or a tracker's summary may follow the line that says that the run has finished.
constexpr std::int64_t EndLines = 60;
/// Before the last step, an epoch's heading is looked for in this many lines.
constexpr std::int64_t EpochLines = 200;
constexpr std::size_t LeastPointsOfRise = 12;

// slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-01T10:00:00 DUE TO TIME LIMIT ***
const Pattern SchedulerStop(R"(\bCANCELLED AT \d|\bTERM_(?:RUNLIMIT|PREEMPT|OWNER|ADMIN)\b|job killed: walltime)");
// Epoch 2/10   Epoch [2/10]   Epoch 2:
const Pattern EpochOfTotal(R"((?i)\bepoch\W{0,3}(\d{1,9})(?: *(?:/|of) *(\d{1,9}))?)");
// What Transformers and Lightning print at the end:   {'train_runtime': 12.3   `Trainer.fit` stopped: `max_epochs=3`
const Pattern TrainerEnd(R"(\btrain_runtime\b|`Trainer\.fit` stopped)");

QString placeText(const Metric& metric, const MetricPoint& point)
{
    if (metric.counter == MetricCounter::Point)
        return RunStates::tr("line %1").arg(oneBased(point.line));
    return (metric.counter == MetricCounter::Step ? RunStates::tr("step %1") : RunStates::tr("epoch %1"))
        .arg(metricValueText(point.step));
}

double medianOf(std::span<const MetricBucket> buckets)
{
    std::vector<double> means;
    std::ranges::transform(buckets, std::back_inserter(means), &MetricBucket::mean);
    std::ranges::sort(means);
    return means[means.size() / 2];
}

/// The first point of a rise that ends at twice the best level and well above the start.
std::optional<MetricPoint> onsetOfRise(std::span<const MetricBucket> buckets)
{
    if (buckets.size() < LeastPointsOfRise)
        return std::nullopt;
    const std::size_t width = std::max<std::size_t>(3, buckets.size() / 20);
    auto best = buckets.first(width);
    for (std::size_t at = 0; at + width <= buckets.size(); at += width / 2) {
        if (const auto window = buckets.subspan(at, width); medianOf(window) <= medianOf(best))
            best = window;
    }
    const double start = medianOf(buckets.first(width));
    const double level = medianOf(best);
    const double end = medianOf(buckets.last(width));
    // A policy's loss starts near zero and grows, so one that never fell must have grown far more.
    const bool blewUp = level < 0.9 * start ? end > 1.2 * start : start > 0.1 && end > 3 * start;
    if (level <= 0 || end < 2 * level || !blewUp)
        return std::nullopt;
    // The window may already hold the first of the rise, so its lower half gives the noise.
    const double usual
        = level + std::max(2 * (level - std::ranges::min(best, {}, &MetricBucket::mean).mean()), level / 20);
    std::size_t onset = buckets.size() - width;
    while (onset > 0 && buckets[onset - 1].mean() > usual)
        --onset;
    return buckets[onset].earlier();
}

bool isJudged(const Metric& loss)
{
    return isTrainingLoss(loss) && !stepsGoBack(loss);
}

/// Where the loss became NaN or Inf for good, or null.
const MetricMark* lastingMarkOf(const Metric& loss)
{
    const MetricSeries& series = mainSeriesOf(loss);
    const auto lasting = std::ranges::find_if(
        series.marks, [](const MetricMark& mark) { return !std::isfinite(mark.point.value) && !mark.recovery; });
    // One overflow at the last point is usual in mixed precision, and "best_loss" starts at Inf.
    const bool lasts = lasting != series.marks.end() && lasting->point.line != series.last.line
        && (!series.buckets.empty() || isJudged(loss));
    return lasts ? &*lasting : nullptr;
}

Claim divergenceOf(const Metric& loss, const Snapshot& snapshot)
{
    const auto onset = isJudged(loss) ? onsetOfRise(mainSeriesOf(loss).buckets) : std::nullopt;
    const MetricMark* lasting = lastingMarkOf(loss);
    if (!lasting) {
        return onset && !sampleShowsNoRise(loss, snapshot)
            ? Claim{RunStates::tr("%1 has risen since %2.").arg(loss.name, placeText(loss, *onset)), {onset->line}}
            : Claim();
    }
    const QString value = metricValueText(lasting->point.value);
    const QString since = placeText(loss, lasting->point);
    if (!onset)
        return {RunStates::tr("%1 has been %2 since %3.").arg(loss.name, value, since), {lasting->point.line}};
    return {RunStates::tr("%1 has risen since %2, and has been %3 since %4.")
                .arg(loss.name, placeText(loss, *onset), value, since),
            {onset->line, lasting->point.line}};
}

/// What the lines around the last step, and those after it, say.
struct LastLines
{
    std::optional<double> totalSteps;
    /// The line that says that the run has finished, or that ends the last epoch.
    std::optional<LineNumber> end;
    /// The total may be that of one epoch among more.
    bool epochsLeft = false;
};

Match lastMatch(const Pattern& pattern, std::string_view text)
{
    Match last;
    for (Match match = pattern.match(text); match; match = pattern.match(text, match.end()))
        last = match;
    return last;
}

LastLines readCounts(const LineReader& reader, const MetricSeries& series)
{
    const MetricPoint& point = series.last;
    LastLines last;
    int epochs = 0;
    std::optional<bool> barIsFull;
    reader.forEach({std::max(point.line - EpochLines, LineNumber()), point.line + 1}, [&](const RawLine& raw) {
        const Match epoch = lastMatch(EpochOfTotal, raw.text);
        if (epoch && (!epoch[2].empty() || (raw.number == point.line && epochs == 0))) {
            epochs = epoch.number(2);
            last.epochsLeft = epochs == 0 || epoch.number(1) < epochs;
            barIsFull.reset();
        }
        if (point.line - raw.number > BarLines)
            return true;
        const std::string counts = EpochOfTotal.replaced(raw.text, {});
        for (Match count = stepOfTotal().match(counts); count; count = stepOfTotal().match(counts, count.end())) {
            barIsFull = count.number(1) == count.number(2);
            if (count.number(1) == point.step && count.number(2) >= point.step)
                last.totalSteps = count.number(2);
        }
        return true;
    });
    if (epochs > 1 && !last.epochsLeft && barIsFull.value_or(series.points == epochs))
        last.end = point.line;
    return last;
}

LastLines readLastLines(const Snapshot& snapshot, const MetricSeries* series)
{
    if (!snapshot.decoder)
        return {};
    LastLines last = series ? readCounts(snapshot.reader, *series) : LastLines();
    const LineNumber end = snapshot.reader.all().end;
    LineDecoder decoder = *snapshot.decoder;
    snapshot.reader.forEach({std::max(end - EndLines, series ? series->last.line : LineNumber()), end},
                            [&](const RawLine& raw) {
                                if (snapshot.analysis->errors.contains(raw.number))
                                    last.end.reset();
                                for (const LogLine& line : decoder.decode(raw.number, raw.text)) {
                                    if (saysFinished(line.body) || TrainerEnd.matches(line.body))
                                        last.end = raw.number;
                                }
                                return true;
                            });
    return last;
}

/// Whether the next point would lie past \a total. Steps may count from 0.
bool reaches(const MetricSeries& series, double total)
{
    const double interval
        = (series.last.step - series.first.step) / std::max(1.0, static_cast<double>(series.points - 1));
    return series.last.step + 1 >= total || series.last.step + interval > total
        || (series.first.step == 0 && series.last.step + interval == total);
}

} // namespace

QString keyOf(RunState state)
{
    static constexpr std::array Keys{"failed"_L1, "diverged"_L1, "stopped"_L1, "incomplete"_L1, "finished"_L1};
    return Keys.at(static_cast<std::size_t>(state));
}

QString stateText(RunState state)
{
    const std::array texts{RunStates::tr("failed"), RunStates::tr("diverged"), RunStates::tr("stopped"),
                           RunStates::tr("incomplete"), RunStates::tr("finished")};
    return texts.at(static_cast<std::size_t>(state));
}

std::vector<Claim> RunStatus::claims() const
{
    std::vector<Claim> all{divergence, shortfall};
    std::erase_if(all, [](const Claim& claim) { return claim.text.isEmpty(); });
    return all;
}

RunStatus statusOf(const Snapshot& snapshot)
{
    RunStatus status;
    const Metric* loss = lossOf(snapshot.metrics.get());
    const MetricSeries* series = loss ? &mainSeriesOf(*loss) : nullptr;
    if (loss) {
        status.loss = series->last.value;
        status.divergence = divergenceOf(*loss, snapshot);
        status.lossStaysNonFinite = lastingMarkOf(*loss) != nullptr;
        if (loss->counter == MetricCounter::Step)
            status.step = series->last.step;
    }
    const LastLines last = readLastLines(snapshot, series);
    status.totalSteps = status.step ? last.totalSteps : std::nullopt;
    const bool reached = status.totalSteps && reaches(*series, *status.totalSteps);
    status.reachedLastStep = reached && !last.epochsLeft;

    const Diagnosis& diagnosis = snapshot.analysis->diagnosis;
    const bool finished = diagnosis.outcome == Outcome::Succeeded || last.end
        || (status.reachedLastStep && diagnosis.outcome == Outcome::NoFailureFound);
    status.end = last.end;
    if (diagnosis.outcome == Outcome::Succeeded && !diagnosis.evidence.lines.empty())
        status.end = std::max(status.end, std::optional(diagnosis.evidence.lines.front()));
    if (!status.end && status.reachedLastStep)
        status.end = series->last.line;
    status.failed = diagnosis.outcome == Outcome::Failed;
    const Finding* cause = diagnosis.failures.empty() ? nullptr : &diagnosis.failures.front();
    const std::vector<LineNumber>& onsets = status.divergence.lines;
    const bool lossIsCause = cause && diagnosis.failures.size() == 1 && !cause->chain && !onsets.empty()
        && cause->firstLine <= onsets.back() && onsets.back() <= cause->lastLine;
    if (status.failed && !lossIsCause) {
        status.state
            = cause && SchedulerStop.matches(cause->message.toStdString()) ? RunState::Stopped : RunState::Failed;
    } else if (!status.divergence.text.isEmpty()) {
        status.state = RunState::Diverged;
    } else if (finished && !lacksVerdict(snapshot)) {
        status.state = RunState::Finished;
    }
    if (status.totalSteps && !reached && !finished) {
        status.shortfall = {RunStates::tr("The log stopped at step %1 of %2.")
                                .arg(metricValueText(series->last.step), metricValueText(*status.totalSteps)),
                            {series->last.line}};
    }
    return status;
}

QString verdictText(const Snapshot& snapshot, const RunStatus& status)
{
    return status.state == RunState::Diverged && !lacksVerdict(snapshot) ? RunStates::tr("The loss diverged")
                                                                         : outcomeText(snapshot);
}

} // namespace tracefold

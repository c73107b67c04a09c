// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/runs/runwatch.h"

#include "core/commandstatus.h"
#include "core/lineindex.h"
#include "core/pattern.h"
#include "engine/metrics/metricphrases.h"
#include "engine/model/phrases.h"
#include "engine/runs/decodedlines.h"
#include "engine/runs/runstatus.h"
#include "engine/sources/openlog.h"

#include <QCoreApplication>

#include <cmath>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

using namespace std::chrono_literals;
using Kind = RunAlert::Kind;
using Duration = RunWatch::Duration;

struct RunAlerts
{
    Q_DECLARE_TR_FUNCTIONS(RunAlerts)
};

/// The silence that confirms an end is this many times the longest pause, within these bounds.
constexpr int PausesToEnd = 2;
constexpr Duration ShortestWait = 5s;
constexpr Duration LongestCertainWait = 15s;
constexpr Duration LongestClearWait = 5min;
constexpr Duration ShortestLikelyWait = 45s;

constexpr int PausesToStall = 5;
constexpr Duration ShortestStall = 1min;
/// A run that is starting up may load data or compile for minutes, however briskly it printed its banners.
constexpr Duration ShortestStallWithoutRhythm = 15min;
constexpr std::int64_t PausesOfRhythm = 15;
constexpr std::int64_t PausesOfTrainingRhythm = 4;

/// Mixed precision overflows for a step or two, and recovers.
constexpr Duration NonFiniteWait = 5s;
/// A tool prints its verdict and then a few totals.
constexpr std::int64_t MaxLinesAfterVerdict = 6;

// Training finished   Job completed   Process completed with exit code 0, but not Done or Evaluation finished
const Pattern EndOfWholeRun(
    R"((?i)\b(?:training|job|run) (?:is |has )?(?:completed?|finished|done|ended|succeeded)\b|\bFinished: SUCCESS)"
    R"(|\b(?:finished|completed|end of) (?:training|the run)\b|\bexit(?:ed with)? code:? 0\b|^Cleaning up orphan processes)");

std::size_t placeOf(Kind kind)
{
    return static_cast<std::size_t>(kind);
}

/// Whether the command or the pipe that wrote the log is gone, and \a snapshot has all that it wrote.
bool hasEnded(const Snapshot& snapshot)
{
    const SourceInfo& info = snapshot.source;
    if (info.command)
        return !info.command->running;
    const LogSource& source = *snapshot.reader.source();
    const bool isStream = info.paths.isEmpty() && (info.path.isEmpty() || isPipe(info.path));
    return isStream && !source.pending() && source.size() == snapshot.reader.index()->size();
}

bool endsInsideLine(const Snapshot& snapshot)
{
    std::array last{'\n'};
    const ByteOffset size = snapshot.reader.index()->size();
    return size.value > 0 && snapshot.reader.source()->read(size - 1, last) == 1 && last[0] != '\n';
}

/// Python prints the error after the frames.
bool lacksItsError(const TraceChain& chain)
{
    const Trace& last = chain.traces.back();
    return last.kind == TraceKind::Python && last.type.empty();
}

bool wasUncaught(const TraceChain& chain)
{
    const Trace& last = chain.traces.back();
    if (last.kind != TraceKind::Python || last.frames.empty())
        return chain.disposition == Disposition::Uncaught;
    // A traceback starts at the frame that caught it, and a logger prints a record above it.
    const bool logged = chain.level == Level::Warning || chain.level == Level::Error;
    const std::string& outermost = last.frames.back().function;
    return !logged && (outermost == "<module>" || outermost == "_run_module_as_main");
}

} // namespace

QString RunAlert::key() const
{
    static constexpr std::array Keys{"failed"_L1, "stalled"_L1, "nan"_L1, "finished"_L1};
    return Keys.at(placeOf(kind));
}

QString RunAlert::title() const
{
    const std::array titles{RunAlerts::tr("Failed"), RunAlerts::tr("Stalled"), RunAlerts::tr("NaN loss"),
                            RunAlerts::tr("Finished")};
    return titles.at(placeOf(kind));
}

RunWatch::RunWatch(const SnapshotPtr& first, Time start, Pauses earlier, Duration age)
    : m_start(start)
    , m_pauses(earlier)
    , m_lastOutput(start - age)
    , m_size(first->reader.index()->size())
    , m_generation(first->generation)
{
}

void RunWatch::noteOutput(const Snapshot& snapshot, Time now)
{
    const ByteOffset size = snapshot.reader.index()->size();
    if (size == m_size && snapshot.generation == m_generation)
        return;
    // An empty file is a job that waits in a queue.
    if (m_size.value > 0)
        m_pauses.add(std::chrono::duration_cast<Duration>(now - m_lastOutput));
    m_lastOutput = now;
    m_size = size;
    m_standing[placeOf(Kind::Stalled)].reset();
    if (std::exchange(m_generation, snapshot.generation) != snapshot.generation)
        m_toldCause = m_end = std::nullopt;
}

RunWatch::Evidence RunWatch::evidenceOfFailure(const Snapshot& snapshot, const RunStatus& status, LineNumber lastLoss)
{
    const Diagnosis& diagnosis = snapshot.analysis->diagnosis;
    if (diagnosis.failures.empty())
        return Evidence::Certain;
    const Finding& cause = diagnosis.failures.front();
    const bool wasDeclared = status.state == RunState::Stopped || !diagnosis.evidence.text.isEmpty();
    const bool wentOn = lastLoss > cause.lastLine && !status.end && !wasDeclared;
    if (wentOn || (cause.chain && lacksItsError(*cause.chain)))
        return Evidence::Weak;
    if (endsInsideLine(snapshot))
        return Evidence::Likely;
    if (wasDeclared || cause.type.startsWith("SIG"_L1))
        return Evidence::Certain;
    const bool isFatal = cause.chain
        ? wasUncaught(*cause.chain)
        : cause.confidence == Confidence::High && !(cause.type.isEmpty() && cause.title.isEmpty());
    return isFatal ? Evidence::Clear : Evidence::Likely;
}

RunWatch::Evidence RunWatch::evidenceOfFinish(const Snapshot& snapshot, const RunStatus& status) const
{
    const Metric* loss = lossOf(snapshot.metrics.get());
    if (!status.end || (loss && mainSeriesOf(*loss).last.line > *status.end && !status.reachedLastStep))
        return Evidence::None;
    bool ofWholeRun = false;
    forEachDecoded(snapshot, {*status.end, *status.end + 1},
                   [&ofWholeRun](const LogLine& line) { return !(ofWholeRun = EndOfWholeRun.matches(line.body)); });
    const bool wentOn = m_lastOutput - m_endTime > ShortestWait;
    if (ofWholeRun || status.reachedLastStep)
        return ofWholeRun && !wentOn ? Evidence::Certain : Evidence::Likely;
    const bool ofEarlyStep
        = wentOn || status.totalSteps || snapshot.reader.all().end - *status.end > MaxLinesAfterVerdict + 1;
    return ofEarlyStep ? Evidence::None : Evidence::Likely;
}

void RunWatch::read(const Snapshot& snapshot)
{
    const RunStatus status = statusOf(snapshot);
    const Metric* loss = lossOf(snapshot.metrics.get());
    const LineNumber lastLoss = loss ? mainSeriesOf(*loss).last.line : LineNumber();
    m_trains = loss != nullptr;
    m_shortfall = status.shortfall.text;
    m_divergence = status.divergence.text;

    const bool nonFinite = status.lossStaysNonFinite || (status.loss && std::isnan(*status.loss));
    // A progress bar prints all its values in one line.
    const bool barGoesOn = m_nonFiniteSince && m_lastOutput - *m_nonFiniteSince >= NonFiniteWait
        && lastLoss + 1 == snapshot.reader.all().end;
    m_staysNonFinite = nonFinite && (m_staysNonFinite || status.lossStaysNonFinite || barGoesOn);
    m_nonFiniteSince = nonFinite ? std::optional(m_nonFiniteSince.value_or(m_lastOutput)) : std::nullopt;
    if (nonFinite && !status.lossStaysNonFinite)
        m_divergence = RunAlerts::tr("%1 is NaN.").arg(loss->name);

    if (std::exchange(m_end, status.end) != status.end)
        m_endTime = m_lastOutput;
    m_finish = evidenceOfFinish(snapshot, status);

    const Diagnosis& diagnosis = snapshot.analysis->diagnosis;
    const Finding* cause = diagnosis.failures.empty() ? nullptr : &diagnosis.failures.front();
    m_cause = cause ? std::optional(cause->line) : std::nullopt;
    m_failureText = cause ? headlineOf(*cause) : diagnosis.evidence.text;
    const bool onlyNonFinite = m_staysNonFinite
        && (status.state == RunState::Diverged
            || (cause && !cause->chain && cause->message.contains("nan"_L1, Qt::CaseInsensitive)
                && cause->lastLine <= lastLoss));
    m_failure = status.failed && !onlyNonFinite ? evidenceOfFailure(snapshot, status, lastLoss) : Evidence::None;
}

/// Weak evidence needs as long a silence as a stall.
bool RunWatch::isConfirmed(Evidence evidence, Time now) const
{
    const Duration usual = PausesToEnd * m_pauses.longest;
    const auto silence = now - m_lastOutput;
    switch (evidence) {
    case Evidence::None:
        return false;
    case Evidence::Certain:
        return silence >= std::clamp(usual, ShortestWait, LongestCertainWait);
    case Evidence::Clear:
        return silence >= std::clamp(usual, ShortestWait, LongestClearWait);
    case Evidence::Likely:
        return silence >= std::max(usual, ShortestLikelyWait);
    case Evidence::Weak:
        break;
    }
    const bool hasRhythm = m_pauses.count >= (m_trains ? PausesOfTrainingRhythm : PausesOfRhythm);
    const Duration stall
        = std::max(PausesToStall * m_pauses.longest, hasRhythm ? ShortestStall : ShortestStallWithoutRhythm);
    // The age of a file comes from another machine's clock, so some of the silence must have been seen.
    return m_size.value > 0 && silence >= stall && now - m_start >= std::clamp(usual, ShortestWait, ShortestStall);
}

QString RunWatch::stallText(Time now) const
{
    const auto seconds
        = [](auto time) { return pauseText(Duration(std::chrono::ceil<std::chrono::seconds>(time)).count()); };
    const QString silence = seconds(now - m_lastOutput);
    return m_pauses.count == 0
        ? RunAlerts::tr("No output for %1.").arg(silence)
        : RunAlerts::tr("No output for %1. The longest pause before was %2.").arg(silence, seconds(m_pauses.longest));
}

std::optional<RunAlert> RunWatch::update(const SnapshotPtr& snapshot, Time now)
{
    if (!snapshot->reader.index())
        return std::nullopt;
    noteOutput(*snapshot, now);
    if (snapshot->progress < 1)
        return std::nullopt;
    if (std::exchange(m_read, snapshot) != snapshot)
        read(*snapshot);

    std::optional<RunAlert> news;
    // Nothing is news while something more urgent holds.
    const auto settle = [&](Kind kind, bool begins, bool mayStand, const QString& text) {
        std::optional<RunAlert>& standing = m_standing[placeOf(kind)];
        const bool isNew = begins && !standing;
        if (!mayStand)
            standing.reset();
        else if (begins)
            standing = {kind, standing && kind == Kind::Stalled ? standing->text : text};
        if (mayStand && isNew && alert().value_or(RunAlert()).kind == kind)
            news = standing;
    };
    const bool ended = hasEnded(*snapshot);
    using Verdict = CommandStatus::Verdict;
    const CommandStatus command = snapshot->source.command ? *snapshot->source.command : CommandStatus();
    if (command.wasCalledOff()) {
        m_standing = {};
        return std::nullopt;
    }
    const bool brokeOff = command.verdict == Verdict::BrokeOff;
    const bool mayFail = m_failure != Evidence::None && !command.awaitsExit;
    const bool mayFinish = !mayFail && !brokeOff && !command.awaitsExit
        && (m_finish != Evidence::None || (ended && (command.verdict == Verdict::Succeeded || m_shortfall.isEmpty())));
    const QString lastWords = brokeOff ? command.text : m_shortfall;
    settle(Kind::Failed, ended || isConfirmed(m_failure, now), mayFail, m_failureText);
    if (news && m_cause && std::exchange(m_toldCause, m_cause) == m_cause)
        news.reset();
    settle(Kind::Stalled, ended || isConfirmed(Evidence::Weak, now),
           !mayFail && !mayFinish && !(ended && m_staysNonFinite), ended ? lastWords : stallText(now));
    settle(Kind::NotFinite, m_nonFiniteSince && (ended || now - *m_nonFiniteSince >= NonFiniteWait), m_staysNonFinite,
           m_divergence);
    settle(Kind::Finished, ended || isConfirmed(m_finish, now), mayFinish, m_divergence);
    return news;
}

std::optional<RunAlert> RunWatch::alert() const
{
    for (const std::optional<RunAlert>& standing : m_standing) {
        if (standing)
            return standing;
    }
    return std::nullopt;
}

} // namespace tracefold

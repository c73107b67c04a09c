// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/incident.h"

#include "core/text.h"
#include "engine/diagnosis/diagnoser.h"
#include "engine/diagnosis/findings.h"
#include "engine/diagnosis/linesample.h"
#include "engine/diagnosis/printings.h"
#include "engine/diagnosis/runshape.h"
#include "engine/model/fingerprint.h"
#include "engine/model/ranks.h"
#include "engine/model/timetext.h"
#include "engine/service/changes.h"
#include "engine/service/commonvalues.h"
#include "engine/service/novelty.h"
#include "engine/service/servicelog.h"
#include "parsers/events/event.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace tracefold {
namespace {

/// A verdict or a closing word within so many lines of the end is about the whole run.
constexpr std::int64_t EndingLines = 100;
constexpr std::ptrdiff_t ClosingLines = 3;
/// An error is noise only beside so many ordinary records, and three for each of its printings.
constexpr double RecordsBesideNoise = 500;
/// A rise that is over is an incident from so many printings on, and one of a few seconds from ten times as many.
constexpr std::int64_t ManyPrintings = 20;
constexpr std::int64_t FewPrintings = 5;
constexpr double BriefMs = 10'000;
/// The circumstances are worked out for so many incidents, each from so many printings.
constexpr std::size_t MaxExplained = 4;
constexpr std::int64_t ExplainedPrintings = 48;
/// A request's error and its answer are logged within so many lines.
constexpr std::int64_t AnswerReach = 5;
/// No corpus of incidents exists, so these chances are set and not fitted.
constexpr double ChanceIfClear = 0.95;
constexpr double ChanceIfNot = 0.7;

struct DistinctError
{
    const Printings* group = nullptr;
    Finding finding;
    History history;
    Rise rise;

    [[nodiscard]] const Candidate& best() const { return group->best(); }
};

bool endedAsRun(const Decision& decision, const RunShape& shape, const LineSample& sample, LineNumber end)
{
    const Event* verdict = shape.lastVerdict();
    const std::ptrdiff_t lines = std::ssize(sample.lines());
    const bool finishes = sample.count(LineKind::Finish, lines - ClosingLines, lines) > 0
        && sample.count(LineKind::Routine, lines - 1, lines) == 0;
    return !shape.sections().empty() || (verdict && end - verdict->line <= EndingLines) || finishes
        || std::ranges::any_of(decision.ranked, [](const Candidate* it) { return it->isTest(); });
}

bool wentOnAfter(const Candidate& error)
{
    return error.workWentOn || error.linesAfter >= EndingLines;
}

/// Whether the log ends in a fatal error, or in a rare one and a shutdown.
bool endsInCrash(const Decision& decision, const LineSample& sample)
{
    const Candidate& cause = *decision.ranked.front();
    const auto from = static_cast<std::ptrdiff_t>(sample.indexFrom(cause.extent.end));
    const bool stops = cause.copies < FewPrintings && !wentOnAfter(cause)
        && sample.count(LineKind::Teardown, from, std::ssize(sample.lines())) > 0;
    const auto isLast = [](const Candidate* it) { return it->fatal && !it->survival && !wentOnAfter(*it); };
    return decision.failed && (stops || std::ranges::any_of(decision.ranked, isLast));
}

class Incidents
{
    Q_DECLARE_TR_FUNCTIONS(Incidents)

public:
    Incidents(const std::vector<Printings>& groups, ServiceLog& log)
        : m_log(log)
    {
        for (const Printings& group : groups) {
            Finding finding = findingOf(group, earliestPrinting(group));
            if (!finding.history)
                continue;
            History history = *finding.history;
            const Rise rise = riseOf(history.lines, log);
            history.novelty = rise.novelty;
            history.trend = trendOf(history.lines, log);
            history.zone = log.zone();
            m_errors.push_back({&group, std::move(finding), std::move(history), rise});
        }
        joinAnswersWithErrors();
    }

    /// Whether the service has lived with \a cause, which the models blame.
    [[nodiscard]] bool isNoise(const Candidate& cause) const
    {
        if (m_log.ordinaryRecords() < RecordsBesideNoise || (cause.fatal && cause.statesCause()))
            return false;
        const DistinctError* error = errorOf(cause.fingerprint);
        if (!error)
            return wentOnAfter(cause);
        const Candidate& last = **std::ranges::max_element(error->group->members, {}, &Candidate::line);
        return 3 * static_cast<double>(error->finding.count) <= m_log.ordinaryRecords()
            && (wasThereAllAlong(*error) || wentOnAfter(last));
    }

    /// The one that leads comes first.
    [[nodiscard]] std::vector<DistinctError*> incidents()
    {
        std::vector<DistinctError*> found;
        for (DistinctError& error : m_errors) {
            if (isIncident(error))
                found.push_back(&error);
        }
        std::ranges::stable_sort(found, std::greater{}, weightOf);
        // Of rises that are about as large, the first has most likely set off the others.
        const auto smaller
            = std::ranges::find_if(found, [&](auto* it) { return 2 * weightOf(it) < weightOf(found[0]); });
        std::ranges::stable_sort(found.begin(), smaller, {}, [](auto* it) { return it->rise.lines.begin; });
        m_leaderIsClear = smaller - found.begin() == 1 && found[0]->rise.count >= ManyPrintings;
        found.resize(std::min(found.size(), MaxFailures));
        return found;
    }

    /// Adds \a error to the failures, unless it is among them.
    void listAsFailure(DistinctError& error, Diagnosis& diagnosis)
    {
        if (diagnosis.failures.size() < MaxExplained)
            explain(error);
        if (findingIn(diagnosis.failures, error))
            return;
        Finding& finding = diagnosis.failures.emplace_back(error.finding);
        const bool leads = diagnosis.failures.size() == 1;
        const double first = diagnosis.failures.front().probability;
        finding.probability = leads ? (m_leaderIsClear ? ChanceIfClear : ChanceIfNot) : std::min(first, 1 - first);
        finding.confidence = confidenceOf(finding.probability);
    }

    /// Gives the failures their histories, and lists every other error as survived.
    void listTheRest(Diagnosis& diagnosis)
    {
        diagnosis.survived.clear();
        for (DistinctError& error : m_errors) {
            Finding* finding = findingIn(diagnosis.failures, error);
            if (!finding && isEffect(error, diagnosis))
                continue;
            if (!finding)
                finding = &diagnosis.survived.emplace_back(error.finding);
            if (const QString reason = reasonFor(error); !reason.isEmpty())
                finding->reasons.insert(finding->reasons.begin(), {reason, {error.rise.lines.begin}});
            finding->history = std::make_shared<const History>(std::move(error.history));
        }
        capSurvived(diagnosis);
    }

private:
    [[nodiscard]] const DistinctError* errorOf(const std::string& fingerprint) const
    {
        const auto found = std::ranges::find_if(m_errors, [&](const DistinctError& error) {
            return std::ranges::count(error.group->members, fingerprint, &Candidate::fingerprint) > 0;
        });
        return found == m_errors.end() ? nullptr : &*found;
    }

    [[nodiscard]] bool wasThereAllAlong(const DistinctError& error) const
    {
        const Rise& rise = error.rise;
        return rise.novelty == Novelty::Steady && rise.count >= FewPrintings
            && 2 * rise.lines.size() > m_log.lineCount();
    }

    static bool holdsLine(const DistinctError& error, LineNumber line)
    {
        return std::ranges::count(error.group->members, line, &Candidate::line) > 0;
    }

    static Finding* findingIn(std::vector<Finding>& list, const DistinctError& error)
    {
        const auto found = std::ranges::find_if(list, [&](const Finding& it) { return holdsLine(error, it.line); });
        return found == list.end() ? nullptr : &*found;
    }

    static bool isEffect(const DistinctError& error, const Diagnosis& diagnosis)
    {
        return !diagnosis.failures.empty() && std::ranges::any_of(diagnosis.failures[0].effects, [&](const Claim& it) {
            return holdsLine(error, it.lines.front());
        });
    }

    /// An error that says why counts for more than an answer of 500, or than one that its logger took lightly.
    static double weightOf(const DistinctError* error)
    {
        const bool saysLittle = error->best().quiet() || isFailedRequest(error->best().type);
        return std::max(error->rise.excess, 1.0) * (saysLittle ? 0.2 : 1) * (error->rise.ongoing ? 1 : 0.5);
    }

    [[nodiscard]] double lengthOf(LineRange lines) const
    {
        return m_log.elapsedAt(lines.end - 1) - m_log.elapsedAt(lines.begin);
    }

    [[nodiscard]] bool outnumbersWork(const DistinctError& error) const
    {
        return m_log.serves() && error.rise.ongoing && error.finding.count >= ManyPrintings
            && static_cast<double>(error.finding.count) >= m_log.ordinaryRecords();
    }

    [[nodiscard]] bool isIncident(const DistinctError& error) const
    {
        const Candidate& best = error.best();
        if (best.cleared || best.role >= EventRole::Harmless)
            return false;
        if (error.rise.novelty == Novelty::Steady)
            return outnumbersWork(error);
        // Retries and shutdowns come in bursts.
        const bool brief = m_log.isTimed() && lengthOf(error.rise.lines) < BriefMs;
        const bool slight = best.quiet() && !isFailedRequest(best.type);
        return error.rise.count >= (brief ? 10 * ManyPrintings : error.rise.ongoing && !slight ? 0 : ManyPrintings);
    }

    /// Of \a causes, the one that is most often logged beside \a answer; null unless one nearly always is.
    [[nodiscard]] DistinctError* causeOf(const DistinctError& answer, std::span<DistinctError* const> causes) const
    {
        const std::vector<LineNumber> lines = printingsInRise(answer);
        std::vector<int> timesBeside(causes.size());
        std::size_t explained = 0;
        for (const LineNumber line : lines) {
            const LineRange near{m_log.recordAround(std::max(line - AnswerReach, {})).begin,
                                 m_log.recordAround(line + AnswerReach).end};
            bool any = false;
            for (std::size_t at = 0; at < causes.size(); ++at) {
                const bool beside = causes[at]->history.lines.countIn(near) > 0;
                timesBeside[at] += beside ? 1 : 0;
                any = any || beside;
            }
            explained += any ? 1 : 0;
        }
        return explained == 0 || 5 * explained < 4 * lines.size()
            ? nullptr
            : causes[static_cast<std::size_t>(std::ranges::max_element(timesBeside) - timesBeside.begin())];
    }

    /// A 5xx is only the effect of an error that is logged beside it.
    void joinAnswersWithErrors()
    {
        constexpr std::size_t MaxTried = 8;
        constexpr std::size_t MaxEffects = 3;
        const auto answers = std::ranges::stable_partition(
            m_errors, [](const DistinctError& it) { return !isFailedRequest(it.best().type); });
        const auto joined = std::ranges::remove_if(answers, [&](const DistinctError& answer) {
            std::vector<DistinctError*> causes;
            for (DistinctError& error : std::span(m_errors.begin(), answers.begin())) {
                if (!isIncident(answer) || isIncident(error))
                    causes.push_back(&error);
            }
            std::ranges::stable_sort(causes, {},
                                     [&](auto* it) { return std::abs(it->rise.count - answer.rise.count); });
            DistinctError* cause = causeOf(answer, std::span(causes).first(std::min(causes.size(), MaxTried)));
            if (cause && cause->finding.effects.size() < MaxEffects) {
                const Finding& effect = answer.finding;
                cause->finding.effects.push_back(
                    {tr("%1 for %2").arg(effect.type, effect.message), {answer.rise.lines.begin}});
            }
            return cause != nullptr;
        });
        m_errors.erase(joined.begin(), joined.end());
    }

    static std::vector<LineNumber> printingsInRise(const DistinctError& error)
    {
        const Rise& rise = error.rise;
        const std::int64_t enough = ExplainedPrintings * error.finding.count / std::max<std::int64_t>(rise.count, 1);
        std::vector<LineNumber> lines = error.history.lines.sample(enough);
        std::erase_if(lines, [&rise](LineNumber line) { return !rise.lines.contains(line); });
        return lines;
    }

    void explain(DistinctError& error)
    {
        const Rise& rise = error.rise;
        error.history.inCommon = valuesInCommon(printingsInRise(error), m_log);
        if (rise.novelty != Novelty::Steady)
            error.history.before = changesBefore(rise.lines.begin, m_log);
    }

    [[nodiscard]] QString reasonFor(const DistinctError& error) const
    {
        const Rise& rise = error.rise;
        const auto extent = [this](LineRange lines) {
            return m_log.isTimed() ? pauseText(std::llround(lengthOf(lines))) : tr("%L1 lines").arg(lines.size());
        };
        const QString during = extent(rise.lines);
        const QString before = extent({{}, rise.lines.begin + 1});
        const QString over = rise.ongoing ? QString() : tr(", and has stopped since");
        if (rise.novelty == Novelty::New)
            return tr("It is new: it came %L1 times in %2 after none in %3").arg(rise.count).arg(during, before) + over;
        if (rise.novelty == Novelty::Surging) {
            return tr("It surged: it came %L1 times in %2 after %L3 in %4")
                       .arg(rise.count)
                       .arg(during)
                       .arg(rise.countBefore)
                       .arg(before)
                + over;
        }
        if (outnumbersWork(error))
            return tr("It is logged more often than anything that went well");
        return wasThereAllAlong(error) ? tr("It was there all along") : QString();
    }

    ServiceLog& m_log;
    std::vector<DistinctError> m_errors;
    bool m_leaderIsClear = false;
};

} // namespace

void judgeAsService(Diagnosis& diagnosis, const Decision& decision, const RunShape& shape, const LineSample& sample,
                    const DiagnosisContext& context)
{
    const auto& ranked = decision.ranked;
    const auto isOfRank = [](const Candidate* it) { return it->chain && rankOf(it->chain->stream); };
    if (context.page || std::ranges::none_of(ranked, &Candidate::errorGroup) || std::ranges::any_of(ranked, isOfRank)
        || endedAsRun(decision, shape, sample, context.reader.all().end))
        return;
    ServiceLog log(context.reader, context.decoder, context.traceLines);
    const bool crashed = endsInCrash(decision, sample);
    if (!log.serves() && (crashed || !log.keepsRoutine()))
        return;

    const std::vector<Printings> groups = groupsOf(ranked);
    Incidents errors(groups, log);
    const std::vector<DistinctError*> incidents = errors.incidents();
    const bool causeStands = crashed || (decision.failed && incidents.empty() && !errors.isNoise(*ranked.front()));
    if (causeStands && !log.serves())
        return;
    diagnosis.service = true;
    if (!causeStands) {
        const bool endsInNewError = diagnosis.outcome == Outcome::EndsInErrors && incidents.empty()
            && std::ranges::none_of(ranked, [&](const Candidate* it) {
                                        return it->line == diagnosis.evidence.lines.front() && errors.isNoise(*it);
                                    });
        diagnosis.failures.clear();
        diagnosis.failedStep = {};
        if (!endsInNewError) {
            diagnosis.evidence = {};
            diagnosis.outcome = incidents.empty() ? Outcome::NoFailureFound : Outcome::Failed;
        }
        diagnosis.failureProbability
            = incidents.empty() ? std::min(diagnosis.failureProbability, 1 - ChanceIfNot) : ChanceIfClear;
    }
    for (DistinctError* incident : incidents)
        errors.listAsFailure(*incident, diagnosis);
    errors.listTheRest(diagnosis);
}

} // namespace tracefold

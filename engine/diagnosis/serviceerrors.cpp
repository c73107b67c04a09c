// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/serviceerrors.h"

#include "core/text.h"
#include "engine/diagnosis/findings.h"
#include "engine/model/fingerprint.h"
#include "engine/model/timetext.h"
#include "engine/service/changes.h"
#include "engine/service/commonvalues.h"
#include "engine/service/servicelog.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tracefold {
namespace {

/// An error is noise only beside so many ordinary records, and three for each of its printings.
constexpr double RecordsBesideNoise = 200;
/// A rise that is over is an incident from so many printings on. One of a few seconds takes more.
constexpr std::int64_t ManyPrintings = 20;
constexpr std::int64_t ManyIfBrief = 200;
constexpr std::int64_t ManyIfBriefSoFar = 50;
constexpr double BriefMs = 10'000;
/// The circumstances are worked out for so many incidents, each from so many printings.
constexpr std::size_t MaxExplained = 4;
constexpr std::int64_t ExplainedPrintings = 48;
/// A request's error and its answer are logged within so many lines.
constexpr std::int64_t AnswerReach = 5;

double lengthOf(LineRange lines, const ServiceLog& log)
{
    return log.elapsedAt(lines.end - 1) - log.elapsedAt(lines.begin);
}

std::vector<LineNumber> printingsIn(const Rise& rise, const SparseLines& all)
{
    std::vector<LineNumber> lines
        = all.sample(ExplainedPrintings * all.count() / std::max<std::int64_t>(rise.count, 1));
    std::erase_if(lines, [&rise](LineNumber line) { return !rise.lines.contains(line); });
    return lines;
}

/// Whether nearly all the sampled records that name the route of \a request are among its \a failures.
bool alwaysFails(std::string_view request, const SparseLines& failures, const ServiceLog& log)
{
    const std::string route(request.substr(request.find(' ') + 1));
    std::int64_t asked = 0;
    std::int64_t failed = 0;
    for (const Entry& entry : log.sample()) {
        if (contains(entry.message, ' ' + route + ' ') || contains(entry.message, '"' + route + '"')
            || std::ranges::any_of(entry.fields, [&route](const auto& field) { return field.second == route; })) {
            ++asked;
            failed += failures.countIn(LineRange::of(entry.line));
        }
    }
    return asked >= FewPrintings && 10 * failed >= 9 * asked;
}

} // namespace

bool ServiceErrors::DistinctError::holds(LineNumber line) const
{
    return std::ranges::count(group->members, line, &Candidate::line) > 0;
}

ServiceErrors::ServiceErrors(const std::vector<const Candidate*>& ranked, ServiceLog& log)
    : m_log(log)
{
    for (Printings& group : groupsOf(ranked)) {
        if (auto error = errorOf(std::move(group)))
            m_errors.push_back(std::move(*error));
    }
    poolAnswers();
}

std::optional<ServiceErrors::DistinctError> ServiceErrors::errorOf(Printings group)
{
    const Printings& kept = m_groups.emplace_back(std::move(group));
    Finding finding = findingOf(kept, earliestPrinting(kept));
    if (!finding.history)
        return std::nullopt;
    History history = *finding.history;
    const Rise rise = riseOf(history.lines, m_log);
    history.novelty = rise.novelty;
    history.zone = m_log.zone();
    const bool isDown = isFailedRequest(kept.best().type) && rise.novelty == Novelty::Steady
        && finding.count >= ManyPrintings && alwaysFails(kept.best().message, history.lines, m_log);
    return DistinctError{&kept, std::move(finding), std::move(history), rise, isDown};
}

/// When all routes fail at once, or each request has a route of its own, no single route shows it.
void ServiceErrors::poolAnswers()
{
    std::map<std::string, std::vector<const DistinctError*>> byStatus;
    for (const DistinctError& error : m_errors) {
        if (isFailedRequest(error.best().type))
            byStatus[error.best().type].push_back(&error);
    }
    std::vector<DistinctError> pools;
    for (const auto& [status, routes] : byStatus) {
        Printings all;
        std::int64_t largest = 0;
        for (const DistinctError* route : routes) {
            all.members.insert(all.members.end(), route->group->members.begin(), route->group->members.end());
            largest = std::max(largest, isIncident(*route) ? route->rise.count : 0);
        }
        std::ranges::sort(all.members, {}, &Candidate::line);
        auto pool = routes.size() > 2 ? errorOf(std::move(all)) : std::nullopt;
        if (pool && isIncident(*pool) && 2 * largest < pool->rise.count) {
            pool->finding.message = tr("%1 and %L2 other routes").arg(pool->finding.message).arg(routes.size() - 1);
            pools.push_back(std::move(*pool));
        }
    }
    for (DistinctError& pool : pools) {
        std::erase_if(m_errors, [&pool](const DistinctError& it) { return it.best().type == pool.best().type; });
        m_errors.push_back(std::move(pool));
    }
}

/// Of \a causes, the one that is most often logged beside \a answer; null unless one nearly always is.
ServiceErrors::DistinctError* ServiceErrors::causeOf(const DistinctError& answer,
                                                     std::span<DistinctError* const> causes) const
{
    const std::vector<LineNumber> lines = printingsIn(answer.rise, answer.history.lines);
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
void ServiceErrors::joinAnswersWithErrors()
{
    constexpr std::size_t MaxTried = 8;
    constexpr std::size_t MaxEffects = 3;
    const auto answers = std::ranges::stable_partition(
        m_errors, [](const DistinctError& it) { return !isFailedRequest(it.best().type); });
    const auto joined = std::ranges::remove_if(answers, [&](const DistinctError& answer) {
        std::vector<DistinctError*> causes;
        for (DistinctError& error : std::span(m_errors.begin(), answers.begin())) {
            if (!isIncident(answer) || isIncident(error) || (answer.alwaysFails && wasThereAllAlong(error)))
                causes.push_back(&error);
        }
        std::ranges::stable_sort(causes, {}, [&](auto* it) { return std::abs(it->rise.count - answer.rise.count); });
        DistinctError* cause = causeOf(answer, std::span(causes).first(std::min(causes.size(), MaxTried)));
        if (cause && answer.alwaysFails)
            cause->alwaysFails = true;
        if (cause && cause->finding.effects.size() < MaxEffects) {
            const Finding& effect = answer.finding;
            cause->finding.effects.push_back(
                {tr("%1 for %2").arg(effect.type, effect.message), {answer.rise.lines.begin}});
        }
        return cause != nullptr;
    });
    m_errors.erase(joined.begin(), joined.end());
}

SparseLines ServiceErrors::noise() const
{
    SparseLines printings;
    for (const DistinctError& error : m_errors) {
        const std::vector<const Candidate*>& members = error.group->members;
        const auto isSlight = [this](const Candidate* it) { return isOutnumbered(*it); };
        if (wasThereAllAlong(error) && !isIncident(error) && std::ranges::all_of(members, isSlight)) {
            printings.add(error.history.lines);
            // The line that states a cause best need not be the one that was counted.
            for (const Candidate* member : members)
                printings.add(member->line);
        }
    }
    return printings;
}

QString ServiceErrors::allAlongText()
{
    return tr("It was there all along");
}

bool ServiceErrors::isOutnumbered(const Candidate& error) const
{
    return !(error.fatal && error.statesCause())
        && m_log.ordinaryRecords() >= std::max(RecordsBesideNoise, 3 * static_cast<double>(error.copies));
}

const Candidate& ServiceErrors::lastPrintingOf(const Candidate& error) const
{
    const auto own = std::ranges::find_if(m_errors, [&error](const DistinctError& it) { return it.holds(error.line); });
    return own == m_errors.end() ? error : **std::ranges::max_element(own->group->members, {}, &Candidate::line);
}

bool ServiceErrors::wasThereAllAlong(const DistinctError& error) const
{
    const Rise& rise = error.rise;
    return rise.novelty == Novelty::Steady && rise.count >= FewPrintings && 2 * rise.lines.size() > m_log.lineCount();
}

bool ServiceErrors::outnumbersWork(const DistinctError& error) const
{
    const Candidate& best = error.best();
    const int weight = best.chain || isFailedRequest(best.type) ? 3 : 1;
    const auto count = static_cast<double>(error.finding.count);
    // A request may have several ordinary records.
    const bool inMostRequests = 2 * count >= m_log.requests() && 5 * count >= m_log.ordinaryRecords();
    return m_log.serves() && error.rise.ongoing && error.finding.count >= ManyPrintings
        && (inMostRequests || weight * count >= m_log.ordinaryRecords());
}

bool ServiceErrors::isCrash(const Candidate& error) const
{
    constexpr std::int64_t ExitReach = 3;
    if (!error.fatal || !error.statesCause() || error.unhandled || error.passedAfter)
        return false;
    if (error.chain)
        return error.chain->disposition == Disposition::Uncaught;
    // What is fatal at the start, such as a bad setting, is only refused in a reload. The report of an exit tells.
    return error.role == EventRole::Death || std::ranges::any_of(m_errors, [&error](const DistinctError& it) {
               return (it.best().role == EventRole::Wrapper || it.best().role == EventRole::Death)
                   && it.history.lines.countIn({error.extent.end, error.extent.end + ExitReach}) > 0;
           });
}

bool ServiceErrors::isIncident(const DistinctError& error) const
{
    const Candidate& best = error.best();
    const Rise& rise = error.rise;
    if (best.shared || best.role >= EventRole::Harmless)
        return false;
    if (isCrash(best))
        return true;
    if (rise.novelty == Novelty::Steady)
        return error.alwaysFails || outnumbersWork(error);
    // Retries and shutdowns come in bursts.
    if (m_log.isTimed() && lengthOf(rise.lines, m_log) < BriefMs)
        return rise.count >= (rise.ongoing ? ManyIfBriefSoFar : ManyIfBrief);
    return rise.count >= ManyPrintings || (rise.ongoing && (!best.quiet() || isFailedRequest(best.type)));
}

bool ServiceErrors::hasIncidents() const
{
    return std::ranges::any_of(m_errors, [this](const DistinctError& it) { return isIncident(it); });
}

void ServiceErrors::listIncidents(Diagnosis& diagnosis)
{
    // An error that says why counts for more than an answer of 500, or than one that its logger took lightly.
    const auto weightOf = [](const DistinctError* error) {
        const bool saysLittle = error->best().quiet() || isFailedRequest(error->best().type);
        return std::max(error->rise.excess, 1.0) * (saysLittle ? 0.2 : 1) * (error->rise.ongoing ? 1 : 0.5);
    };
    std::vector<DistinctError*> found;
    for (DistinctError& error : m_errors) {
        if (isIncident(error))
            found.push_back(&error);
    }
    std::ranges::stable_sort(found, std::greater{}, weightOf);
    // Of rises that are about as large, the first has most likely set off the others.
    const auto smaller = std::ranges::find_if(found, [&](auto* it) { return 2 * weightOf(it) < weightOf(found[0]); });
    std::ranges::stable_sort(found.begin(), smaller, {}, [](auto* it) { return it->rise.lines.begin; });
    const bool leaderIsClear = smaller - found.begin() == 1 && found[0]->rise.count >= ManyPrintings;

    std::vector<Finding>& failures = diagnosis.failures;
    for (DistinctError* error : std::span(found).first(std::min(found.size(), MaxFailures))) {
        if (failures.size() < MaxExplained) {
            error->history.inCommon = valuesInCommon(printingsIn(error->rise, error->history.lines), m_log);
            if (error->rise.novelty != Novelty::Steady)
                error->history.before = changesBefore(error->rise.lines.begin, m_log);
        }
        if (std::ranges::any_of(failures, [error](const Finding& it) { return error->holds(it.line); }))
            continue;
        const double chance = failures.empty() ? (leaderIsClear ? ChanceIfClear : ChanceIfNot)
                                               : std::min(failures[0].probability, 1 - failures[0].probability);
        failures.push_back(error->finding);
        failures.back().probability = chance;
        failures.back().confidence = confidenceOf(chance);
    }
}

void ServiceErrors::listIn(Diagnosis& diagnosis)
{
    joinAnswersWithErrors();
    listIncidents(diagnosis);
    std::vector<Finding>& failures = diagnosis.failures;
    diagnosis.survived.clear();
    for (DistinctError& error : m_errors) {
        const auto failure = std::ranges::find_if(failures, [&](const Finding& it) { return error.holds(it.line); });
        const auto isIt = [&error](const Claim& effect) { return error.holds(effect.lines.front()); };
        if (failure == failures.end() && !failures.empty() && std::ranges::any_of(failures[0].effects, isIt))
            continue;
        Finding& finding = failure == failures.end() ? diagnosis.survived.emplace_back(error.finding) : *failure;
        if (const QString reason = reasonFor(error); !reason.isEmpty())
            finding.reasons.insert(finding.reasons.begin(), {reason, {error.rise.lines.begin}});
        error.history.trend = trendOf(error.history.lines, m_log);
        finding.history = std::make_shared<const History>(std::move(error.history));
    }
    capSurvived(diagnosis);
}

QString ServiceErrors::reasonFor(const DistinctError& error) const
{
    const Rise& rise = error.rise;
    const auto extent = [this](LineRange lines) {
        return m_log.isTimed() ? pauseText(std::llround(lengthOf(lines, m_log))) : tr("%L1 lines").arg(lines.size());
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
    if (isCrash(error.best()))
        return tr("The process crashed here");
    if (error.alwaysFails)
        return tr("Hardly any request to this route succeeds");
    if (outnumbersWork(error))
        return tr("It comes with a large share of all the work");
    return wasThereAllAlong(error) ? allAlongText() : QString();
}

} // namespace tracefold

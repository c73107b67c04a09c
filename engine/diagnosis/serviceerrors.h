// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/printings.h"
#include "engine/service/novelty.h"

#include <QCoreApplication>

#include <deque>

namespace tracefold {

/// Fewer printings make an error a rare one.
constexpr std::int64_t FewPrintings = 5;
/// No corpus of incidents exists, so the chances of an incident that stands out and of one that does not are set and
/// not fitted.
constexpr double ChanceIfClear = 0.95;
constexpr double ChanceIfNot = 0.7;

/// The distinct errors of a service's log, each with how its printings lie in it.
class ServiceErrors
{
    Q_DECLARE_TR_FUNCTIONS(Incidents)

public:
    /// The candidates and \a log outlive it.
    ServiceErrors(const std::vector<const Candidate*>& ranked, ServiceLog& log);

    /// The lines of the errors that were there all along, beside far more that went well.
    [[nodiscard]] SparseLines noise() const;
    [[nodiscard]] static QString allAlongText();
    /// Whether far more went well than \a error was printed, unless it is fatal.
    [[nodiscard]] bool isOutnumbered(const Candidate& error) const;
    [[nodiscard]] const Candidate& lastPrintingOf(const Candidate& error) const;

    [[nodiscard]] bool hasIncidents() const;
    /// Adds the incidents to the failures, gives those their histories, and lists every other error as survived.
    void listIn(Diagnosis& diagnosis);

private:
    struct DistinctError
    {
        const Printings* group = nullptr;
        Finding finding;
        History history;
        Rise rise;
        /// It is a route that hardly ever works, or the error that is logged beside such a route.
        bool alwaysFails = false;

        [[nodiscard]] const Candidate& best() const { return group->best(); }
        [[nodiscard]] bool holds(LineNumber line) const;
    };

    [[nodiscard]] std::optional<DistinctError> errorOf(Printings group);
    void poolAnswers();
    void joinAnswersWithErrors();
    [[nodiscard]] DistinctError* causeOf(const DistinctError& answer, std::span<DistinctError* const> causes) const;
    [[nodiscard]] bool wasThereAllAlong(const DistinctError& error) const;
    [[nodiscard]] bool outnumbersWork(const DistinctError& error) const;
    [[nodiscard]] bool isCrash(const Candidate& error) const;
    [[nodiscard]] bool isIncident(const DistinctError& error) const;
    void listIncidents(Diagnosis& diagnosis);
    [[nodiscard]] QString reasonFor(const DistinctError& error) const;

    ServiceLog& m_log;
    std::deque<Printings> m_groups;
    std::vector<DistinctError> m_errors;
};

} // namespace tracefold

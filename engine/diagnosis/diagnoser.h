// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/scores.h"
#include "engine/model/diagnosis.h"

namespace tracefold {

class EventMatcher;
class GoodRun;
class LineDecoder;
class LineReader;
class LineSet;
class PackedChain;
class RunShape;
struct Candidate;
struct Event;
struct IssuePage;
struct KeptPages;

/// What the ranking may look at besides events and traces.
struct DiagnosisContext
{
    const LineReader& reader;
    /// A decoder for this log that has decoded nothing yet.
    const LineDecoder& decoder;
    /// The lines of every trace.
    const LineSet& traceLines;
    /// Null for an ordinary log.
    const IssuePage* page = nullptr;
    /// The line that the user has made the cause.
    std::optional<LineNumber> chosenCause;
    /// The rules that made the events. Never null.
    const EventMatcher* events = nullptr;
    /// A good run to compare with, or null.
    const GoodRun* goodRun = nullptr;
    /// Marks the candidates with what only a whole job shows. May be empty.
    std::function<void(std::vector<Candidate>&, const RunShape&)> addJobEvidence;
    /// Empty for the built-in model.
    Scorer scorer;
    /// What the last diagnosis of this log has read, or null. It only saves time.
    KeptPages* keptPages = nullptr;
};

/// Collects a log's events and traces in bounded memory, and ranks them. One thread uses it at a time.
class Diagnoser
{
public:
    Diagnoser();
    Diagnoser(const Diagnoser& other);
    Diagnoser& operator=(const Diagnoser& other);
    ~Diagnoser();

    /// Events come in line order.
    void add(Event event);
    /// Chains come as they end, with their frames classified. \a key is from groupKeyOf().
    void add(std::shared_ptr<const PackedChain> chain, std::string key);

    /// See Evidence::latestNews().
    [[nodiscard]] std::optional<LineNumber> latestNews() const;
    /// Reads a bounded number of lines around the candidates. Observations and known issues are left empty.
    [[nodiscard]] Diagnosis diagnose(const DiagnosisContext& context) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tracefold

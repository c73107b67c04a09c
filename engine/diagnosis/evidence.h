// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/sparselines.h"
#include "parsers/events/event.h"
#include "parsers/patterns/patternlearner.h"
#include "parsers/traces/packedchain.h"

#include <deque>
#include <memory>
#include <set>
#include <unordered_map>
#include <variant>

namespace tracefold {

using Occurrence = std::variant<Event, std::shared_ptr<const PackedChain>>;

/// Every printing of one error.
struct ErrorGroup
{
    /// The line that states it, in each printing.
    SparseLines lines;
    std::optional<std::int64_t> firstTime;
    std::optional<std::int64_t> lastTime;
    /// If it is grouped by a learnt pattern: that pattern, as it was when the group began.
    std::optional<PatternLearner::Id> pattern;
    /// The earliest first.
    std::vector<std::string> streams;
    /// The first few and the last few, in order.
    std::vector<Occurrence> occurrences;
};

/// What the ranking works from. Its size is bounded: past a limit it keeps the earliest, the latest and the most
/// frequent.
class Evidence
{
public:
    void add(Event event);
    void add(std::shared_ptr<const PackedChain> chain, std::string key);

    [[nodiscard]] std::vector<const ErrorGroup*> groups() const;
    /// Steps, groups, verdicts and announcements of unhandled exceptions, in line order.
    [[nodiscard]] std::vector<const Event*> markers() const;
    /// Equal for the groups whose messages have turned out to have one pattern.
    [[nodiscard]] std::optional<PatternLearner::Id> patternOf(const ErrorGroup& group) const;
    [[nodiscard]] bool truncated() const { return m_truncated; }
    /// The last line that has a verdict, a fatal error, or the first printing of any other error.
    [[nodiscard]] std::optional<LineNumber> latestNews() const { return m_latestNews; }

private:
    /// Errors of one standing. Each has its own limit, so that a flood of vague ones cannot push out a crash.
    struct Pool
    {
        std::unordered_map<std::string, ErrorGroup> groups;
        /// The keys by their first line, in two halves. Chains of different streams do not come in that order.
        std::set<std::pair<LineNumber, std::string>> earliest;
        std::set<std::pair<LineNumber, std::string>> latest;
        /// Those that were no longer among the latest, but had been printed often.
        std::vector<std::string> frequent;
    };

    [[nodiscard]] std::optional<PatternLearner::Id> learn(std::string_view type, std::string_view message);
    void dropOldest(Pool& pool);
    void count(Pool& pool, std::string key, std::optional<PatternLearner::Id> pattern, const std::string& stream,
               Occurrence occurrence);

    PatternLearner m_patterns;
    std::int64_t m_logged = 0;
    Pool m_fatal;
    Pool m_strong;
    Pool m_weak;
    std::vector<Event> m_earlyMarkers;
    std::deque<Event> m_lateMarkers;
    std::optional<LineNumber> m_latestNews;
    bool m_truncated = false;
};

} // namespace tracefold

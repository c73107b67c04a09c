// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/patterns/trend.h"
#include "engine/query/recordscan.h"
#include "parsers/patterns/patternlearner.h"

namespace tracefold {

/// The records whose messages have one pattern.
struct PatternCount
{
    /// See MessagePattern. Empty for the records without a message.
    QString text;
    std::int64_t count = 0;
    /// The highest among them.
    Level level = Level::None;
    LineNumber firstLine;
    /// Their number in equal parts of the whole log: of its time, or else of its lines.
    std::vector<std::int64_t> trend;

    friend bool operator==(const PatternCount&, const PatternCount&) = default;
};

struct PatternList
{
    /// The most frequent first.
    std::vector<PatternCount> patterns;
    std::int64_t records = 0;
    /// Why some of those are in no pattern; empty if all are.
    QString notice;
};

/// Counts the patterns in the snapshots of one log, reading on every core and in bounded memory. Only new lines cost a
/// scan. Results do not depend on threads, blocks or stops. One thread uses it at a time.
class PatternCounter
{
public:
    explicit PatternCounter(std::size_t maxPatterns = PatternLearner::DefaultMaxPatterns);

    /// Of the records that have a line \a within, or else of all. Nothing after a stop; the next call goes on from
    /// there.
    [[nodiscard]] std::optional<PatternList> count(const Snapshot& snapshot, const std::optional<LineSet>& within,
                                                   const ScanOptions& options);

private:
    struct Tally
    {
        std::int64_t count = 0;
        Level level = Level::None;
        LineNumber firstLine;
        Trend byTime;
        Trend byLine;
    };

    struct Counts
    {
        std::size_t maxPatterns;
        PatternLearner learner{maxPatterns};
        std::unordered_map<PatternLearner::Id, Tally> tallies;
        TrendAxis times;
        TrendAxis lines;
        /// That of the latest record with a time.
        std::size_t partOfTime = 0;
        /// Those with a time less those without.
        std::int64_t timedSurplus = 0;
        std::int64_t records = 0;

        void add(const Record& record, bool isSelected);
        /// Adds up the tallies of patterns that were merged, and drops those of patterns that were dropped.
        void settle();
        [[nodiscard]] PatternList list();
    };

    [[nodiscard]] bool continues(const Snapshot& snapshot, const std::optional<LineSet>& within) const;

    std::optional<RecordScan> m_scan;
    Counts m_counts;
    /// What the scan has been of.
    std::shared_ptr<const LineDecoder> m_decoder;
    int m_generation = 0;
    std::optional<LineSet> m_within;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/patterns/messagepattern.h"

#include <QHash>

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

namespace tracefold {

/// Sorts messages into patterns. What is a value by its form varies from the start (see MaskedMessage). A word varies
/// once several others have been seen in its place, in messages that are otherwise the same; their patterns are then
/// merged. Every message matches the pattern that it was given.
///
/// The result depends only on the messages and their order. One thread uses a learner at a time.
class PatternLearner
{
public:
    /// Counts up from 0, and is never given to another pattern.
    using Id = std::uint32_t;
    static constexpr std::size_t DefaultMaxPatterns = 6000;

    /// Past \a maxPatterns, it keeps the most frequent third and the most recent third of the others.
    explicit PatternLearner(std::size_t maxPatterns = DefaultMaxPatterns);

    /// Reads the first line of \a message, which was logged so many \a times. If only its values are new, that takes
    /// one pass over it and two look-ups.
    Id add(std::string_view message, std::int64_t times = 1);

    /// The same, but it makes no new pattern, which costs ten times as much as finding one.
    std::optional<Id> addIfKnown(std::string_view message);
    /// How many patterns it has made, counting those that were merged or dropped.
    [[nodiscard]] std::int64_t made() const { return m_nextId; }

    /// What \a id has since been merged into, or else \a id.
    [[nodiscard]] Id current(Id id) const;
    /// False if the pattern was dropped to make room.
    [[nodiscard]] bool knows(Id id) const { return m_patterns.contains(current(id)); }
    /// The pattern of current(). Its text is empty if it was dropped.
    [[nodiscard]] MessagePattern patternOf(Id id) const;

private:
    /// A word that may vary, or a value.
    struct Place
    {
        /// A hash, or Any.
        std::uint64_t word = 0;
        /// Its bytes in Entry::masked.
        std::uint16_t begin = 0;
        std::uint16_t size = 0;
        /// So many different words must be seen here before it varies.
        std::uint16_t needed = 0;
    };
    static constexpr std::uint64_t Any = 0;

    enum class NewPatterns { Made, Refused };

    struct Entry
    {
        /// One of its messages.
        std::string masked;
        std::vector<Place> places;
        /// The words that never vary.
        std::size_t keywords = 0;
        /// A hash of all but the places. Only the patterns of one group can be merged.
        std::uint64_t group = 0;
        std::int64_t count = 0;
        std::int64_t lastSeen = 0;

        /// One that is only looked up does without Place::needed.
        Entry(std::string_view text, NewPatterns newPatterns);
        [[nodiscard]] bool takesWords() const;
        [[nodiscard]] bool covers(const Entry& other) const;
    };

    /// Both are in the order of their making.
    struct Group
    {
        std::vector<Id> all;
        /// Those in which a word was found to vary.
        std::vector<Id> learnt;
    };

    std::optional<Id> add(std::string_view message, std::int64_t times, NewPatterns newPatterns);
    [[nodiscard]] std::optional<Id> learn(std::string_view masked, NewPatterns newPatterns);
    /// Makes wildcards of the places of \a entry in which enough of its \a neighbours differ. Returns whether it did.
    [[nodiscard]] static bool generalise(Entry& entry, const std::vector<const Entry*>& neighbours);
    void absorb(Id id, Entry& entry, Group& group, std::size_t from);
    void makeRoom();

    std::size_t m_maxPatterns;
    std::unordered_map<Id, Entry> m_patterns;
    std::unordered_map<std::uint64_t, Group> m_groups;
    std::unordered_map<Id, Id> m_mergedInto;
    /// By the hash of a masked message.
    QHash<std::uint64_t, Id> m_seen;
    Id m_nextId = 0;
    std::int64_t m_clock = 0;
};

} // namespace tracefold

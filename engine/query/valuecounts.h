// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"
#include "engine/query/distribution.h"
#include "parsers/lines/fieldlist.h"

#include <QString>

#include <unordered_map>

namespace tracefold {

/// The records that have one value of a field.
struct ValueGroup
{
    QString value;
    Field::Kind kind = Field::Kind::Text;
    /// Always exact.
    std::int64_t count = 0;
    /// Of the field whose statistics were asked for.
    NumberSummary numbers;
    /// What stood around the value in the first message that had it, which may show it to be a secret.
    std::string context;
    LineRange firstRecord;

    friend bool operator==(const ValueGroup&, const ValueGroup&) = default;
};

/// Counts values in bounded memory. When it is full it drops the rarer half, and a value that comes back may then have
/// been missed so often. A second pass over the same values makes the counts of those that are left exact.
class ValueCounts
{
public:
    ValueCounts(std::size_t maxValues, std::size_t maxBytes);

    /// Any \a number goes into the value's distribution. \a message and \a lines are those of the field's record.
    void add(const Field& field, std::optional<double> number = {}, std::string_view message = {},
             LineRange lines = {});

    [[nodiscard]] bool needsRecount() const { return m_dropped > 0 && !m_recounting; }
    /// Everything is then added once more.
    void startRecount();

    /// The commonest first, and equally common ones in the order of their bytes.
    [[nodiscard]] std::vector<ValueGroup> groups(std::size_t limit) const;
    [[nodiscard]] std::size_t size() const { return m_entries.size(); }
    /// No value that it has left out came more often than this. 0 if it has them all.
    [[nodiscard]] std::int64_t leftOutAtMost() const { return std::max(m_dropped, m_tooLong); }

private:
    struct Entry
    {
        std::int64_t count = 0;
        /// The true count is at most this much higher.
        std::int64_t missed = 0;
        /// How many values had come before.
        std::int64_t arrival = 0;
        Field::Kind kind = Field::Kind::Text;
        std::string context;
        LineRange firstRecord;
        Distribution numbers;
    };
    struct Hash : std::hash<std::string_view>
    {
        using is_transparent = void; // NOLINT(readability-identifier-naming)
    };
    using Entries = std::unordered_map<std::string, Entry, Hash, std::equal_to<>>;

    [[nodiscard]] static std::size_t bytesOf(const Entries::value_type& entry);
    void makeRoom();
    void countBytes();

    std::size_t m_maxValues;
    std::size_t m_maxBytes;
    Entries m_entries;
    std::size_t m_bytes = 0;
    std::int64_t m_arrivals = 0;
    /// The highest count that a dropped value may have had.
    std::int64_t m_dropped = 0;
    /// How many values were too long to be counted.
    std::int64_t m_tooLong = 0;
    bool m_recounting = false;
};

} // namespace tracefold

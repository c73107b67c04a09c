// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/fieldkey.h"
#include "engine/query/linematcher.h"
#include "engine/query/logclock.h"
#include "parsers/patterns/messagepattern.h"

#include <atomic>

namespace tracefold {

/// One comparison of a query, such as status>=500. docs/services.md has the rules. Any thread may test with it.
class Condition
{
public:
    enum class Operator { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual, Matches, NotMatches };
    /// What a field must hold to be compared at all.
    enum class Needs { Anything, Number, Duration, Text };

    /// Wildcards work only in a \a value that is not \a quoted. The error says what is wrong with the value.
    [[nodiscard]] static Result<Condition> make(FieldKey key, Operator op, std::string value, bool quoted);
    [[nodiscard]] static bool holds(const Field& field, Needs needs);

    [[nodiscard]] const FieldKey& key() const { return m_key; }
    [[nodiscard]] const std::string& value() const { return m_text; }
    [[nodiscard]] Needs needs() const;
    /// No time passes before this is called. Returns whether that has changed what it means.
    bool setClock(const LogClock& clock);

    /// \a time is the record's, or else that of the nearest one above it.
    [[nodiscard]] bool passes(const Record& record, std::optional<std::int64_t> time) const;
    /// How often its regular expression has given up, in any copy.
    [[nodiscard]] std::int64_t tooCostly() const { return *m_tooCostly; }

private:
    [[nodiscard]] Result<void> readValue(bool quoted);
    [[nodiscard]] Result<void> setRegex(const QString& regex);
    [[nodiscard]] bool isOrdering() const { return m_operator >= Operator::Less && m_operator < Operator::Matches; }
    [[nodiscard]] bool isRegex() const { return m_operator >= Operator::Matches; }
    /// \a order is that of the record's value to the query's.
    [[nodiscard]] bool accepts(std::partial_ordering order) const;
    [[nodiscard]] bool acceptsMatch(bool matches) const;
    [[nodiscard]] bool passesField(const Field& field) const;
    [[nodiscard]] bool passesTime(std::int64_t time) const;

    FieldKey m_key;
    Operator m_operator = Operator::Equal;
    std::string m_text;
    /// The value is a lone *.
    bool m_isAny = false;
    std::optional<double> m_number;
    std::optional<double> m_duration;
    std::optional<LineMatcher> m_regex;
    std::optional<MessagePattern> m_pattern;
    Level m_level = Level::None;
    std::optional<TypedTime> m_time;
    /// The first and the last millisecond of that time.
    std::optional<std::pair<std::int64_t, std::int64_t>> m_period;
    std::shared_ptr<std::atomic<std::int64_t>> m_tooCostly = std::make_shared<std::atomic<std::int64_t>>(0);
};

} // namespace tracefold

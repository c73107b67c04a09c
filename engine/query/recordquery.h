// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/condition.h"

#include <QStringList>

namespace tracefold {

/// Where a query goes wrong, and why.
struct QueryFault
{
    /// In the characters of a QString. The length is 0 where something is missing.
    qsizetype position = 0;
    qsizetype length = 0;
    QString reason;

    /// "Column 8: a value is missing"
    [[nodiscard]] QString message() const;
};

/// A question to each record, such as: status>=500 and path=/api/cart. docs/services.md describes the language.
/// Any thread may test with it.
class RecordQuery
{
public:
    /// A condition, or a combination of earlier nodes.
    struct Node
    {
        enum class Kind { Condition, Not, And, Or };

        Kind kind = Kind::Condition;
        /// Indexes of nodes; for a condition, its own among the conditions.
        std::vector<std::size_t> operands;
    };

    /// Every record passes.
    RecordQuery() = default;
    /// The last node is the whole query.
    RecordQuery(std::vector<Condition> conditions, std::vector<Node> nodes);
    /// The error is QueryFault::message(). Any \a fault gets its place too.
    [[nodiscard]] static Result<RecordQuery> parse(const QString& text, QueryFault* fault = nullptr);

    [[nodiscard]] const std::vector<Condition>& conditions() const { return m_conditions; }
    /// Of the whole query.
    [[nodiscard]] Node::Kind kind() const { return m_nodes.empty() ? Node::Kind::And : m_nodes.back().kind; }
    /// If so, it needs the log's clock, which says what day and zone 13:20 is in.
    [[nodiscard]] bool readsTime() const;
    /// Returns whether that has changed what it means.
    bool setClock(const LogClock& clock);

    /// A record without a time has \a timeAbove.
    [[nodiscard]] bool matches(const Record& record, std::optional<std::int64_t> timeAbove = {}) const;
    /// Why records may have been judged wrongly so far; empty if none was.
    [[nodiscard]] QString problem() const;

private:
    [[nodiscard]] bool passes(const Node& node, const Record& record, std::optional<std::int64_t> time) const;

    std::vector<Condition> m_conditions;
    std::vector<Node> m_nodes;
};

/// \a name or \a value as a query must spell it, so that it stands for itself alone.
[[nodiscard]] QString quotedName(const QString& name);
[[nodiscard]] QString quotedValue(const QString& value);
/// The query for the records whose \a field is \a value. The field is named as FieldKey reads it.
[[nodiscard]] QString queryFor(const QString& field, const QString& value);

} // namespace tracefold

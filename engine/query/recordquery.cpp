// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/recordquery.h"

#include "engine/query/queryparser.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(RecordQuery)
};

QString inQuotes(QString text)
{
    text.replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s);
    return u'"' + text.replace(u'\n', uR"(\n)"_s).replace(u'\r', uR"(\r)"_s).replace(u'\t', uR"(\t)"_s) + u'"';
}

} // namespace

QString QueryFault::message() const
{
    return Text::tr("Column %1: %2").arg(QString::number(position + 1), reason);
}

RecordQuery::RecordQuery(std::vector<Condition> conditions, std::vector<Node> nodes)
    : m_conditions(std::move(conditions))
    , m_nodes(std::move(nodes))
{
}

Result<RecordQuery> RecordQuery::parse(const QString& text, QueryFault* fault)
{
    ParsedQuery parsed = parseQuery(text);
    if (!parsed.fault)
        return std::move(parsed.query);
    if (fault)
        *fault = *parsed.fault;
    return Error{parsed.fault->message()};
}

bool RecordQuery::readsTime() const
{
    return std::ranges::any_of(
        m_conditions, [](const Condition& condition) { return condition.key().part() == FieldKey::Part::Time; });
}

bool RecordQuery::setClock(const LogClock& clock)
{
    bool changed = false;
    for (Condition& condition : m_conditions)
        changed = condition.setClock(clock) || changed;
    return changed;
}

bool RecordQuery::matches(const Record& record, std::optional<std::int64_t> timeAbove) const
{
    return m_nodes.empty() || passes(m_nodes.back(), record, record.time ? record.time : timeAbove);
}

bool RecordQuery::passes(const Node& node, const Record& record, std::optional<std::int64_t> time) const
{
    if (node.kind == Node::Kind::Condition)
        return m_conditions[node.operands.front()].passes(record, time);
    const auto operandPasses = [&](std::size_t operand) { return passes(m_nodes[operand], record, time); };
    if (node.kind == Node::Kind::And)
        return std::ranges::all_of(node.operands, operandPasses);
    return std::ranges::any_of(node.operands, operandPasses) == (node.kind == Node::Kind::Or);
}

QString RecordQuery::problem() const
{
    if (std::ranges::none_of(m_conditions, &Condition::tooCostly))
        return {};
    return Text::tr("A regular expression took too long on some values, which count as no match. Avoid nested repeats "
                    "such as (a+)+");
}

QString quotedName(const QString& name)
{
    static const QRegularExpression Plain(uR"(\A(?!(?i:and|or|not)\z)[\w.@$/:-]+\z)"_s);
    return name.contains(Plain) ? name : inQuotes(name);
}

QString quotedValue(const QString& value)
{
    // Without quotes, 2.10 would equal 2.1, 1s would equal 1000ms, and 5xx would be a wildcard.
    static const QRegularExpression Plain(
        uR"(\A(?!(?i:and|or|not|\dxx)\z|-?\d+(\.\d*0\z|[\d.]*e[-+]))[\w.@/:+-]+\z)"_s);
    return value.contains(Plain) && !durationOf(value.toStdString()) ? value : inQuotes(value);
}

QString queryFor(const QString& field, const QString& value)
{
    return quotedName(field) + u'=' + quotedValue(value);
}

} // namespace tracefold

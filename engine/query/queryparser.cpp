// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/queryparser.h"

#include <QCoreApplication>

#include <array>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(RecordQuery)
};

using Kind = RecordQuery::Node::Kind;
using Operator = Condition::Operator;

/// Bounds the recursion of reading and of testing.
constexpr int MaxNesting = 100;
constexpr QStringView OperatorCharacters = u"=!<>~";

/// Those that start another come after it.
constexpr auto Operators = std::to_array<std::pair<QStringView, Operator>>({
    {u"==", Operator::Equal},
    {u"=~", Operator::Matches},
    {u"!=", Operator::NotEqual},
    {u"!~", Operator::NotMatches},
    {u"<=", Operator::LessOrEqual},
    {u">=", Operator::GreaterOrEqual},
    {u"=", Operator::Equal},
    {u"<", Operator::Less},
    {u">", Operator::Greater},
    {u"~", Operator::Matches},
});

bool isQuote(QChar c)
{
    return c == u'"' || c == u'\'';
}

bool isJoiningWord(QStringView word)
{
    return word.compare(u"and", Qt::CaseInsensitive) == 0 || word.compare(u"or", Qt::CaseInsensitive) == 0;
}

/// Recursive descent. Each step adds one node, which is then the last, unless it finds a fault.
class QueryParser
{
public:
    explicit QueryParser(QStringView text)
        : m_text(text)
    {
    }

    ParsedQuery parse()
    {
        readList(Kind::Or, 0);
        if (rest().startsWith(u')'))
            fail(m_at, 1, Text::tr("This bracket closes nothing"));
        else if (!rest().isEmpty())
            failAtLooseWord();
        return {{std::move(m_conditions), std::move(m_nodes)}, m_fault, m_end};
    }

private:
    [[nodiscard]] QStringView rest() const { return m_text.sliced(m_at); }

    void skipBlanks()
    {
        while (m_at < m_text.size() && m_text[m_at].isSpace())
            ++m_at;
    }

    void fail(qsizetype position, qsizetype length, const QString& reason)
    {
        if (!m_fault)
            m_fault = {position, length, reason};
    }

    void failAtLooseWord()
    {
        const qsizetype length = std::max<qsizetype>(nextName().size(), 1);
        fail(
            m_at, length,
            Text::tr("Expected “and” or “or” before “%1”. A value with spaces needs quotes").arg(rest().first(length)));
    }

    [[nodiscard]] QStringView nextName() const
    {
        const auto ends = [](QChar c) {
            return c.isSpace() || isQuote(c) || c == u'(' || c == u')' || OperatorCharacters.contains(c);
        };
        const QStringView text = rest();
        return {text.begin(), std::ranges::find_if(text, ends)};
    }

    /// Up to a blank, or to a bracket that it has not opened.
    [[nodiscard]] QStringView nextValue() const
    {
        qsizetype end = m_at;
        for (int open = 0; end < m_text.size() && !m_text[end].isSpace(); ++end) {
            if (m_text[end] == u'\\' && end + 1 < m_text.size())
                ++end;
            else if (m_text[end] == u'(')
                ++open;
            else if (m_text[end] == u')' && --open < 0)
                break;
        }
        return rest().first(end - m_at);
    }

    bool takeWord(QStringView word, QStringView sign)
    {
        skipBlanks();
        const QStringView next = rest().startsWith(sign) ? sign : nextName();
        if (m_fault || (next != sign && next.compare(word, Qt::CaseInsensitive) != 0))
            return false;
        m_at += next.size();
        return true;
    }

    /// Any other backslash stays, so that "\d" is a regular expression's.
    QString takeQuoted()
    {
        constexpr QStringView Escaped = u"\\\"'nrt";
        constexpr QStringView Meant = u"\\\"'\n\r\t";
        const qsizetype start = m_at++;
        QString text;
        for (; m_at < m_text.size() && m_text[m_at] != m_text[start]; ++m_at) {
            const qsizetype escape = m_text[m_at] == u'\\' && rest().size() > 1 ? Escaped.indexOf(rest()[1]) : -1;
            text += escape < 0 ? m_text[m_at] : Meant[escape];
            m_at += escape < 0 ? 0 : 1;
        }
        if (rest().isEmpty())
            fail(start, m_at - start, Text::tr("This quote is not closed"));
        else
            ++m_at;
        return text;
    }

    /// A text in quotes, or else \a plain.
    QString take(QStringView plain)
    {
        if (!rest().isEmpty() && isQuote(rest().front()))
            return takeQuoted();
        m_at += plain.size();
        return plain.toString();
    }

    void readList(Kind kind, int depth)
    {
        std::vector<std::size_t> operands;
        do {
            if (kind == Kind::Or)
                readList(Kind::And, depth);
            else
                readTerm(depth);
            operands.push_back(m_nodes.size() - 1);
        } while (kind == Kind::Or ? takeWord(u"or", u"||") : takeWord(u"and", u"&&"));
        if (operands.size() > 1)
            m_nodes.push_back({kind, std::move(operands)});
    }

    void readTerm(int depth)
    {
        skipBlanks();
        const qsizetype start = m_at;
        if (depth > MaxNesting) {
            fail(start, 0, Text::tr("The query is nested too deeply"));
        } else if (takeWord(u"not", u"!")) {
            readTerm(depth + 1);
            m_nodes.push_back({Kind::Not, {m_nodes.size() - 1}});
        } else if (takeWord(u"(", u"(")) {
            readList(Kind::Or, depth + 1);
            if (rest().isEmpty())
                fail(start, 1, Text::tr("This bracket is not closed"));
            else if (!takeWord(u")", u")"))
                failAtLooseWord();
        } else {
            readCondition();
        }
    }

    void readCondition()
    {
        const qsizetype start = m_at;
        const bool isJoiner = isJoiningWord(nextName());
        const QString name = take(nextName());
        if (rest().isEmpty() && m_end.kind == QueryEnd::Kind::Other)
            m_end = {QueryEnd::Kind::Name, start, {}};
        if (name.isEmpty() || isJoiner) {
            fail(start, m_at - start, Text::tr("Expected the name of a field, as in status>=500"));
            return;
        }
        const qsizetype length = m_at - start;
        skipBlanks();
        const auto op
            = std::ranges::find_if(Operators, [this](const auto& own) { return rest().startsWith(own.first); });
        if (op == Operators.end()) {
            fail(start, length,
                 Text::tr("Expected =, !=, <, <=, >, >= or ~ after “%1”. To find it as text, write message~%2")
                     .arg(name, quotedValue(name)));
            return;
        }
        m_at += op->first.size();
        readValue(name, op->second, op->first);
    }

    void readValue(const QString& name, Operator op, QStringView sign)
    {
        const qsizetype afterSign = m_at;
        skipBlanks();
        const qsizetype start = m_at;
        const QStringView plain = nextValue();
        const bool quoted = !plain.isEmpty() && isQuote(plain.front());
        const QString value = take(plain);
        if (rest().isEmpty())
            m_end = {QueryEnd::Kind::Value, start, name};
        if (plain.isEmpty() || (start > afterSign && isJoiningWord(plain))) {
            fail(afterSign, 0, Text::tr("Expected a value after “%1”").arg(sign));
        } else if (op < Operator::Matches && OperatorCharacters.contains(plain.front())) {
            fail(start, 1,
                 Text::tr("Unexpected “%1” after “%2”. A value that starts so needs quotes").arg(plain.first(1), sign));
        } else if (auto condition = Condition::make(FieldKey(name.toStdString()), op, value.toStdString(), quoted)) {
            m_nodes.push_back({Kind::Condition, {m_conditions.size()}});
            m_conditions.push_back(std::move(*condition));
        } else {
            fail(start, m_at - start, condition.error().message);
        }
    }

    QStringView m_text;
    qsizetype m_at = 0;
    std::vector<Condition> m_conditions;
    std::vector<RecordQuery::Node> m_nodes;
    std::optional<QueryFault> m_fault;
    QueryEnd m_end;
};

} // namespace

ParsedQuery parseQuery(const QString& text)
{
    return QueryParser(text).parse();
}

} // namespace tracefold

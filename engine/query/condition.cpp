// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/condition.h"

#include "core/naturalorder.h"
#include "core/text.h"
#include "parsers/lines/levelnames.h"
#include "parsers/lines/timestamp.h"

#include <QCoreApplication>

#include <charconv>
#include <cmath>
#include <limits>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(RecordQuery)
};

using Part = FieldKey::Part;

/// More generous than with a log's values: 1e3, .5 and 007 are numbers.
std::optional<double> typedNumber(std::string_view text)
{
    double number = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isWhole = read.ec == std::errc() && read.ptr == text.data() + text.size();
    return isWhole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// 5xx or 5XX
bool isStatusClass(std::string_view value)
{
    return value.size() == 3 && isDigit(value.front()) && (value.ends_with("xx") || value.ends_with("XX"));
}

/// The digits of a whole number, without its sign and leading zeros. Nothing for any other text.
std::optional<std::string_view> digitsOfInteger(std::string_view text)
{
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    if (text.empty() || !std::ranges::all_of(text, isDigit))
        return std::nullopt;
    return text.substr(std::min(text.find_first_not_of('0'), text.size()));
}

/// Whether \a text is a whole number that a double may round.
bool isLongInteger(std::string_view text)
{
    constexpr std::size_t ExactDigits = std::numeric_limits<double>::digits10;
    return text.size() > ExactDigits && digitsOfInteger(text).value_or("").size() > ExactDigits;
}

/// Compares two whole numbers of any length, of which one at least is not zero.
std::strong_ordering compareIntegers(std::string_view one, std::string_view other)
{
    const auto magnitude = [](std::string_view text) {
        const std::string_view digits = digitsOfInteger(text).value_or("");
        return std::pair(digits.size(), digits);
    };
    if (one.starts_with('-') != other.starts_with('-'))
        return one.starts_with('-') ? std::strong_ordering::less : std::strong_ordering::greater;
    return one.starts_with('-') ? magnitude(other) <=> magnitude(one) : magnitude(one) <=> magnitude(other);
}

/// For /api/* and 5xx. Empty if \a value has no wildcard.
QString wildcardRegex(std::string_view value)
{
    if (isStatusClass(value))
        return uR"(^%1(\d\d|xx|XX)$)"_s.arg(QLatin1Char(value.front()));
    QStringList pieces = toQString(value).split(u'*');
    for (QString& piece : pieces)
        piece = escapedForRegex(piece);
    return pieces.size() > 1 ? u"(?s)^%1$"_s.arg(pieces.join(u".*")) : QString();
}

} // namespace

Result<Condition> Condition::make(FieldKey key, Operator op, std::string value, bool quoted)
{
    Condition condition;
    condition.m_key = std::move(key);
    condition.m_operator = op;
    condition.m_text = std::move(value);
    if (const Result<void> read = condition.readValue(quoted); !read)
        return read.error();
    return condition;
}

Result<void> Condition::readValue(bool quoted)
{
    const QString text = toQString(m_text);
    m_isAny = !quoted && m_text == "*" && !isOrdering() && !isRegex();
    if (m_isAny)
        return {};
    if (m_key.part() == Part::Time) {
        m_time = TypedTime::parse(text);
        if (isRegex())
            return Error{Text::tr("A time is compared with =, < or >, as in time>=14:05")};
        if (!m_time)
            return Error{Text::tr("“%1” is not a time such as 14:05:30 or 2025-03-01T14:05").arg(text)};
        return {};
    }
    if (m_key.part() == Part::Pattern) {
        if (isOrdering() || isRegex())
            return Error{Text::tr("A pattern is compared with = or !=")};
        m_pattern.emplace(m_text);
        return {};
    }
    if (isRegex())
        return setRegex(text);
    if (m_key.part() == Part::Level) {
        m_level = levelNamed(m_text);
        if (m_level == Level::None)
            return Error{Text::tr("“%1” is not a level: debug, info, warning, error or fatal").arg(text)};
        return {};
    }
    if (isOrdering() && !quoted && isStatusClass(m_text)) {
        const bool meansLast = m_operator == Operator::Greater || m_operator == Operator::LessOrEqual;
        m_number = (m_text.front() - '0') * 100 + (meansLast ? 99 : 0);
        return {};
    }
    if (const QString regex = quoted ? QString() : wildcardRegex(m_text); !regex.isEmpty())
        return isOrdering() ? Error{Text::tr("A value with * is compared with = or !=")} : setRegex(regex);
    // In quotes, version="2.10" is not 2.1.
    if (isOrdering() || !quoted) {
        m_number = isOrdering() ? typedNumber(m_text) : Field{.value = m_text}.number();
        m_duration = durationOf(m_text);
    }
    return {};
}

Result<void> Condition::setRegex(const QString& regex)
{
    const Result<LineMatcher> compiled = LineMatcher::compile({.text = regex, .regex = true, .matchCase = true});
    if (!compiled)
        return compiled.error();
    m_regex = *compiled;
    return {};
}

bool Condition::holds(const Field& field, Needs needs)
{
    switch (needs) {
    case Needs::Number:
        return quantityOf(field).has_value();
    case Needs::Duration:
        return durationOf(field.value).has_value();
    case Needs::Text:
        return field.kind != Field::Kind::Number || contains(field.value, ".");
    case Needs::Anything:
        break;
    }
    return true;
}

Condition::Needs Condition::needs() const
{
    if (!isOrdering() || m_key.part() == Part::Level || m_key.part() == Part::Time || isLongInteger(m_text))
        return Needs::Anything;
    if (m_duration)
        return Needs::Duration;
    return m_number ? Needs::Number : Needs::Text;
}

bool Condition::setClock(const LogClock& clock)
{
    if (!m_time)
        return false;
    const std::pair period(clock.startOf(*m_time), clock.endOf(*m_time));
    return std::exchange(m_period, period) != period;
}

bool Condition::passes(const Record& record, std::optional<std::int64_t> time) const
{
    const Part part = m_key.part();
    if (part == Part::Time)
        return m_isAny ? acceptsMatch(record.time.has_value()) : time && passesTime(*time);
    if (m_level != Level::None) {
        const Level level = m_level == Level::Fatal ? record.level : std::min(record.level, Level::Error);
        return accepts(level == Level::None ? std::partial_ordering::unordered : level <=> m_level);
    }
    if (m_pattern)
        return acceptsMatch(m_pattern->matches(record.message));
    if (part == Part::Message && m_regex)
        return passesField({.value = record.message});
    const std::optional<Field> field = m_key.valueIn(record);
    if (m_isAny)
        return acceptsMatch(field.has_value());
    // Every record has a message and a stream, if only empty ones.
    return (field || part != Part::Field) && passesField(field.value_or(Field{}));
}

bool Condition::accepts(std::partial_ordering order) const
{
    switch (m_operator) {
    case Operator::Less:
        return std::is_lt(order);
    case Operator::LessOrEqual:
        return std::is_lteq(order);
    case Operator::Greater:
        return std::is_gt(order);
    case Operator::GreaterOrEqual:
        return std::is_gteq(order);
    default:
        return acceptsMatch(std::is_eq(order));
    }
}

bool Condition::acceptsMatch(bool matches) const
{
    return matches == (m_operator == Operator::Equal || m_operator == Operator::Matches);
}

bool Condition::passesField(const Field& field) const
{
    if (m_regex) {
        const LineMatcher::Verdict verdict = m_regex->test(field.value.data() ? field.value : "");
        if (verdict == LineMatcher::Verdict::TooCostly)
            ++*m_tooCostly;
        return acceptsMatch(verdict == LineMatcher::Verdict::Yes);
    }
    if (m_number && isLongInteger(m_text) && digitsOfInteger(field.value))
        return accepts(compareIntegers(field.value, m_text));
    // The strings "1.1" and "1.10" are two versions.
    if (m_number && !isOrdering() && field.kind == Field::Kind::Text && field.number())
        return acceptsMatch(field.value == m_text);
    if (m_number || m_duration) {
        const std::optional<double> own = m_duration ? durationOf(field.value) : quantityOf(field);
        return accepts(own ? *own <=> m_duration.value_or(m_number.value_or(0)) : std::partial_ordering::unordered);
    }
    if (!isOrdering())
        return acceptsMatch(field.value == m_text);
    if (field.kind == Field::Kind::Json || !holds(field, Needs::Text))
        return false;
    if (field.value == m_text)
        return accepts(std::partial_ordering::equivalent);
    return accepts(naturallyBefore(toQString(field.value), toQString(m_text)) ? std::partial_ordering::less
                                                                              : std::partial_ordering::greater);
}

bool Condition::passesTime(std::int64_t time) const
{
    if (!m_period)
        return false;
    const auto [first, last] = *m_period;
    // Syslog's dates have no year.
    if (precisionOf(time) < precisionOf(first))
        time = completed(time, precisionOf(time) == 0 ? first - first % Day + Day / 4 : first);
    return accepts(time <=> std::clamp(time, first, last));
}

} // namespace tracefold

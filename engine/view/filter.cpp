// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/filter.h"

#include "core/text.h"
#include "engine/query/logclock.h"
#include "engine/query/recordquery.h"

#include <QCoreApplication>
#include <QLocale>

#include <utility>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Filter)
};

/// More streams or files than these are counted, not named.
constexpr qsizetype MaxNames = 4;

QString subjectOf(const Query& query)
{
    return (query.regex ? u"/%1/"_s : Text::tr("“%1”")).arg(query.text);
}

QString subjectOf(const LevelTest& test)
{
    QStringList titles;
    for (const Level level : test.levels)
        titles += levelTitle(level);
    return titles.join(u", ");
}

QString subjectOf(const StreamTest& test)
{
    if (test.streams.size() > MaxNames)
        return Text::tr("%1 streams").arg(QLocale().toString(test.streams.size()));
    QStringList titles;
    for (const QString& stream : test.streams)
        titles += streamTitle(stream);
    return titles.join(u", ");
}

QString subjectOf(const TimeTest& test)
{
    if (test.from.isEmpty())
        return Text::tr("until %1").arg(test.to);
    return test.to.isEmpty() ? Text::tr("from %1").arg(test.from) : Text::tr("%1 to %2").arg(test.from, test.to);
}

QString subjectOf(const RangeTest& test)
{
    const QString first = QLocale().toString(oneBased(test.lines.begin));
    if (test.lines.end == RangeTest::NoEnd)
        return Text::tr("lines from %1").arg(first);
    if (test.lines.size() == 1)
        return Text::tr("line %1").arg(first);
    return Text::tr("lines %1 to %2").arg(first, QLocale().toString(oneBased(test.lines.end - 1)));
}

QString subjectOf(const SourceTest& test)
{
    return test.files.size() > MaxNames ? Text::tr("%1 files").arg(QLocale().toString(test.files.size()))
                                        : test.files.join(u", ");
}

QString subjectOf(const NewLineTest& /*test*/)
{
    return Text::tr("new lines");
}

QString subjectOf(const RecordTest& test)
{
    const Result<RecordQuery> parsed = RecordQuery::parse(test.query);
    const QString value
        = parsed && !parsed->conditions().empty() ? toQString(parsed->conditions().front().value()) : QString();
    return test == patternTest(value) ? Text::tr("“%1”").arg(value) : test.query;
}

QString subjectOf(const ErrorTest& test)
{
    return Text::tr("“%1”").arg(test.message);
}

bool isEmpty(const LineTest& test)
{
    if (std::holds_alternative<NewLineTest>(test))
        return false;
    return std::visit([](const auto& own) { return own == std::decay_t<decltype(own)>{}; }, test);
}

} // namespace

void Filter::setIncluded(const LineTest& test)
{
    const auto rule = std::ranges::find_if(
        rules, [&test](const FilterRule& other) { return !other.exclude && other.test.index() == test.index(); });
    if (rule == rules.end()) {
        if (!isEmpty(test))
            rules.push_back({test});
    } else if (isEmpty(test)) {
        rules.erase(rule);
    } else {
        rule->test = test;
    }
}

QString Filter::query() const
{
    using Kind = RecordQuery::Node::Kind;
    const auto isQuery = [](const FilterRule& rule) { return std::holds_alternative<RecordTest>(rule.test); };
    const bool several = std::ranges::count_if(rules, isQuery) > 1;
    QStringList parts;
    for (const FilterRule& rule : rules) {
        if (!isQuery(rule))
            continue;
        const QString& text = std::get<RecordTest>(rule.test).query;
        const Result<RecordQuery> parsed = RecordQuery::parse(text);
        const Kind kind = parsed ? parsed->kind() : Kind::Or;
        const bool needsBrackets = rule.exclude ? kind >= Kind::And : several && kind == Kind::Or;
        parts += (rule.exclude ? u"not "_s : QString()) + (needsBrackets ? u'(' + text + u')' : text);
    }
    return parts.join(u" and ");
}

void Filter::setQuery(const QString& text)
{
    std::erase_if(rules, [](const FilterRule& rule) { return std::holds_alternative<RecordTest>(rule.test); });
    setIncluded(RecordTest{text});
}

Result<void> check(const LineTest& test)
{
    const auto* query = std::get_if<Query>(&test);
    if (query ? query->text.isEmpty() : isEmpty(test))
        return Error{Text::tr("Say which lines the rule is for")};
    if (query) {
        if (const auto compiled = LineMatcher::compile(*query); !compiled)
            return compiled.error();
    } else if (const auto* records = std::get_if<RecordTest>(&test)) {
        if (const auto parsed = RecordQuery::parse(records->query); !parsed)
            return parsed.error();
    } else if (const auto* times = std::get_if<TimeTest>(&test)) {
        for (const QString& time : {times->from, times->to}) {
            if (!time.isEmpty() && !TypedTime::parse(time))
                return Error{Text::tr("“%1” is not a time such as 14:05:30 or 2025-03-01 14:05").arg(time)};
        }
    } else if (const auto* range = std::get_if<RangeTest>(&test); range && range->lines.empty()) {
        return Error{Text::tr("The last line is before the first")};
    }
    return {};
}

QString levelTitle(Level level)
{
    switch (level) {
    case Level::Error:
    case Level::Fatal:
        return Text::tr("Errors");
    case Level::Warning:
        return Text::tr("Warnings");
    case Level::Info:
        return Text::tr("Info");
    case Level::Debug:
        return Text::tr("Debug");
    case Level::None:
        break;
    }
    return Text::tr("No level");
}

QString streamTitle(const QString& stream)
{
    return stream.isEmpty() ? Text::tr("No stream") : stream;
}

QString describe(const FilterRule& rule)
{
    const QString subject = std::visit([](const auto& test) { return subjectOf(test); }, rule.test);
    return (rule.exclude ? Text::tr("Without %1") : Text::tr("Only %1")).arg(subject);
}

RecordTest patternTest(const QString& pattern)
{
    return {queryFor(u"pattern"_s, pattern)};
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/filterjson.h"

#include <QJsonArray>
#include <QVariant>

#include <array>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::array<std::pair<Level, QLatin1StringView>, 4> LevelNames{
    {{Level::Error, "error"_L1}, {Level::Warning, "warning"_L1}, {Level::Info, "info"_L1}, {Level::Debug, "debug"_L1}}};

QJsonObject testToJson(const Query& query)
{
    return queryToJson(query);
}

QJsonObject testToJson(const LevelTest& test)
{
    QJsonArray names;
    for (const auto& [level, name] : LevelNames) {
        if (test.has(level))
            names.append(name);
    }
    return {{u"levels"_s, names}};
}

QJsonObject testToJson(const StreamTest& test)
{
    return {{u"streams"_s, QJsonArray::fromStringList(test.streams)}};
}

QJsonObject testToJson(const TimeTest& test)
{
    return {{u"from"_s, test.from}, {u"to"_s, test.to}};
}

QJsonObject testToJson(const RangeTest& test)
{
    QJsonObject object{{u"first_line"_s, static_cast<qint64>(oneBased(test.lines.begin))}};
    if (test.lines.end != RangeTest::NoEnd)
        object.insert("last_line"_L1, static_cast<qint64>(oneBased(test.lines.end - 1)));
    return object;
}

QJsonObject testToJson(const SourceTest& test)
{
    return {{u"files"_s, QJsonArray::fromStringList(test.files)}};
}

QJsonObject testToJson(const NewLineTest& /*test*/)
{
    return {{u"new_lines"_s, true}};
}

QJsonObject testToJson(const RecordTest& test)
{
    return {{u"query"_s, test.query}};
}

QJsonObject testToJson(const ErrorTest& test)
{
    return {{u"error"_s, test.fingerprint}, {u"message"_s, test.message}};
}

LineTest testFromJson(const QJsonObject& object)
{
    if (object.contains("error"_L1))
        return ErrorTest{object["error"_L1].toString(), object["message"_L1].toString()};
    if (object.contains("query"_L1))
        return RecordTest{object["query"_L1].toString()};
    if (object.contains("levels"_L1)) {
        LevelTest test;
        for (const auto& [level, name] : LevelNames) {
            if (object["levels"_L1].toArray().contains(name))
                test.levels.push_back(level);
        }
        return test;
    }
    if (object.contains("streams"_L1))
        return StreamTest{object["streams"_L1].toVariant().toStringList()};
    if (object.contains("files"_L1))
        return SourceTest{object["files"_L1].toVariant().toStringList()};
    if (object.contains("new_lines"_L1))
        return NewLineTest{};
    if (object.contains("first_line"_L1)) {
        const LineNumber first{std::max<qint64>(object["first_line"_L1].toInteger(), 1) - 1};
        return RangeTest{{first, {std::max<qint64>(object["last_line"_L1].toInteger(RangeTest::NoEnd.value), 1)}}};
    }
    if (object.contains("text"_L1))
        return queryFromJson(object);
    return TimeTest{object["from"_L1].toString(), object["to"_L1].toString()};
}

} // namespace

QJsonObject queryToJson(const Query& query)
{
    return {{u"text"_s, query.text}, {u"regex"_s, query.regex}, {u"match_case"_s, query.matchCase}};
}

Query queryFromJson(const QJsonObject& object)
{
    return {object["text"_L1].toString(), object["regex"_L1].toBool(), object["match_case"_L1].toBool()};
}

QJsonObject filterToJson(const Filter& filter)
{
    QJsonArray rules;
    for (const FilterRule& rule : filter.rules) {
        QJsonObject entry = std::visit([](const auto& test) { return testToJson(test); }, rule.test);
        entry.insert("exclude"_L1, rule.exclude);
        rules.append(entry);
    }
    return {{u"rules"_s, rules}, {u"context"_s, filter.context}, {u"whole_traces"_s, filter.wholeTraces}};
}

Filter filterFromJson(const QJsonObject& object)
{
    Filter filter;
    for (const QJsonValue entry : object["rules"_L1].toArray())
        filter.rules.push_back({testFromJson(entry.toObject()), entry["exclude"_L1].toBool()});
    filter.context = std::clamp(object["context"_L1].toInt(), 0, Filter::MaxContext);
    filter.wholeTraces = object["whole_traces"_L1].toBool(filter.wholeTraces);
    return filter;
}

} // namespace tracefold

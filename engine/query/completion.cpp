// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/completion.h"

#include "engine/query/queryparser.h"

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype MaxOfferedLength = 200;
constexpr qsizetype MaxExampleLength = 40;
/// A field with more different values is no natural thing to choose among.
constexpr std::int64_t MaxExampleValues = 100;

QStringList namesOf(const FieldSummaries& known)
{
    QStringList names;
    for (const FieldSummary& field : known.fields)
        names += quotedName(field.name);
    return names << u"level"_s << u"time"_s << u"message"_s << u"pattern"_s;
}

QStringList valuesOf(const QString& name, const FieldSummaries& known)
{
    if (name == "level"_L1)
        return {u"error"_s, u"warning"_s, u"info"_s, u"debug"_s};
    QStringList values;
    if (const auto field = std::ranges::find(known.fields, name, &FieldSummary::name); field != known.fields.end()) {
        for (const ValueGroup& group : field->commonest)
            values += quotedValue(group.value);
    }
    return values;
}

} // namespace

QueryCompletion completeQuery(const QString& typed, const FieldSummaries& known)
{
    const QueryEnd end = parseQuery(typed).end;
    if (end.kind == QueryEnd::Kind::Other)
        return {};
    const QString word = typed.sliced(end.position);
    QStringList words = end.kind == QueryEnd::Kind::Name ? namesOf(known) : valuesOf(end.name, known);
    words.removeDuplicates();
    words.removeIf([&word](const QString& own) {
        return own.size() > MaxOfferedLength || !own.contains(word, Qt::CaseInsensitive);
    });
    std::ranges::stable_partition(words,
                                  [&word](const QString& own) { return own.startsWith(word, Qt::CaseInsensitive); });
    return {end.position, words == QStringList{word} ? QStringList() : words};
}

FieldSummaries sampleFields(const Snapshot& snapshot, std::int64_t bytes, const std::stop_token& stop)
{
    RecordSelection sample = RecordSelection::of(snapshot);
    if (sample.end.value > bytes) {
        const auto endThere = [&sample](const RawLine& line) {
            sample.end = line.offset;
            return false;
        };
        sample.end = {};
        const double share = static_cast<double>(bytes) / static_cast<double>(snapshot.reader.index()->size().value);
        const LineNumber last{static_cast<std::int64_t>(share * static_cast<double>(snapshot.reader.lineCount()))};
        snapshot.reader.forEach(LineRange::of(last), endThere, 0);
    }
    const Result<FieldSummaries> summaries = summariseFields(sample, {.stop = stop});
    return summaries ? *summaries : FieldSummaries();
}

QString exampleQuery(const FieldSummaries& known)
{
    QStringList parts;
    const auto add = [&](const auto& fits, const auto& queryOf) {
        if (const auto field = std::ranges::find_if(known.fields, fits); field != known.fields.end())
            parts += queryOf(*field);
    };
    add(
        [](const FieldSummary& field) {
            return field.name.contains("status"_L1, Qt::CaseInsensitive) && field.numbers.min >= 100;
        },
        [](const FieldSummary& field) { return quotedName(field.name) + u">=500"_s; });
    if (parts.isEmpty())
        parts += u"level>=warning"_s;
    add(
        [](const FieldSummary& field) {
            return field.name != "level"_L1 && field.numbers.count == 0 && field.distinct > 1
                && field.distinct <= MaxExampleValues && field.commonest[0].value.size() <= MaxExampleLength;
        },
        [](const FieldSummary& field) {
            return quotedName(field.name) + u"!="_s + quotedValue(field.commonest[0].value);
        });
    return parts.join(u" and ");
}

} // namespace tracefold

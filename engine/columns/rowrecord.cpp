// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/columns/rowrecord.h"

#include "core/text.h"
#include "engine/columns/fieldrole.h"
#include "parsers/lines/ansi.h"
#include "parsers/lines/decodedstart.h"
#include "parsers/lines/levelnames.h"
#include "parsers/lines/pairs.h"
#include "parsers/lines/timestamp.h"
#include "parsers/records/fieldreader.h"

namespace tracefold {
namespace {

/// Where the JSON of \a text, which has no colours, would begin.
std::size_t jsonBegin(std::string_view text, const LineDecoder* decoder)
{
    return decoder && !trimmed(text).starts_with('{') && contains(text, "{\"") ? decoder->startOf(text).bodyBegin : 0;
}

void addFields(JsonLine& parts, const FieldList& fields)
{
    for (std::size_t at = 0; at < fields.size(); ++at)
        parts.fields.push_back({std::string(fields[at].name), std::string(fields[at].value)});
}

std::optional<RowRecord> wordlessJsonOf(std::string_view text, const LineDecoder& decoder)
{
    const std::size_t begin = jsonBegin(text, &decoder);
    RowRecord record{.prefix = std::string(text.substr(0, begin)), .isJson = true};
    FieldList fields;
    std::ignore = scanJsonLine(text.substr(begin), record.parts, decoder.calendar(), &fields);
    if (fields.empty() || (!record.parts.time && record.parts.level == Level::None))
        return std::nullopt;
    addFields(record.parts, fields);
    return record;
}

/// Nothing if words stand among the pairs, since a row of fields would lose them.
std::optional<RowRecord> logfmtOf(std::string_view text, const LineDecoder& decoder)
{
    RowRecord record;
    JsonLine& parts = record.parts;
    std::string_view rest = text;
    std::size_t done = std::string_view::npos;
    for (Pair pair = takePair(rest); !pair.key.empty(); pair = takePair(rest)) {
        const auto begin = static_cast<std::size_t>(pair.key.data() - text.data());
        if (done == std::string_view::npos)
            record.prefix = text.substr(0, begin);
        else if (!trimmed(text.substr(done, begin - done)).empty())
            return std::nullopt;
        done = begin + pair.size();

        std::string value;
        if (!pair.isQuoted() || !unquoteJson(pair.value, value))
            value = pair.inner();
        const Timestamp time = pair.role() == Pair::Role::Time ? scanAnyTime(value, decoder.calendar()) : Timestamp();
        if (time.size > 0 && !parts.time) {
            parts.time = time.milliseconds;
            parts.timeText = value;
        } else if (pair.role() == Pair::Role::Level && parts.level == Level::None && levelNamed(value) != Level::None) {
            parts.level = levelNamed(value);
        } else if (pair.role() == Pair::Role::Message && parts.message.empty()) {
            parts.message = value;
        } else if (contains(trimmed(value), "\n")) {
            parts.trace.append(parts.trace.empty() ? "" : "\n").append(value);
        } else if (pair.role() == Pair::Role::Error && parts.level >= Level::Warning && !parts.message.empty()) {
            parts.message.append(": ").append(value);
        } else {
            parts.fields.push_back({std::string(pair.key), value});
        }
    }
    if (done == std::string_view::npos || !trimmed(text.substr(done)).empty())
        return std::nullopt;
    return record;
}

std::optional<RowRecord> requestOf(std::string_view text, const DecodedStart& start, const LineDecoder& decoder)
{
    FieldReader reader(decoder);
    const std::string_view request = text.substr(start.textBegin);
    RowRecord record{.prefix = std::string(text.substr(0, start.textBegin))};
    record.parts.time = reader.read(request).time;
    addFields(record.parts, reader.fields());
    // What was no request at all, such as a TLS greeting, is in no field.
    const auto isRequest = [](const JsonField& field) { return roleOf(field.key, field.value) == FieldRole::Request; };
    if (std::ranges::none_of(record.parts.fields, isRequest))
        return std::nullopt;
    record.parts.timeText = LineDecoder(decoder).timeTextOf(request);
    return record;
}

std::optional<RowRecord> textRecordOf(std::string_view text, const LineDecoder& decoder)
{
    const DecodedStart start = decoder.startOf(text);
    if (start.quotesValues)
        return logfmtOf(text, decoder);
    return start.requestFormat >= 0 ? requestOf(text, start, decoder) : std::nullopt;
}

} // namespace

std::optional<RowRecord> jsonRecordOf(std::string_view raw, const LineDecoder* decoder)
{
    std::string buffer;
    const std::string_view text = withoutAnsi(raw, buffer);
    const std::size_t begin = jsonBegin(text, decoder);
    auto parts = readJsonLine(text.substr(begin));
    if (!parts || (parts->message.empty() && parts->trace.empty() && !parts->wrapsOutput))
        return std::nullopt;
    return RowRecord{std::string(text.substr(0, begin)), std::move(*parts), true};
}

std::optional<RowRecord> rowRecordOf(std::string_view raw, const LineDecoder& decoder)
{
    std::string buffer;
    std::optional<RowRecord> record = jsonRecordOf(raw, &decoder);
    if (!record) {
        const std::string_view text = withoutAnsi(raw, buffer);
        record = contains(text, "{\"") ? wordlessJsonOf(text, decoder) : std::nullopt;
        return record ? record : textRecordOf(text, decoder);
    }
    const JsonLine& outer = record->parts;
    if (!outer.wrapsOutput || !outer.trace.empty() || contains(outer.message, "\n"))
        return record;
    std::optional<RowRecord> inner = textRecordOf(withoutAnsi(outer.message, buffer), decoder);
    if (!inner)
        return record;
    inner->prefix.insert(0, record->prefix);
    inner->isJson = true;
    if (!inner->parts.time) {
        inner->parts.time = outer.time;
        inner->parts.timeText = outer.timeText;
    }
    inner->parts.fields.insert(inner->parts.fields.end(), outer.fields.begin(), outer.fields.end());
    return inner;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/records/fieldreader.h"

#include "core/text.h"
#include "parsers/lines/columns.h"
#include "parsers/lines/pairs.h"

#include <array>

namespace tracefold {
namespace {

/// Returns what the group "message" holds, which is no field.
std::string_view addGroups(const LineFormat& format, const Match& match, FieldList& fields)
{
    std::string_view message;
    for (std::size_t index = 0; match && index < format.fieldNames.size(); ++index) {
        const std::string_view value = match[static_cast<int>(index) + 1];
        // Servers write a dash for what they do not know.
        if (format.fieldNames[index] == "message")
            message = value;
        else if (!value.empty() && value != "-")
            fields.add(format.fieldNames[index], value);
    }
    return message;
}

} // namespace

FieldReader::FieldReader(const LineDecoder& decoder)
    : m_decoder(decoder)
{
}

const LineRecord& FieldReader::read(std::string_view raw)
{
    const std::span<const LogLine> lines = m_decoder.decodeAlone(raw, &m_parts);
    const LogLine& first = lines.front();
    m_record = {.time = first.time,
                .level = first.level,
                .stream = first.stream,
                .message = first.body,
                .format = m_parts.format(),
                .hasHeader = first.hasHeader() || m_parts.isJsonRecord,
                .batch = m_parts.batch};
    readTextFields(first.body);
    if (lines.size() > 1) {
        // The message may be a view of m_message.
        std::string joined(m_record.message);
        for (const LogLine& line : lines.subspan(1)) {
            joined.append(joined.empty() ? "" : "\n").append(line.text);
            m_record.level = std::max(m_record.level, line.level);
        }
        m_record.message = m_message = std::move(joined);
    }
    return m_record;
}

void FieldReader::readTextFields(std::string_view body)
{
    bool isLogfmt = false;
    const char* const end = body.data() + body.size();
    for (const auto& [format, text] : m_parts.parts) {
        isLogfmt = format->quotesValues;
        const Match match = format->fields && !format->takesAllLines ? format->fields->match(text) : Match();
        if (const std::string_view message = addGroups(*format, match, m_parts.fields); !message.empty())
            m_record.message = message;
        if (text.data() + text.size() == end && (isLogfmt || (match && match.rest().size() < body.size())))
            body = isLogfmt ? text : match.rest();
    }
    // zap's console format ends in an object.
    const std::size_t object = body.ends_with('}') ? body.find("\t{\"") : std::string_view::npos;
    if (m_parts.columns)
        addColumns(body);
    else if (object != std::string_view::npos)
        std::ignore = scanJsonLine(body.substr(object + 1), m_json, {}, &m_parts.fields);
    else if (!m_parts.isJsonRecord)
        addPairs(body, isLogfmt);
}

void FieldReader::addColumns(std::string_view row)
{
    const std::vector<std::string>& names = m_parts.columns->names;
    const std::size_t before = m_parts.fields.size();
    constexpr std::array<std::string_view, 3> RequestColumns{"cs-method", "cs-uri-stem", "sc-status"};
    std::array<std::string_view, RequestColumns.size()> request;
    std::size_t cells = 0;
    NamedColumns::forEachCell(row, [&](std::size_t index, std::string_view cell) {
        for (std::size_t part = 0; part < request.size() && index < names.size(); ++part)
            request[part] = names[index] == RequestColumns[part] ? cell : request[part];
        if (index < names.size() && !cell.empty() && cell != "-" && cell != "(empty)")
            m_parts.fields.add(names[index], Pair{.value = cell}.inner());
        cells = index + 1;
        return true;
    });
    // The log has named other columns since its start.
    if (cells != names.size()) {
        m_parts.fields.truncate(before);
    } else if (std::ranges::none_of(request, [](std::string_view part) { return part.empty(); })) {
        // As in other access logs: "GET /cart" 200
        const auto [method, path, status] = request;
        m_record.message
            = m_message.assign(1, '"').append(method).append(" ").append(path).append("\" ").append(status);
    }
}

const LineFormat* FieldReader::header() const
{
    return m_parts.parts.empty() ? nullptr : m_parts.parts.back().format;
}

void FieldReader::addNamed(const LineFormat& format, std::string_view text, FieldList& fields)
{
    if (format.fields)
        addGroups(format, format.fields->match(text), fields);
}

void FieldReader::addPairs(std::string_view text, bool isLogfmt)
{
    for (Pair pair = takePair(text); !pair.key.empty(); pair = takePair(text)) {
        std::string_view value = pair.inner();
        if (pair.isQuoted() && contains(value, "\\") && unquoteJson(pair.value, m_unquoted))
            value = m_unquoted;
        else if (!pair.isQuoted() && !isLogfmt && (value.ends_with(',') || value.ends_with(';')))
            value.remove_suffix(1);
        else if (!pair.isQuoted() && !isLogfmt && value.find_first_of("({") == std::string_view::npos)
            value = value.substr(0, value.find_first_of(")}")); // (path=/cart)   request{path=/cart}:

        const Pair::Role role = isLogfmt ? pair.role() : Pair::Role::Other;
        if (role == Pair::Role::Message)
            m_record.message = m_message.assign(value);
        else if (role == Pair::Role::Other || role == Pair::Role::Error || (role == Pair::Role::Time && !m_record.time))
            m_parts.fields.add(pair.key, value);
    }
}

} // namespace tracefold

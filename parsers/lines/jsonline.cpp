// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/jsonline.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/lines/fieldlist.h"
#include "parsers/lines/jsonkeys.h"
#include "parsers/lines/jsonrepair.h"
#include "parsers/lines/levelnames.h"
#include "parsers/lines/otlp.h"
#include "parsers/lines/timestamp.h"

#include <QDateTime>
#include <QTimeZone>
#include <QVarLengthArray>

#include <array>
#include <charconv>

namespace tracefold {
namespace {

using simdjson::dom::element;
using Role = JsonKey::Role;

/// Deeper objects are shown as JSON.
constexpr int MaxDepth = 4;
/// As deep as the 64 KiB that are parsed of most lines can go.
constexpr std::size_t DeepestNesting = 32768;

/// The result lives until this thread parses again.
simdjson::simdjson_result<element> parse(std::string_view text)
{
    thread_local simdjson::dom::parser parser;
    const auto parsed = parser.parse(text.data(), text.size());
    if (parsed.error() != simdjson::DEPTH_ERROR || parser.allocate(parser.capacity(), DeepestNesting))
        return parsed;
    return parser.parse(text.data(), text.size());
}

/// A string as it reads, a number as JSON spells it, and anything else as nothing. It is a view of \a digits or of
/// the parser.
std::string_view spelling(element value, std::array<char, 32>& digits)
{
    const auto spelled = [&digits](auto number) {
        return std::string_view(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    };
    if (std::string_view text; !value.get(text))
        return text;
    if (std::int64_t whole = 0; !value.get(whole))
        return spelled(whole);
    if (std::uint64_t large = 0; !value.get(large))
        return spelled(large);
    if (double real = 0; !value.get(real)) {
        // The shortest spelling of 1700000000.0 would have an exponent.
        const auto fixed = std::to_chars(digits.data(), digits.data() + digits.size(), real, std::chars_format::fixed);
        return fixed.ec == std::errc() ? std::string_view(digits.data(), fixed.ptr) : spelled(real);
    }
    return {};
}

Level levelOf(element value)
{
    // pino and bunyan count in tens, from trace to fatal.
    constexpr std::array ByTens{Level::None,    Level::Debug, Level::Debug, Level::Info,
                                Level::Warning, Level::Error, Level::Fatal};
    if (std::uint64_t number = 0; !value.get(number))
        return number / 10 < ByTens.size() ? ByTens[number / 10] : Level::None;
    std::string_view name;
    return !value.get(name) || !value["name"].get(name) ? levelNamed(name) : Level::None;
}

/// From 0 to 7, as a number or a string.
Level priorityOf(element value)
{
    std::array<char, 32> digits;
    const std::string_view digit = spelling(value, digits);
    return digit.size() == 1 && digit[0] >= '0' && digit[0] <= '7' ? levelOfPriority(digit[0] - '0') : Level::None;
}

std::string_view withoutLineEnds(std::string_view text)
{
    return text.substr(0, text.find_last_not_of("\r\n") + 1);
}

enum class Purpose { Display, Scan, Glance };

class ObjectReader
{
public:
    ObjectReader(JsonLine& line, Purpose purpose, Calendar calendar = {}, FieldList* fields = nullptr)
        : m_line(line)
        , m_fields(fields)
        , m_calendar(calendar)
        , m_purpose(purpose)
    {
    }

    bool read(std::string_view text)
    {
        for (std::string* part :
             {&m_line.timeText, &m_line.message, &m_line.trace, &m_line.failedRequest, &m_line.stream})
            part->clear();
        m_line.time.reset();
        m_line.level = Level::None;
        m_line.wrapsOutput = m_line.isBatch = false;
        m_line.format = {};

        simdjson::dom::object record;
        if (!mayBeJsonLine(text) || (parse(text).get(record) && parse(repairedJson(text)).get(record)))
            return false;
        m_line.format = "json";
        m_hasEscapes = text.find('\\') != std::string_view::npos;
        readObject(record, {}, 0, false);
        completeMessage();
        // An object that a program merely prints, such as an HTTP reply, is not a record.
        return m_line.level != Level::None || !m_line.trace.empty() || m_line.wrapsOutput
            || ((m_hasMessage || m_line.format != "json") && hasTime());
    }

private:
    /// Nested objects come last, so that a record's own "message" wins over that of its error.
    void readObject(simdjson::dom::object object, const std::string& path, int depth, bool isError)
    {
        const bool wantsNames = m_purpose == Purpose::Display || m_fields;
        QVarLengthArray<simdjson::dom::key_value_pair, 4> nested;
        for (const auto member : object) {
            const JsonKey& key = jsonKeyNamed(member.key);
            if (!key.format.empty() && depth == 0)
                m_line.format = key.format;
            Role role = key.role;
            if (isError && (member.key == "type" || (role == Role::Message && m_hasMessage)))
                role = role == Role::Message ? Role::ErrorMessage : Role::ErrorType;
            if (role != Role::Other && takeOwn(role, member.value, depth))
                continue;
            if (member.value.is_object() && depth < MaxDepth) {
                nested.append(member);
                continue;
            }
            const bool isShown = takeShown(role, member.value);
            if (wantsNames && (!m_fields || m_fields->keeps(path, member.key)))
                addField(path, member.key, member.value, isShown);
        }
        for (const auto& [key, value] : nested) {
            readObject(value.get_object().value_unsafe(), wantsNames ? path + std::string(key) + '.' : path, depth + 1,
                       jsonKeyNamed(key).role == Role::Error);
        }
    }

    void addField(const std::string& path, std::string_view key, element value, bool isShown)
    {
        std::array<char, 32> digits;
        const auto kind = value.is_string() ? Field::Kind::Text
            : value.is_number()             ? Field::Kind::Number
                                            : Field::Kind::Json;
        const std::string json = kind == Field::Kind::Json ? simdjson::minify(value) : std::string();
        const std::string_view text = kind == Field::Kind::Json ? json : spelling(value, digits);
        if (m_fields)
            m_fields->add(path, key, text, kind);
        else if (!isShown)
            m_line.fields.push_back({path + std::string(key), std::string(text)});
    }

    /// Returns whether \a value is the record's time, level or message.
    bool takeOwn(Role role, element value, int depth)
    {
        switch (role) {
        case Role::Message:
        case Role::Output:
            return !m_hasMessage && takeMessage(role, value);
        case Role::Batch:
            if (m_hasMessage || !value.is_array())
                return false;
            m_line.message = otlpAsJsonLines(value);
            return m_hasMessage = m_line.wrapsOutput = m_line.isBatch = true;
        case Role::Level:
            m_numberedLevel = depth == 0 && value.is_number() ? priorityOf(value) : m_numberedLevel;
            return takeLevel(m_line.format == "gelf" && value.is_number() ? m_numberedLevel : levelOf(value));
        case Role::Priority:
            return takeLevel(priorityOf(value));
        case Role::MongoLevel: {
            std::string_view letter;
            return m_line.format == "mongodb" && !value.get(letter) && !letter.empty()
                && takeLevel(levelOfLetter(letter.front()));
        }
        case Role::MongoTime:
            if (element date; depth == 0 && !value["$date"].get(date)) {
                m_line.format = "mongodb";
                return takeOwn(Role::Time, date, depth);
            }
            return false;
        case Role::Time:
            if (m_purpose != Purpose::Glance || m_hasEscapes)
                return !m_line.time && takeTime(value);
            m_unreadTimes.append(value);
            return false;
        default:
            return false;
        }
    }

    /// Notes what else \a value says. Returns whether it has become a part of the message or the trace.
    bool takeShown(Role role, element value)
    {
        std::string_view text;
        const bool isText = !value.get(text);
        if (isText && m_hasEscapes && (contains(trimmed(text), "\n") || (role == Role::Trace && indentOf(text) > 0))) {
            takeTrace(text);
            return true;
        }
        switch (role) {
        case Role::Error:
            return isText && m_error.empty() && !(m_error = text).empty();
        case Role::ErrorType:
            m_errorType = text;
            return false;
        case Role::ErrorMessage:
            m_errorMessage = text;
            return false;
        case Role::Body:
        case Role::Request:
            (role == Role::Body ? m_body : m_request) = text;
            return false;
        case Role::Method:
            m_method = text;
            return false;
        case Role::Status:
            m_status = value;
            return false;
        case Role::Logger:
            m_line.format = text.starts_with("http.log.access") ? "caddy" : m_line.format;
            return false;
        case Role::Program:
            m_line.stream.insert(0, text);
            return false;
        case Role::Process:
            m_line.stream.append(1, '[').append(text).append(1, ']');
            return false;
        default:
            return role == Role::Trace && takeTraceLines(value);
        }
    }

    bool takeMessage(Role role, element value)
    {
        std::string_view text;
        simdjson::dom::array bytes;
        if (!value.get(text)) {
            m_line.message = withoutLineEnds(text);
        } else if (role == Role::Output && !value.get(bytes) && bytes.at(0).is_number()) {
            // So the journal spells a message with control characters.
            for (const element item : bytes) {
                if (std::uint64_t byte = 0; !item.get(byte))
                    m_line.message += static_cast<char>(byte);
            }
            m_line.message.resize(withoutLineEnds(m_line.message).size());
        } else {
            return false;
        }
        m_line.wrapsOutput = role == Role::Output;
        return m_hasMessage = true;
    }

    bool takeLevel(Level level) { return m_line.level == Level::None && (m_line.level = level) != Level::None; }

    bool takeTime(element value)
    {
        std::array<char, 32> digits;
        const std::string_view text = spelling(value, digits);
        const Timestamp time = scanAnyTime(text, m_calendar);
        if (time.size == 0)
            return false;
        m_line.time = time.milliseconds;
        if (m_purpose == Purpose::Display && scanEpoch(text).size > 0) {
            const QDateTime when = QDateTime::fromMSecsSinceEpoch(time.milliseconds, QTimeZone::UTC);
            m_line.timeText = when.toString(Qt::ISODateWithMs).toStdString();
        } else if (m_purpose == Purpose::Display || m_fields) {
            m_line.timeText = text;
        }
        return true;
    }

    bool hasTime()
    {
        return m_line.time || std::ranges::any_of(m_unreadTimes, [this](element time) { return takeTime(time); });
    }

    bool takeTraceLines(element value)
    {
        simdjson::dom::array lines;
        if (value.get(lines) || !lines.at(0).is_string())
            return false;
        for (const element line : lines) {
            if (std::string_view text; !line.get(text))
                takeTrace(text);
        }
        return true;
    }

    void takeTrace(std::string_view text)
    {
        text = withoutLineEnds(text);
        // Some loggers repeat the message in a nested object.
        if (text != m_line.message)
            m_line.trace.append(m_line.trace.empty() ? "" : "\n").append(text);
    }

    void completeRequest(element value)
    {
        // request completed   HTTP response   access
        static const Pattern routine(R"((?i)^(?=.{0,24}$).*(?:request|response|http|access))");
        std::array<char, 32> digits;
        const std::string_view status = spelling(value, digits);
        const Level level = levelOfStatus(status);
        if (m_line.level == Level::None && hasTime())
            takeLevel(level);
        if (level != Level::Error || !m_error.empty() || !m_line.trace.empty()
            || (m_hasMessage && m_line.level >= Level::Error && !routine.matches(m_line.message)))
            return;
        m_line.failedRequest.append(1, '"').append(m_method).append(m_method.empty() ? "" : " ").append(m_request);
        m_line.failedRequest.append("\" ").append(status).append(1, ' ');
    }

    /// As an access log has it: "GET /cart" 200. Without a method or a status, it is the request as given.
    [[nodiscard]] std::string requestText() const
    {
        const bool hasMethod = contains(m_request, " ");
        if (!m_status || m_request.empty() || (!hasMethod && m_method.empty()))
            return std::string(m_request);
        std::array<char, 32> digits;
        std::string text = hasMethod ? "\"" : '"' + std::string(m_method) + ' ';
        return text.append(m_request).append("\" ").append(spelling(*m_status, digits));
    }

    /// With what only the whole object tells.
    void completeMessage()
    {
        if (m_line.format == "gelf")
            takeLevel(m_numberedLevel);
        if (m_error.empty() && m_line.trace.empty())
            m_error = m_errorMessage;
        if (m_status && !m_request.empty())
            completeRequest(*m_status);
        if (!m_hasMessage && m_line.level != Level::None)
            m_line.message = m_body.empty() ? requestText() : std::string(m_body);
        if (!m_error.empty() && !contains(m_line.message, m_error))
            m_line.message.append(m_line.message.empty() ? "" : ": ").append(m_error);

        // ECS and OpenTelemetry may give the frames alone, and the error's type and message apart from them.
        std::string& trace = m_line.trace;
        if (m_errorType.empty() || indentOf(trace) == 0)
            return;
        const std::string error = std::string(m_errorType).append(m_errorMessage.empty() ? "" : ": ") += m_errorMessage;
        if (trace.starts_with("  File \""))
            trace = "Traceback (most recent call last):\n" + trace + '\n' + error;
        else
            trace = error + '\n' + trace;
    }

    JsonLine& m_line;
    FieldList* m_fields;
    Calendar m_calendar;
    Purpose m_purpose;
    QVarLengthArray<element, 2> m_unreadTimes;
    bool m_hasMessage = false;
    /// Without any, no value has several lines.
    bool m_hasEscapes = false;
    /// What a small "level" means if the record turns out to be GELF.
    Level m_numberedLevel = Level::None;
    std::string_view m_method;
    std::optional<element> m_status;
    std::string_view m_body;
    std::string_view m_request;
    std::string_view m_error;
    std::string_view m_errorType;
    std::string_view m_errorMessage;
};

/// Makes \a outer the \a inner record that it has wrapped.
void unwrap(JsonLine& outer, JsonLine inner)
{
    if (!inner.time) {
        inner.time = outer.time;
        inner.timeText = outer.timeText;
    }
    inner.level = inner.level == Level::None ? outer.level : inner.level;
    inner.fields.insert(inner.fields.end(), outer.fields.begin(), outer.fields.end());
    outer = std::move(inner);
}

} // namespace

bool mayBeJsonLine(std::string_view text)
{
    return text.starts_with('{') && text.substr(1 + indentOf(text.substr(1))).starts_with('"');
}

std::optional<JsonLine> readJsonLine(std::string_view text)
{
    JsonLine line;
    if (!ObjectReader(line, Purpose::Display).read(trimmed(text)))
        return std::nullopt;
    for (int depth = 1; depth < MaxJsonDepth && line.wrapsOutput; ++depth) {
        const std::string message = line.message;
        const std::string_view first = std::string_view(message).substr(0, message.find('\n'));
        JsonLine inner;
        if (!ObjectReader(inner, Purpose::Display).read(first))
            break;
        // The other records of a batch follow the first.
        for (std::size_t end = first.size(); end < message.size();) {
            const std::size_t begin = std::exchange(end, std::min(message.find('\n', end + 1), message.size())) + 1;
            const std::string_view further = std::string_view(message).substr(begin, end - begin);
            JsonLine other;
            const bool isRecord = ObjectReader(other, Purpose::Display).read(further);
            inner.trace.append(inner.trace.empty() ? "" : "\n").append(isRecord ? readableText(other) : further);
        }
        unwrap(line, std::move(inner));
    }
    return line;
}

bool scanJsonLine(std::string_view text, JsonLine& line, Calendar calendar, FieldList* fields)
{
    return ObjectReader(line, Purpose::Scan, calendar, fields).read(trimmed(text));
}

bool glanceAtJsonLine(std::string_view text, JsonLine& line)
{
    return ObjectReader(line, Purpose::Glance).read(trimmed(text));
}

std::string readableText(const JsonLine& line)
{
    constexpr std::array<std::string_view, 6> LevelNames{"", "DEBUG", "INFO", "WARNING", "ERROR", "FATAL"};
    std::string text = line.timeText;
    for (const std::string_view part :
         {LevelNames[static_cast<std::size_t>(line.level)], std::string_view(line.message)})
        text.append(text.empty() || part.empty() ? "" : " ").append(part);
    return text.append(text.empty() || line.trace.empty() ? "" : "\n").append(line.trace);
}

bool unquoteJson(std::string_view literal, std::string& into)
{
    std::string_view text;
    if (parse(literal).get(text))
        return false;
    into = text;
    return true;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/calendar.h"
#include "parsers/logline.h"

#include <string>
#include <vector>

namespace tracefold {

class FieldList;

/// An application's JSON inside Docker's, inside a collector's.
constexpr int MaxJsonDepth = 3;
/// A record is read whole up to this size, although parsers see only the start of any other long line.
constexpr std::size_t MaxRecordBytes = std::size_t{2} << 20;

struct JsonField
{
    /// Nested keys are joined with dots: "req.method".
    std::string key;
    /// A string as it reads; anything else as JSON.
    std::string value;
};

/// A record of a JSON-lines log. Every text has real line breaks, and any may be empty.
struct JsonLine
{
    /// As written, or in ISO 8601 if it was a number.
    std::string timeText;
    std::optional<std::int64_t> time;
    Level level = Level::None;
    /// With the record's "error" after a colon, if it has one.
    std::string message;
    /// Every other value of several lines, such as a stack trace, one after the other.
    std::string trace;
    /// If it says no more than that a request was answered with 5xx: that, as an access log has it, and a blank.
    std::string failedRequest;
    /// The process that a journal names: "app[812]".
    std::string stream;
    /// The rest, in the order written.
    std::vector<JsonField> fields;
    /// "json", or the id of a format with keys of its own. Empty if the text is no JSON object.
    std::string_view format;
    /// The message is a program's own output, as in Docker's json-file logs.
    bool wrapsOutput = false;
    /// That output is several records, one to a line.
    bool isBatch = false;
};

/// Whether \a text starts as a JSON object with members does. Python's {'loss': 0.3} does not.
[[nodiscard]] bool mayBeJsonLine(std::string_view text);

/// Nothing unless \a text is a JSON object with a level, a trace, a program's output, or a message and a time. It
/// need not be strict; see repairedJson(). A record inside a transport's JSON is unwrapped. Any thread may call these
/// functions.
[[nodiscard]] std::optional<JsonLine> readJsonLine(std::string_view text);

/// The same for a scan: it reuses the memory of \a line, unwraps nothing, and leaves out its fields. Any object's
/// members are added to \a fields, but for a record's time, level and message.
[[nodiscard]] bool scanJsonLine(std::string_view text, JsonLine& line, Calendar calendar, FieldList* fields = nullptr);
/// The same, but it may leave out the time too.
[[nodiscard]] bool glanceAtJsonLine(std::string_view text, JsonLine& line);

/// "2024-05-01T12:00:01Z ERROR message", and the trace on the following lines.
[[nodiscard]] std::string readableText(const JsonLine& line);

/// Sets \a into to what the double-quoted \a literal stands for. Returns false if it is not a JSON string.
[[nodiscard]] bool unquoteJson(std::string_view literal, std::string& into);

} // namespace tracefold

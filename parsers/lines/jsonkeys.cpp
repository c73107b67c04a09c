// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/jsonkeys.h"

#include <array>

namespace tracefold {
namespace {

/// A hash table with open addressing, mostly empty so that a miss ends at once.
using KeyTable = std::array<JsonKey, 512>;

/// Where \a name is, or would go.
constexpr std::size_t slotOf(const KeyTable& table, std::string_view name)
{
    const auto byte = [](char c) { return std::size_t{static_cast<unsigned char>(c)}; };
    std::size_t slot = (name.size() * 47 + byte(name.front()) * 13 + byte(name.back())) % table.size();
    while (!table[slot].name.empty() && table[slot].name != name)
        slot = (slot + 1) % table.size();
    return slot;
}

constexpr auto Keys = [] {
    using enum JsonKey::Role;
    const auto keys = std::to_array<JsonKey>({
        // pino, bunyan, winston, zap, logrus, slog, Logstash, Serilog, .NET, structlog, loguru, Monolog and tracing
        {"message", Message},
        {"msg", Message},
        {"Message", Message},
        {"@m", Message},
        {"@mt", Message},
        {"@message", Message},
        {"RenderedMessage", Message},
        {"MessageTemplate", Message},
        {"event", Message},
        {"level", Level},
        {"Level", Level},
        {"LogLevel", Level},
        {"levelname", Level},
        {"level_name", Level},
        {"lvl", Level},
        {"severity", Level},
        {"@l", Level},
        {"@level", Level},
        {"time", Time},
        {"Time", Time},
        {"timestamp", Time},
        {"Timestamp", Time},
        {"@timestamp", Time},
        {"ts", Time},
        {"@t", Time},
        {"asctime", Time},
        {"datetime", Time},
        {"timeMillis", Time},
        {"error", Error},
        {"err", Error},
        {"exception", Error},
        {"exc", Error},
        {"error_message", Error},
        {"errorMessage", Error},
        {"traceback", Trace},
        {"stack", Trace},
        {"stacktrace", Trace},
        {"stack_trace", Trace},
        {"exc_info", Trace},
        {"backtrace", Trace},
        {"logger", Logger},
        // Docker, go test and Google Cloud
        {"log", Output},
        {"Output", Output},
        {"textPayload", Output},

        {"MESSAGE", Output, "journald"},
        {"PRIORITY", Priority},
        {"__REALTIME_TIMESTAMP", Time},
        {"SYSLOG_IDENTIFIER", Program},
        {"_PID", Process},

        {"log.level", Level, "ecs"},
        {"ecs.version", Other, "ecs"},
        {"error.type", ErrorType},
        {"error.message", ErrorMessage},
        {"error.stack_trace", Trace},

        {"short_message", Message, "gelf"},

        {"t", MongoTime},
        {"s", MongoLevel},

        {"resourceLogs", Batch, "opentelemetry"},
        {"severityText", Level, "opentelemetry"},
        {"SeverityText", Level, "opentelemetry"},
        {"severity_text", Level, "opentelemetry"},
        {"timeUnixNano", Time},
        {"body", Body},
        {"Body", Body},
        {"exception.type", ErrorType},
        {"exception.message", ErrorMessage},
        {"exception.stacktrace", Trace},

        {"EdgeStartTimestamp", Time, "cloudflare"},
        {"EdgeResponseStatus", Status},
        {"ClientRequestURI", Request},

        // The variables of nginx, and Zeek's http.log
        {"time_local", Time},
        {"time_iso8601", Time},
        {"request", Request},
        {"request_uri", Request},
        {"uri", Request},
        {"status", Status},
        {"status_code", Status},
        {"statusCode", Status},
        {"StatusCode", Status},
        {"http_status", Status},
        {"http.status_code", Status},
        {"http.response.status_code", Status},
        {"DownstreamStatus", Status},
        {"response_code", Status},
        {"path", Request},
        {"url", Request},
        {"route", Request},
        {"RequestPath", Request},
        {"http.route", Request},
        {"url.path", Request},
        {"method", Method},
        {"RequestMethod", Method},
        {"request_method", Method},
        {"id.orig_h", Other, "zeek"},
    });
    KeyTable table;
    table.fill({"", Other, ""});
    for (const JsonKey& key : keys)
        table[slotOf(table, key.name)] = {key.name, key.role, key.format.empty() ? "" : key.format};
    return table;
}();

} // namespace

const JsonKey& jsonKeyNamed(std::string_view name)
{
    return Keys[slotOf(Keys, name.empty() ? " " : name)];
}

} // namespace tracefold

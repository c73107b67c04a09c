// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/columns/fieldrole.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/lines/timestamp.h"

namespace tracefold {
namespace {

constexpr std::size_t LongestTellingValue = 80;

// res.statusCode, sc-status, grpc.code
const Pattern OutcomeName(R"((?i)status([_-]?code)?$|(^|\.|response_?|exit_?|error_?)code$|(^|\.)(result|outcome)$)");
// req.url, RequestMethod, cs-uri-stem
const Pattern RequestName(R"((?i)(method|url|uri|uri-stem|path|route|endpoint)$)");
// responseTime, duration_ms, rt
const Pattern DurationName(R"((?i)time|dur|latency|elapsed|took|(^|[._-])(rt|[mun]s|secs?|seconds|millis)$|(?-i)Ms$)");
// 53, 0.053, 1.2ms
const Pattern Quantity(R"(^-?\d+(\.\d+)?(e[-+]?\d+)?([num]?s|µs)?$)");
// reqId, x-request-id, rid, trace.id
const Pattern RequestIdName(R"((?i)(req|request|trace|correlation|transaction)[._-]?id$|(^|\.)rid$)");
// user_id, orderId, id
const Pattern IdName(R"((^|[._-])(?i:id|uuid)$|[a-z]I[dD]$)");
// caller, source.line, req.headers.user-agent
const Pattern
    DetailName(R"((?i)(^|\.)(caller|lineno|func(_?name)?)$|^source\.|(user[._-]?agent|referr?er|remote_?port)$)");

bool isTime(std::string_view value)
{
    return !value.empty() && scanAnyTime(value).size == value.size();
}

} // namespace

FieldRole roleOf(std::string_view name, std::string_view value)
{
    if (DetailName.matches(name))
        return FieldRole::Detail;
    if (RequestName.matches(name) || value.starts_with('/'))
        return FieldRole::Request;
    if (RequestIdName.matches(name))
        return FieldRole::RequestId;
    if (value.size() > LongestTellingValue)
        return FieldRole::Detail;
    if (OutcomeName.matches(name))
        return FieldRole::Outcome;
    if (IdName.matches(name))
        return FieldRole::Id;
    if (isTime(value))
        return FieldRole::Detail;
    if (!Quantity.matches(value))
        return FieldRole::Text;
    return value.ends_with('s') || DurationName.matches(name) ? FieldRole::Duration : FieldRole::Number;
}

std::string_view lastPartOf(std::string_view name)
{
    return name.substr(name.rfind('.') + 1);
}

} // namespace tracefold

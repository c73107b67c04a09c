// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/service/commonvalues.h"

#include "core/pattern.h"
#include "core/text.h"
#include "engine/service/servicelog.h"

#include <algorithm>
#include <cmath>

namespace tracefold {
namespace {

/// The records of a request are looked for within so many lines.
constexpr std::int64_t Reach = 25;
constexpr std::size_t MaxShared = 4;
constexpr double LeastShare = 0.6;
/// Its share among the others is lower by this much.
constexpr double LeastLead = 0.3;
/// The natural logarithm of the odds against chance.
constexpr double LeastEvidence = 6;
/// A field that fewer other records have is part of the error's message.
constexpr int FewOthers = 10;

// reqId   request_id   trace.id   rid
const Pattern
    RequestId(R"((?i)(?:^|[._-])(?:(?:req|request|trace|correlation|transaction|txn|job|task)[._-]?id|rid)$)");
// These only say where it was logged, or what the error is.
const Pattern
    OfTheMessage(R"((?i)(?:^|[._@-])(?:caller|logger|logger_?name|file|line|lineno|func|function|source|module)"
                 R"(|class|target|event|level\w*|severity|err|error|exception|stack\w*|msg|message)(?:$|[._]))");
// These follow from the failure.
const Pattern
    OfTheOutcome(R"((?i)status|code$|result|outcome|success|duration|latency|time$|elapsed|_ms$|^rt$|bytes|size)");
const Pattern Method(R"((?i)method$|verb$)");

using Fields = decltype(Entry::fields);

/// The fields of the record at \a line, and then those of its request's other records.
Fields fieldsAt(LineNumber line, ServiceLog& log)
{
    const LineRange record = log.recordAround(line);
    Fields own;
    bool found = false;
    log.forEach({record.begin, line + 1}, [&](const Entry& entry) {
        if (!found || entry.level >= Level::Warning)
            own = entry.fields;
        found = true;
    });
    const auto id = std::ranges::find_if(own, [](const auto& field) { return RequestId.matches(field.first); });
    if (id == own.end())
        return own;
    const auto hasId = [&id](const auto& field) { return field.second == id->second; };
    log.forEach({record.begin - Reach, record.end + Reach}, [&](const Entry& entry) {
        if (std::ranges::any_of(entry.fields, hasId))
            own.insert(entry.fields.begin(), entry.fields.end());
    });
    return own;
}

/// Where fieldsAt() found a \a field of the record at \a printing.
LineNumber lineWith(const std::pair<std::string, std::string>& field, LineNumber printing, ServiceLog& log)
{
    const LineRange record = log.recordAround(printing);
    LineNumber line = printing;
    log.forEach({record.begin - Reach, record.end + Reach}, [&](const Entry& entry) {
        if (const auto own = entry.fields.find(field.first); own != entry.fields.end() && own->second == field.second)
            line = entry.line;
    });
    return line;
}

/// Nothing if too few have the field.
std::optional<double> shareAmongOthers(const std::string& name, const std::string& value, const ServiceLog& log)
{
    int having = 0;
    int same = 0;
    for (const Entry& entry : log.sample()) {
        if (const auto field = entry.fields.find(name); entry.level < Level::Error && field != entry.fields.end()) {
            ++having;
            same += field->second == value ? 1 : 0;
        }
    }
    return having < FewOthers ? std::nullopt : std::optional(static_cast<double>(same) / having);
}

} // namespace

std::vector<SharedValue> valuesInCommon(const std::vector<LineNumber>& printings, ServiceLog& log)
{
    // The printings that have each field.
    std::map<std::pair<std::string, std::string>, std::vector<LineNumber>> having;
    for (const LineNumber line : printings) {
        for (const auto& field : fieldsAt(line, log))
            having[field].push_back(line);
    }
    std::vector<SharedValue> shared;
    for (const auto& [field, lines] : having) {
        const auto count = static_cast<double>(lines.size());
        const auto& [name, value] = field;
        const double share = count / static_cast<double>(printings.size());
        if (share < LeastShare || OfTheMessage.matches(name))
            continue;
        const auto others = shareAmongOthers(name, value, log);
        if (others && share - *others >= LeastLead
            && count * std::log(share / std::max(*others, 0.01)) >= LeastEvidence)
            shared.push_back({toQString(name), toQString(value), share, *others, lineWith(field, lines.front(), log)});
    }
    std::ranges::stable_sort(shared, {}, [](const SharedValue& it) {
        const std::string name = it.field.toStdString();
        return std::tuple(OfTheOutcome.matches(name), Method.matches(name), it.shareOfOthers - it.share);
    });
    shared.resize(std::min(shared.size(), MaxShared));
    return shared;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/service/servicelog.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/lines/timestamp.h"
#include "parsers/tokens/tokens.h"

#include <algorithm>
#include <set>

namespace tracefold {
namespace {

constexpr std::int64_t Stretches = 64;
constexpr std::int64_t StretchLines = 16;
constexpr std::size_t KeptBytes = 400;
constexpr std::int64_t LongestRecord = 1000;

/// A log with so many requests in its sample, and one in every twenty records, is a server's.
constexpr std::int64_t FewRequests = 10;
/// A routine takes this many records and this long, or else very many records.
constexpr std::int64_t RoutineRecords = 200;
constexpr double RoutineMs = 10 * 60'000;
constexpr std::int64_t ManyRecords = 2000;

// "GET /cart HTTP/1.1" 200   request completed   grpc.code=OK
const Pattern Request(R"(\b(?:GET|POST|PUT|DELETE|PATCH|HEAD)\b\W{1,8}/|(?i:\b(?:request (?:completed|served|handled))"
                      R"(|(?:incoming|handled|served|http) request)\b))");
// status   res.statusCode   http.method   request_id
const Pattern RequestField(R"((?i)(?:^|\.|_)(?:status_?code|method|route|req(?:uest)?_?id)$)");
// Epoch 3/10   loss=0.1   12.5it/s
const Pattern
    Computing(R"((?i)\b(?:epoch|(?:global_|time ?)?step|iter(?:ation)?)\W{0,3}\d|loss\W{1,4}\d|\d ?it/s|\ds/it)");

bool isRequest(const Entry& entry)
{
    return Request.matches(entry.message)
        || std::ranges::any_of(entry.fields, [](const auto& field) { return RequestField.matches(field.first); });
}

} // namespace

ServiceLog::ServiceLog(const LineReader& reader, const LineDecoder& decoder, const LineSet& traceLines)
    : m_reader(reader)
    , m_traceLines(traceLines)
    , m_calendar(decoder.calendar())
    , m_fields(decoder)
{
    readSample();
    const std::int64_t size = std::ssize(m_sample);
    const double weight = std::max(1.0, static_cast<double>(lineCount()) / (Stretches * StretchLines));
    const auto records = static_cast<std::int64_t>(weight * static_cast<double>(size));
    m_ordinary = weight * static_cast<double>(std::ranges::count_if(m_sample, [](const Entry& it) {
                     return it.level < Level::Warning;
                 }));
    const auto computing
        = std::ranges::count_if(m_sample, [](const Entry& it) { return Computing.matches(it.message); });
    const auto requests = std::ranges::count_if(m_sample, isRequest);
    m_requests = weight * static_cast<double>(requests);
    m_serves = requests >= FewRequests && 20 * requests >= size && requests > computing;

    std::set<std::uint64_t> templates;
    std::int64_t headed = 0;
    for (const Entry& entry : m_sample) {
        templates.insert(templateOf(entry.message));
        headed += entry.hasHeader || entry.time ? 1 : 0;
    }
    m_keepsRoutine = records >= RoutineRecords && 5 * headed >= 3 * size && 2 * std::ssize(templates) <= size
        && 20 * computing < size;
    if (m_serves || m_keepsRoutine)
        setClock();
    m_keepsRoutine = m_keepsRoutine && (records >= ManyRecords || (isTimed() && span() >= RoutineMs));
}

void ServiceLog::readSample()
{
    const auto keep = [this](const Entry& entry) { m_sample.push_back(entry); };
    if (lineCount() <= Stretches * StretchLines) {
        forEach(m_reader.all(), keep);
        return;
    }
    for (std::int64_t stretch = 0; stretch < Stretches; ++stretch) {
        const LineNumber first{(lineCount() - StretchLines) * stretch / (Stretches - 1)};
        forEach({first, first + StretchLines}, keep);
    }
}

void ServiceLog::forEach(LineRange range, const std::function<void(const Entry&)>& visit)
{
    m_reader.forEach({std::max(range.begin, LineNumber{}), range.end}, [&](const RawLine& raw) {
        const LineRecord& record = m_fields.read(raw.text);
        const std::string_view message = record.message.substr(0, std::min(record.message.find('\n'), KeptBytes));
        const bool continues = m_traceLines.contains(raw.number) || message.empty() || indentOf(message) > 0;
        if (continues && !record.hasHeader)
            return true;
        Entry entry{raw.number, record.time, record.level, record.hasHeader, std::string(trimmed(message)), {}};
        if (!record.stream.empty())
            entry.fields.emplace("stream", record.stream);
        const FieldList& fields = m_fields.fields();
        for (std::size_t index = 0; index < fields.size(); ++index) {
            // A value is never cut, since the part of a secret would not be recognised.
            if (const Field field = fields[index]; field.value.size() <= KeptBytes && !contains(field.value, "\n"))
                entry.fields.insert_or_assign(std::string(field.name), field.value);
        }
        visit(entry);
        return true;
    });
}

LineRange ServiceLog::recordAround(LineNumber line) const
{
    LineRange record = LineRange::of(line);
    const auto inLongTrace = [this](LineNumber at, LineNumber next) {
        return next >= LineNumber{} && m_traceLines.contains(at) && m_traceLines.contains(next);
    };
    while (record.size() < LongestRecord && inLongTrace(record.begin, record.begin - 1))
        --record.begin;
    while (record.size() < LongestRecord && inLongTrace(record.end - 1, record.end))
        ++record.end;
    if (record.size() > 1 && record.begin > LineNumber{})
        --record.begin;
    return record;
}

void ServiceLog::setClock()
{
    std::vector<Tick> ticks;
    std::size_t timed = 0;
    for (const Entry& entry : m_sample) {
        if (!entry.time)
            continue;
        ++timed;
        // Threads write a little out of order.
        constexpr std::int64_t SlackMs = 60'000;
        if (ticks.empty() || *entry.time + SlackMs >= ticks.back().time)
            ticks.push_back({entry.line, ticks.empty() ? *entry.time : std::max(*entry.time, ticks.back().time)});
    }
    if (5 * timed < m_sample.size() || 10 * ticks.size() < 9 * timed || ticks.empty()
        || ticks.front().time == ticks.back().time)
        return;
    const std::string first = m_reader.line(ticks.front().line);
    m_zone = locateTimestamp(first, findSeconds(first), ticks.front().time, m_calendar).second.zone;
    m_clock = {ticks.front()};
    for (const Tick& tick : std::span(ticks).subspan(1))
        addTicks(m_clock.back(), tick, (ticks.back().time - ticks.front().time) / (2 * Stretches) + 1);
}

void ServiceLog::addTicks(Tick from, Tick to, std::int64_t longest)
{
    std::optional<Tick> middle;
    if (to.time - from.time > longest && to.line - from.line > 1) {
        const LineNumber half = from.line + (to.line - from.line) / 2;
        m_reader.forEach({half, std::min(to.line, half + LongestRecord)}, [&](const RawLine& raw) {
            if (const auto time = m_fields.read(raw.text).time)
                middle = {raw.number, std::clamp(*time, from.time, to.time)};
            return !middle;
        });
    }
    if (!middle) {
        m_clock.push_back(to);
        return;
    }
    addTicks(from, *middle, longest);
    addTicks(*middle, to, longest);
}

double ServiceLog::elapsedAt(LineNumber line) const
{
    if (!isTimed())
        return static_cast<double>(line.value);
    const auto next = std::ranges::lower_bound(m_clock, line, {}, &Tick::line);
    if (next == m_clock.begin() || next == m_clock.end())
        return next == m_clock.begin() ? 0 : static_cast<double>(m_clock.back().time - m_clock.front().time);
    const Tick& before = next[-1];
    return static_cast<double>(before.time - m_clock.front().time)
        + static_cast<double>(next->time - before.time) * static_cast<double>(line - before.line)
        / static_cast<double>(next->line - before.line);
}

LineNumber ServiceLog::lineAt(double elapsed) const
{
    LineRange open = m_reader.all();
    while (!open.empty()) {
        const LineNumber middle = open.begin + open.size() / 2;
        if (elapsedAt(middle) < elapsed)
            open.begin = middle + 1;
        else
            open.end = middle;
    }
    return open.begin;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/evidence.h"

#include "engine/model/fingerprint.h"
#include "parsers/events/eventmatcher.h"
#include "parsers/events/eventrule.h"

#include <algorithm>

namespace tracefold {
namespace {

constexpr std::size_t MaxGroupsInPool = 400;
constexpr std::size_t MaxFrequent = 100;
constexpr std::int64_t Often = 5;
/// Patterns are made on the one thread that all others wait for: so many, and then one for so many errors.
constexpr std::int64_t FreePatterns = 20'000;
constexpr std::int64_t ErrorsForEachPattern = 64;
constexpr std::size_t OccurrencesAtEachEnd = 3;
constexpr std::size_t MarkersAtEachEnd = 10'000;
constexpr std::size_t MaxStreams = 1024;

LineNumber lineOf(const Occurrence& occurrence)
{
    const Event* event = std::get_if<Event>(&occurrence);
    return event ? event->line : std::get<1>(occurrence)->outline().traces.front().messageLine;
}

std::optional<std::int64_t> timeOf(const Occurrence& occurrence)
{
    const Event* event = std::get_if<Event>(&occurrence);
    return event ? event->time : std::get<1>(occurrence)->outline().time;
}

} // namespace

void Evidence::add(Event event)
{
    const EventRule& rule = *event.rule;
    if (isMarker(rule.role) || rule.role == EventRole::Unhandled) {
        if (m_earlyMarkers.size() < MarkersAtEachEnd) {
            m_earlyMarkers.push_back(event);
        } else {
            m_lateMarkers.push_back(event);
            if (m_lateMarkers.size() > MarkersAtEachEnd) {
                m_lateMarkers.pop_front();
                m_truncated = true;
            }
        }
    }
    if (isMarker(rule.role) && rule.role != EventRole::Step && rule.role < EventRole::GroupBegin)
        m_latestNews = event.line;
    if (isMarker(rule.role) || !bearsOnDiagnosis(rule.role, event.level))
        return;

    const bool ends = rule.fatal || rule.byUser || rule.role == EventRole::Test || rule.role == EventRole::Death;
    Pool& pool = ends ? m_fatal : rule.role == EventRole::Cause ? m_strong : m_weak;
    // A compiler's or a test's errors differ in a name and are each to be mended; a logger's are one.
    const bool byLogger = event.level >= Level::Error || (event.time && rule.role == EventRole::Suspect);
    const bool logged = !ends && byLogger && event.file.empty() && !rule.statedBy && !isFailedRequest(event.type);
    const auto pattern = logged ? learn(event.type, event.message) : std::nullopt;
    std::string key = rule.id + (pattern ? '~' + std::to_string(*pattern) : fingerprintOf(event.type, event.message));
    // Where the cause is stated further down, equal first lines need not be the same failure.
    if (rule.statedBy || rule.role == EventRole::Test)
        key += std::to_string(event.line.value);
    const std::string stream = event.stream;
    count(pool, std::move(key), pattern, stream, std::move(event));
}

void Evidence::add(std::shared_ptr<const PackedChain> chain, std::string key)
{
    const TraceChain& outline = chain->outline();
    if (outline.disposition == Disposition::Dump)
        return;
    const bool ends = outline.disposition == Disposition::Uncaught;
    const std::string& stream = outline.stream.empty() ? outline.traces.front().thread : outline.stream;
    const Trace& root = outline.traces.front();
    std::optional<PatternLearner::Id> pattern;
    // A short message leaves it to the place to tell errors apart.
    if (!ends && outline.level != Level::None && root.message.find(' ') != root.message.rfind(' '))
        pattern = learn(root.type, root.message);
    if (pattern)
        key = '~' + std::to_string(*pattern) + '|' + root.type + '|' + outline.traces.back().type;
    count(ends ? m_fatal : m_strong, std::move(key), pattern, stream, std::move(chain));
}

std::optional<PatternLearner::Id> Evidence::learn(std::string_view type, std::string_view message)
{
    const std::string typed = type.empty() ? std::string() : std::string(shortType(type)).append(": ") += message;
    const std::string_view text = type.empty() ? message : typed;
    return m_patterns.made() < FreePatterns + ++m_logged / ErrorsForEachPattern ? m_patterns.add(text)
                                                                                : m_patterns.addIfKnown(text);
}

std::optional<PatternLearner::Id> Evidence::patternOf(const ErrorGroup& group) const
{
    return group.pattern ? std::optional(m_patterns.current(*group.pattern)) : std::nullopt;
}

void Evidence::count(Pool& pool, std::string key, std::optional<PatternLearner::Id> pattern, const std::string& stream,
                     Occurrence occurrence)
{
    const auto [entry, isNew] = pool.groups.try_emplace(key);
    ErrorGroup& group = entry->second;
    const LineNumber line = lineOf(occurrence);
    group.lines.add(line);
    // Among more distinct errors than are kept, one more is no news.
    if (&pool == &m_fatal || (isNew && pool.groups.size() <= MaxGroupsInPool))
        m_latestNews = std::max(m_latestNews.value_or(line), line);
    group.pattern = pattern;
    if (const auto time = timeOf(occurrence)) {
        group.firstTime = std::min(group.firstTime.value_or(*time), *time);
        group.lastTime = std::max(group.lastTime.value_or(*time), *time);
    }
    if (!stream.empty() && group.streams.size() < MaxStreams
        && std::ranges::find(group.streams, stream) == group.streams.end())
        group.streams.push_back(stream);
    auto& kept = group.occurrences;
    kept.insert(std::ranges::upper_bound(kept, line, {}, lineOf), std::move(occurrence));
    if (kept.size() > 2 * OccurrencesAtEachEnd)
        kept.erase(kept.begin() + OccurrencesAtEachEnd);

    if (isNew)
        pool.earliest.emplace(line, std::move(key));
    if (pool.earliest.size() > MaxGroupsInPool / 2)
        pool.latest.insert(pool.earliest.extract(std::prev(pool.earliest.end())));
    if (pool.latest.size() > MaxGroupsInPool / 2)
        dropOldest(pool);
}

void Evidence::dropOldest(Pool& pool)
{
    const auto countOf = [&pool](const std::string& key) { return pool.groups.at(key).lines.count(); };
    std::string key = std::move(pool.latest.extract(pool.latest.begin()).value().second);
    if (countOf(key) >= Often) {
        if (pool.frequent.size() < MaxFrequent) {
            pool.frequent.push_back(std::move(key));
            return;
        }
        if (const auto rarest = std::ranges::min_element(pool.frequent, {}, countOf); countOf(*rarest) < countOf(key))
            std::swap(*rarest, key);
    }
    pool.groups.erase(key);
    m_truncated = true;
}

std::vector<const ErrorGroup*> Evidence::groups() const
{
    std::vector<const ErrorGroup*> all;
    for (const Pool* pool : {&m_fatal, &m_strong, &m_weak}) {
        for (const auto& [key, group] : pool->groups)
            all.push_back(&group);
    }
    return all;
}

std::vector<const Event*> Evidence::markers() const
{
    std::vector<const Event*> all;
    all.reserve(m_earlyMarkers.size() + m_lateMarkers.size());
    for (const Event& marker : m_earlyMarkers)
        all.push_back(&marker);
    for (const Event& marker : m_lateMarkers)
        all.push_back(&marker);
    return all;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/diagnosis/evidence.h"

#include "analysis/diagnosis/fingerprint.h"
#include "parsers/events/eventrule.h"

#include <algorithm>

namespace tracefold {
namespace {

constexpr std::size_t MaxTalliesInPool = 400;
constexpr std::size_t SightingsAtEachEnd = 3;
constexpr std::size_t MarkersAtEachEnd = 10'000;
constexpr std::size_t MaxStreams = 1024;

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
    const bool harmlessAndQuiet = rule.role == EventRole::Harmless && event.level < Level::Error;
    if (isMarker(rule.role) || rule.role == EventRole::Warning || harmlessAndQuiet)
        return;

    const bool ends = rule.fatal || rule.role == EventRole::Test || rule.role == EventRole::Death;
    Pool& pool = ends ? m_fatal : rule.role == EventRole::Cause ? m_strong : m_weak;
    std::string key = rule.id + fingerprintOf(event.type, event.message);
    // Where the cause is stated further down, equal first lines need not be the same failure.
    if (rule.statedBy || rule.role == EventRole::Test)
        key += std::to_string(event.line.value);
    const std::string stream = event.stream;
    count(pool, std::move(key), stream, std::move(event));
}

std::string Evidence::keyOf(const TraceChain& chain)
{
    return fingerprintOf(chain.traces.front()) + '|' + chain.traces.back().type;
}

void Evidence::add(std::shared_ptr<const PackedChain> chain, std::string key)
{
    const TraceChain& outline = chain->outline();
    if (outline.disposition == Disposition::Dump)
        return;
    const bool ends = outline.disposition == Disposition::Uncaught;
    const std::string& stream = outline.stream.empty() ? outline.traces.front().thread : outline.stream;
    count(ends ? m_fatal : m_strong, std::move(key), stream, std::move(chain));
}

void Evidence::count(Pool& pool, std::string key, const std::string& stream, Sighting sighting)
{
    const auto [entry, isNew] = pool.tallies.try_emplace(key);
    Tally& tally = entry->second;
    ++tally.count;
    if (!stream.empty() && tally.streams.size() < MaxStreams
        && std::ranges::find(tally.streams, stream) == tally.streams.end())
        tally.streams.push_back(stream);
    if (tally.sightings.size() == 2 * SightingsAtEachEnd)
        tally.sightings.erase(tally.sightings.begin() + SightingsAtEachEnd);
    tally.sightings.push_back(std::move(sighting));

    if (isNew && pool.tallies.size() > MaxTalliesInPool / 2)
        pool.evictable.push_back(std::move(key));
    if (pool.tallies.size() > MaxTalliesInPool) {
        pool.tallies.erase(pool.evictable.front());
        pool.evictable.pop_front();
        m_truncated = true;
    }
}

std::vector<const Tally*> Evidence::tallies() const
{
    std::vector<const Tally*> all;
    for (const Pool* pool : {&m_fatal, &m_strong, &m_weak}) {
        for (const auto& [key, tally] : pool->tallies)
            all.push_back(&tally);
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

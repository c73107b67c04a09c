// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/shapecache.h"

#include "core/bytes.h"

#include <algorithm>

namespace tracefold {
namespace {

// 2 MiB, of which the entries in use stay in the processor's cache.
constexpr std::size_t MaxEntries = std::size_t{1} << 16;
constexpr std::size_t MinEntries = std::size_t{1} << 10;
constexpr std::size_t MaxLineBytes = 4096;
// A shape is probed when it has cost about as many decodings as the probing will.
constexpr std::uint8_t SightingsBeforeCheck = 12;
constexpr std::uint8_t SightingsBeforeSearch = 200;
constexpr std::size_t RecentDependences = 32;
// With an id on every line, nothing is ever found; then only a tenth of the lines are tried.
constexpr std::size_t RestLines = 5 * MaxEntries;

/// The key of the lines of one shape that are decoded like \a raw.
std::uint64_t variantKey(std::uint64_t shape, std::string_view raw, const std::vector<NumberField>& numbers)
{
    const bool inRanges = std::ranges::all_of(numbers, [raw](const NumberField& number) {
        const auto value = [&] { return 10 * (raw[number.begin] - '0') + raw[number.begin + 1] - '0'; };
        return !number.hasRange() || (value() >= number.lowest && value() <= number.highest);
    });
    std::uint64_t digits = 0;
    for (const NumberField& number : numbers) {
        // Minutes and seconds are valid on any day.
        if (number.hasRange() && (inRanges || (number.highest == 59 && raw[number.begin] < '6'))) {
            digits = digits * 31 + 1;
            continue;
        }
        for (const char digit : raw.substr(number.begin, number.size))
            digits = (digits ^ static_cast<unsigned char>(digit)) * 0x100000001b3U;
    }
    return mixed(shape, digits);
}

} // namespace

/// Simpler than choosing what to forget, and the common shapes are soon back.
void ShapeCache::startAfresh()
{
    if (m_entries.size() == MaxEntries && m_hits < m_used / 8)
        m_rest = RestLines;
    m_entries.assign(std::clamp(8 * m_entries.size(), MinEntries, MaxEntries), {});
    if (m_dependences.size() > RecentDependences)
        m_dependences.erase(m_dependences.begin(), m_dependences.end() - RecentDependences);
    m_used = 0;
    m_hits = 0;
}

ShapeCache::Entry& ShapeCache::entryFor(std::uint64_t key)
{
    const std::size_t mask = m_entries.size() - 1;
    std::size_t at = (key ^ (key >> 32)) & mask;
    while (m_entries[at].key != key && m_entries[at].state != State::Empty)
        at = (at + 1) & mask;
    Entry& entry = m_entries[at];
    if (entry.state == State::Empty) {
        entry.key = key;
        entry.state = State::Counting;
        ++m_used;
    }
    return entry;
}

const LineTraits* ShapeCache::find(std::string_view raw)
{
    m_missed = nullptr;
    if (m_used >= m_entries.size() / 2)
        startAfresh();
    if (m_rest > 0 || raw.size() > MaxLineBytes) {
        m_rest -= std::min<std::size_t>(m_rest, 1);
        return nullptr;
    }
    Entry* entry = &entryFor(hashOf(withDigitsZeroed(raw, m_buffer)));
    m_missedVariant = entry->state == State::DependsOnDigits;
    if (m_missedVariant)
        entry = &entryFor(variantKey(entry->key, raw, m_dependences[entry->dependence].numbers));
    if (entry->state == State::Known) {
        ++m_hits;
        return &entry->traits;
    }
    m_missed = entry;
    return nullptr;
}

void ShapeCache::remember(std::string_view raw, const LineTraits& traits, LineDecoder& decoder)
{
    if (!m_missed)
        return;
    Entry& entry = *m_missed;
    if (!m_missedVariant) {
        const bool search = ++entry.sightings == SightingsBeforeSearch;
        const auto dependence
            = search || entry.sightings == SightingsBeforeCheck ? dependenceOf(raw, decoder, search) : std::nullopt;
        if (!dependence)
            return;
        if (!m_dependences[*dependence].numbers.empty()) {
            entry.dependence = static_cast<std::uint16_t>(*dependence);
            entry.state = State::DependsOnDigits;
            return;
        }
    }
    entry.traits = traits;
    entry.state = State::Known;
}

/// Shapes that start alike mostly depend on the same numbers, which is much cheaper to check than to \a search for.
std::optional<std::size_t> ShapeCache::dependenceOf(std::string_view raw, LineDecoder& decoder, bool search)
{
    if (m_dependences.empty())
        m_dependences.emplace_back();
    const std::string_view shape = withDigitsZeroed(raw, m_buffer);
    DigitProbe probe(raw, decoder);
    const std::size_t oldest = m_dependences.size() - std::min(m_dependences.size(), RecentDependences);
    for (std::size_t at = m_dependences.size(); at-- > oldest;) {
        if (shape.starts_with(m_dependences[at].start) && probe.dependsOnlyOn(m_dependences[at].numbers))
            return at;
    }
    if (!search)
        return std::nullopt;
    std::vector<NumberField> numbers = probe.significantNumbers();
    const std::size_t size = numbers.empty() ? 0 : numbers.back().end() + 1;
    m_dependences.push_back({std::string(shape.substr(0, size)), std::move(numbers)});
    return m_dependences.size() - 1;
}

} // namespace tracefold

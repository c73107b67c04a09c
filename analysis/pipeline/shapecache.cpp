// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/shapecache.h"

#include "core/bytes.h"
#include "core/text.h"
#include "parsers/lines/linedecoder.h"

#include <algorithm>

namespace tracefold {
namespace {

using Stretch = ShapeCache::Stretch;

// 2.5 MiB, of which the entries in use stay in the processor's cache.
constexpr std::size_t MaxEntries = std::size_t{1} << 16;
constexpr std::size_t MinEntries = std::size_t{1} << 10;
constexpr std::size_t MaxLineBytes = 4096;
// Probing costs 12 to about 100 decodings.
constexpr std::uint8_t SightingsBeforeProbing = 32;

/// Finds the numbers of a line that change how it is decoded, by halving the set of suspects.
class DigitProbe
{
public:
    DigitProbe(std::string_view raw, LineDecoder& decoder)
        : m_raw(raw)
        , m_decoder(decoder)
        , m_expected(decodingOf(raw))
    {
        for (std::size_t at = 0; at < raw.size(); ++at) {
            if (!isDigit(raw[at]))
                continue;
            if (at == 0 || !isDigit(raw[at - 1]))
                m_numbers.push_back({static_cast<std::uint16_t>(at), 0});
            ++m_numbers.back().size;
        }
    }

    /// In order; neighbours are joined.
    std::vector<Stretch> significantDigits()
    {
        search(0, m_numbers.size());
        return m_found;
    }

private:
    /// All that the scan takes from a decoding, apart from the text's digits.
    std::uint64_t decodingOf(std::string_view raw)
    {
        std::uint64_t hash = 0;
        for (const LogLine& line : m_decoder.decode({}, raw)) {
            hash = mixed(mixed(hash, static_cast<std::uint64_t>(line.level)), hashOf(line.stream));
            hash = mixed(mixed(hash, line.body.size()), hashOf(withDigitsZeroed(line.text, m_buffer)));
        }
        return hash;
    }

    /// Tries round numbers, as levels and statuses are, and two that are not.
    bool matters(std::size_t first, std::size_t last)
    {
        std::string variant(m_raw);
        for (const std::string_view digits : {"99", "11", "00", "10", "20", "30", "40", "50", "60", "70", "80", "90"}) {
            for (const Stretch number : std::span(m_numbers).subspan(first, last - first)) {
                std::fill_n(variant.begin() + number.begin, number.size, digits[1]);
                variant[number.begin] = digits[0];
            }
            if (decodingOf(variant) != m_expected)
                return true;
        }
        return false;
    }

    bool search(std::size_t first, std::size_t last)
    {
        if (first == last || !matters(first, last))
            return false;
        const std::size_t middle = (first + last) / 2;
        const bool inFirstHalf = middle > first && search(first, middle);
        const bool inSecondHalf = middle > first && search(middle, last);
        if (!inFirstHalf && !inSecondHalf) {
            if (m_found.empty() || m_foundUpTo != first)
                m_found.push_back(m_numbers[first]);
            const Stretch end = m_numbers[last - 1];
            m_found.back().size = static_cast<std::uint16_t>(end.begin + end.size - m_found.back().begin);
            m_foundUpTo = last;
        }
        return true;
    }

    std::string_view m_raw;
    LineDecoder& m_decoder;
    std::string m_buffer;
    std::uint64_t m_expected;
    std::vector<Stretch> m_numbers;
    std::vector<Stretch> m_found;
    std::size_t m_foundUpTo = 0;
};

} // namespace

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
    if (raw.size() > MaxLineBytes)
        return nullptr;
    // Starting afresh is simpler than choosing what to forget, and the common shapes are soon back.
    if (m_used >= m_entries.size() / 2) {
        m_entries.assign(std::clamp(8 * m_entries.size(), MinEntries, MaxEntries), {});
        m_used = 0;
    }
    Entry* entry = &entryFor(hashOf(withDigitsZeroed(raw, m_buffer)));
    m_missedVariant = entry->state == State::DependsOnDigits;
    if (m_missedVariant) {
        std::uint64_t key = entry->key;
        for (const Stretch digits : entry->digits) {
            for (const char c : raw.substr(digits.begin, digits.size))
                key = mixed(key, static_cast<unsigned char>(c));
        }
        entry = &entryFor(key);
    }
    if (entry->state == State::Known)
        return &entry->traits;
    m_missed = entry;
    return nullptr;
}

void ShapeCache::remember(std::string_view raw, const LineTraits& traits, LineDecoder& decoder)
{
    if (!m_missed || m_missed->state != State::Counting)
        return;
    Entry& entry = *m_missed;
    if (!m_missedVariant && ++entry.sightings < SightingsBeforeProbing)
        return;
    const auto digits = m_missedVariant ? std::vector<Stretch>() : DigitProbe(raw, decoder).significantDigits();
    if (digits.empty()) {
        entry.traits = traits;
        entry.state = State::Known;
    } else if (digits.size() <= entry.digits.size()) {
        std::ranges::copy(digits, entry.digits.begin());
        entry.state = State::DependsOnDigits;
    } else {
        entry.state = State::Unpredictable;
    }
}

} // namespace tracefold

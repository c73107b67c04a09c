// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/startcache.h"

#include "core/bytes.h"
#include "parsers/lines/linedecoder.h"

namespace tracefold {
namespace {

constexpr std::size_t ShortestHead = 2;
constexpr std::size_t LongestHead = 1024;
// A shape is probed when it has cost about as many decodings as the probing will.
constexpr int SightingsBeforeCheck = 12;
constexpr int SightingsBetweenChecks = 64;
constexpr int SightingsBeforeSearch = 200;

} // namespace

StartCache::Head StartCache::Head::extendedTo(std::size_t longer, std::string_view shape) const
{
    return {mixed(key + longer, hashOf(shape.substr(size, longer - size))), longer};
}

void StartCache::findHead(std::string_view shape)
{
    m_head = {};
    for (std::size_t size = ShortestHead; size != 0 && m_head.size <= shape.size(); size = m_longer.value(m_head.key))
        m_head = m_head.extendedTo(size, shape);
    m_headBytes = shape.substr(0, m_head.size <= shape.size() ? m_head.size : 0);
    m_headEntry = &m_entries[m_head.key];
}

/// Makes \a size the size of the head of \a shape, unless a shorter one will do.
void StartCache::leadTo(std::size_t size, std::string_view shape)
{
    for (Head head = Head().extendedTo(ShortestHead, shape); head.size < size;) {
        if (m_longer.isFull())
            m_longer.startAfresh();
        std::uint16_t& longer = m_longer[head.key];
        if (longer == 0 || longer > size)
            longer = static_cast<std::uint16_t>(size);
        head = head.extendedTo(longer, shape);
    }
    m_headBytes.clear();
}

const LineStart& StartCache::startOf(const ShapedText& line)
{
    if (!m_patience.allowsLook())
        return decode(line.text);
    if (m_entries.isFull()) {
        m_entries.startAfresh();
        m_dependences.forgetOld();
        m_headBytes.clear();
    }
    if (m_headBytes.empty() || !line.shape.starts_with(m_headBytes))
        findHead(line.shape);
    Entry* entry = m_headEntry;
    const bool hasVariants = entry->state == State::DependsOnDigits;
    if (hasVariants)
        entry = &m_entries[mixed(m_head.key, m_dependences.variantOf(line.text, entry->dependence))];
    m_patience.noteLook(entry->state == State::Known || entry->sightings > 0 || hasVariants);
    if (entry->state == State::Known)
        return entry->start;
    decode(line.text);
    learn(line, *entry, hasVariants);
    return m_decoded;
}

const LineStart& StartCache::decode(std::string_view line)
{
    ++m_misses;
    return m_decoded = m_decoder.startOf(line);
}

void StartCache::learn(const ShapedText& line, Entry& entry, bool isVariant)
{
    if (m_decoded.seen != m_head.size && m_decoded.seen <= LongestHead && !isVariant)
        leadTo(m_decoded.seen, line.shape);
    if (m_decoded.seen > m_head.size)
        return;
    if (!isVariant) {
        const bool search = ++entry.sightings == SightingsBeforeSearch;
        if (!search && entry.sightings % SightingsBetweenChecks != SightingsBeforeCheck)
            return;
        const auto reading = [this](std::string_view variant) {
            const LineStart start = m_decoder.startOf(variant);
            return mixed(mixed(start.seen, start.stream), start.layoutKey());
        };
        const auto dependence = m_dependences.find(line.text.substr(0, m_head.size), reading, search);
        if (!dependence)
            return;
        if (*dependence != DigitDependences::None) {
            entry.dependence = *dependence;
            entry.state = State::DependsOnDigits;
            return;
        }
    }
    entry.start = m_decoded;
    entry.state = State::Known;
}

} // namespace tracefold

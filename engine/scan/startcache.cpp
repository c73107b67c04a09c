// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/scan/startcache.h"

#include "core/bytes.h"
#include "parsers/lines/linedecoder.h"

namespace tracefold {
namespace {

constexpr std::size_t ShortestHead = 2;
constexpr std::size_t LongestHead = 1024;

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

const DecodedStart& StartCache::startOf(const ShapedText& line)
{
    if (!m_backoff.allowsLook())
        return decode(line.text);
    if (m_entries.isFull()) {
        m_entries.startAfresh();
        m_headBytes.clear();
    }
    if (m_headBytes.empty() || !line.shape.starts_with(m_headBytes))
        findHead(line.shape);
    std::optional<DecodedStart>& entry = *m_headEntry;
    m_backoff.noteLook(entry.has_value());
    if (entry) {
        entry->stream = entry->streamOf(line.text);
        return *entry;
    }
    const DecodedStart& start = decode(line.text);
    if (start.digitsMatter || start.seen > LongestHead)
        return start;
    if (start.seen <= m_head.size)
        entry = start;
    if (start.seen != m_head.size)
        leadTo(start.seen, line.shape);
    return start;
}

const DecodedStart& StartCache::decode(std::string_view line)
{
    ++m_misses;
    return m_decoded = m_decoder.startOf(line);
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/startcache.h"

namespace tracefold {
namespace {

constexpr std::size_t ShortestHead = 2;
constexpr std::size_t LongestHead = 1024;
constexpr std::size_t MaxStarts = 8192;
constexpr std::uint16_t Bare = 1;

} // namespace

StartCache::StartCache(std::shared_ptr<const StartReader> reader)
    : m_reader(std::move(reader))
{
}

StartCache::StartCache(const StartCache& other)
    : StartCache(other.m_reader)
{
}

StartCache& StartCache::operator=(const StartCache& other)
{
    return *this = StartCache(other);
}

StartCache::Head StartCache::Head::extendedTo(std::size_t longer, std::string_view shape) const
{
    return {mixed(key + longer, hashOf(shape.substr(size, longer - size))), longer};
}

void StartCache::findHead(std::string_view shape)
{
    m_head = {};
    Entry entry{.longer = ShortestHead};
    while (entry.longer != 0 && m_head.size <= shape.size()) {
        m_head = m_head.extendedTo(entry.longer, shape);
        entry = m_entries.value(m_head.key);
    }
    m_headStart = entry.start;
    m_headBytes = shape.substr(0, entry.start != 0 && m_head.size <= shape.size() ? m_head.size : 0);
}

/// Keeps the start that was last read, under the head of \a shape that was seen.
void StartCache::remember(std::string_view shape)
{
    const std::size_t seen = std::max<std::size_t>(m_starts.front().seen, ShortestHead);
    Head head = Head().extendedTo(ShortestHead, shape);
    while (!m_entries.isFull() && head.size < seen) {
        std::uint16_t& longer = m_entries[head.key].longer;
        if (longer == 0 || longer > seen)
            longer = static_cast<std::uint16_t>(seen);
        head = head.extendedTo(longer, shape);
    }
    if (m_entries.isFull() || m_starts.size() > MaxStarts) {
        m_entries.startAfresh();
        m_starts.resize(Bare + 1);
        return;
    }
    const bool isBare = m_starts.front().parts.isEmpty();
    m_entries[head.key] = {.start = isBare ? Bare : static_cast<std::uint16_t>(m_starts.size())};
    if (!isBare)
        m_starts.push_back(DecodedStart(m_starts.front()));
}

const DecodedStart& StartCache::startOf(const ShapedText& line)
{
    if (m_headBytes.empty() || !line.shape.starts_with(m_headBytes))
        findHead(line.shape);
    if (m_headStart != 0) {
        DecodedStart& start = m_starts[m_headStart];
        start.stream = start.streamOf(line.text);
        return start;
    }
    ++m_misses;
    // It is copied, since moving into a QVarLengthArray leaks what that had allocated.
    const DecodedStart start = m_reader->startOf(line.text);
    m_starts.front() = start;
    if (!start.digitsMatter && start.seen <= LongestHead)
        remember(line.shape);
    return m_starts.front();
}

const DecodedStart& StartCache::startOf(std::string_view line)
{
    return startOf({line, withDigitsZeroed(line.substr(0, LongestHead + 1), m_shape)});
}

} // namespace tracefold

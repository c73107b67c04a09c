// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/valuecounts.h"

#include "core/text.h"

#include <algorithm>
#include <utility>

namespace tracefold {
namespace {

/// So that a few long values cannot push out all the others.
constexpr std::size_t LongestValuesThatFit = 64;
constexpr std::size_t ContextBytes = 1000;

} // namespace

ValueCounts::ValueCounts(std::size_t maxValues, std::size_t maxBytes)
    : m_maxValues(maxValues)
    , m_maxBytes(maxBytes)
{
}

void ValueCounts::add(const Field& field, std::optional<double> number, std::string_view message, LineRange lines)
{
    auto known = m_entries.find(field.value);
    if (known == m_entries.end()) {
        if (m_recounting)
            return;
        if (field.value.size() > m_maxBytes / LongestValuesThatFit) {
            ++m_tooLong;
            return;
        }
        known = m_entries
                    .emplace(
                        field.value,
                        Entry{.missed = m_dropped, .arrival = m_arrivals++, .kind = field.kind, .firstRecord = lines})
                    .first;
        // A pattern stands for its message from the start.
        if (const std::size_t at = contains(field.value, "<*>") ? 0 : message.find(field.value);
            at != std::string_view::npos)
            known->second.context
                = message.substr(at - std::min(at, ContextBytes), field.value.size() + 2 * ContextBytes);
        m_bytes += bytesOf(*known);
    }
    Entry& entry = known->second;
    ++entry.count;
    entry.missed -= m_recounting ? 1 : 0;
    if (number) {
        m_bytes -= entry.numbers.bytes();
        entry.numbers.add(*number);
        m_bytes += entry.numbers.bytes();
    }
    if (m_entries.size() > m_maxValues || m_bytes > m_maxBytes)
        makeRoom();
}

void ValueCounts::startRecount()
{
    m_recounting = true;
    for (auto& [value, entry] : m_entries) {
        entry.missed += std::exchange(entry.count, 0);
        entry.numbers = {};
    }
    countBytes();
}

std::vector<ValueGroup> ValueCounts::groups(std::size_t limit) const
{
    std::vector<const Entries::value_type*> order;
    order.reserve(m_entries.size());
    for (const auto& entry : m_entries)
        order.push_back(&entry);
    std::ranges::sort(
        order, {}, [](const auto* entry) { return std::pair(-entry->second.count, std::string_view(entry->first)); });
    order.resize(std::min(limit, order.size()));
    std::vector<ValueGroup> groups;
    groups.reserve(order.size());
    for (const auto* entry : order)
        groups.push_back({toQString(entry->first), entry->second.kind, entry->second.count,
                          entry->second.numbers.summary(), entry->second.context, entry->second.firstRecord});
    return groups;
}

std::size_t ValueCounts::bytesOf(const Entries::value_type& entry)
{
    return sizeof(entry) + entry.first.size() + entry.second.context.size() + entry.second.numbers.bytes();
}

void ValueCounts::countBytes()
{
    m_bytes = 0;
    for (const auto& entry : m_entries)
        m_bytes += bytesOf(entry);
}

void ValueCounts::makeRoom()
{
    if (m_entries.size() <= m_maxValues) {
        for (auto& [value, entry] : m_entries)
            entry.numbers.coarsen();
        countBytes();
        if (m_bytes < m_maxBytes / 4 * 3)
            return;
    }
    const auto rank = [](const Entry& entry) { return std::pair(entry.count + entry.missed, -entry.arrival); };
    std::vector<std::pair<std::int64_t, std::int64_t>> ranks;
    ranks.reserve(m_entries.size());
    for (const auto& [value, entry] : m_entries)
        ranks.push_back(rank(entry));
    const auto middle = ranks.begin() + (std::ssize(ranks) - 1) / 2;
    std::ranges::nth_element(ranks, middle);
    std::erase_if(m_entries, [&](const auto& entry) { return rank(entry.second) <= *middle; });
    m_dropped = std::max(m_dropped, middle->first);
    countBytes();
}

} // namespace tracefold

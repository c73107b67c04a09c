// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/chainstore.h"

#include <algorithm>

namespace tracefold {
namespace {

// In frames of about 350 bytes. Every chain passes through the latest, which are few so that it is freed while it is
// still in the processor's cache.
constexpr std::size_t MaxEarliestWeight = 60'000;
constexpr std::size_t MaxLatestWeight = 8'000;

std::size_t weightOf(const TraceChain& chain)
{
    constexpr std::size_t OfEmptyTrace = 2;
    std::size_t weight = 0;
    for (const Trace& trace : chain.traces)
        weight += OfEmptyTrace + trace.frames.size() + trace.moreMessage.size() + trace.message.size() / 256;
    return weight;
}

} // namespace

void ChainStore::add(ChainPtr chain)
{
    if (m_earliestWeight < MaxEarliestWeight) {
        m_earliestWeight += weightOf(*chain);
        m_earliest.push_back(std::move(chain));
        return;
    }
    while (m_latestWeight >= MaxLatestWeight) {
        m_latestWeight -= weightOf(*m_latest.front());
        m_latest.pop_front();
        ++m_dropped;
    }
    m_latestWeight += weightOf(*chain);
    m_latest.push_back(std::move(chain));
}

std::vector<ChainStore::ChainPtr> ChainStore::chains() const
{
    std::vector<ChainPtr> all = m_earliest;
    all.insert(all.end(), m_latest.begin(), m_latest.end());
    std::ranges::sort(all, {}, [](const ChainPtr& chain) {
        return std::tuple(chain->extent().begin, chain->extent().end, std::string_view(chain->stream));
    });
    return all;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/chainstore.h"

#include <algorithm>

namespace tracefold {
namespace {

// For each end of the log, in frames of about 350 bytes.
constexpr std::size_t MaxWeight = 40'000;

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
    if (m_earliestWeight < MaxWeight) {
        m_earliestWeight += weightOf(*chain);
        m_earliest.push_back(std::move(chain));
        return;
    }
    while (m_latestWeight >= MaxWeight) {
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

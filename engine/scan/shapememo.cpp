// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/scan/shapememo.h"

#include <algorithm>
#include <bit>

namespace tracefold {

void ShapeMemo::makeRoomFor(std::int64_t logBytes)
{
    // At most 16 MiB, for a million shapes.
    constexpr std::int64_t BytesForEachBucket = 512;
    const std::size_t size = std::bit_floor(
        static_cast<std::size_t>(std::clamp<std::int64_t>(logBytes / BytesForEachBucket, 256, 1 << 18)));
    if (size > m_size) {
        m_buckets = std::make_unique<Bucket[]>(size);
        m_size = size;
    }
}

void ShapeMemo::add(std::uint64_t key, LineTraits traits)
{
    std::uint64_t bits = std::uint64_t{traits.templateHash} << 32 | std::uint64_t{traits.interest.numbers} << 16
        | static_cast<std::uint64_t>(traits.level) << 8;
    int place = 0;
    for (const bool flag :
         {traits.interest.events, traits.interest.warns, traits.interest.traces, traits.bare, traits.labelled})
        bits |= std::uint64_t{flag ? 1U : 0U} << place++;
    auto& places = bucketOf(key).places;
    const auto isFree = [](const Slot& slot) { return slot.check.load(std::memory_order_relaxed) == 0; };
    auto* const free = std::ranges::find_if(places, isFree);
    Slot& slot = free == places.end() ? places[(key >> 1) % places.size()] : *free;
    slot.traits.store(bits, std::memory_order_relaxed);
    slot.check.store((key | 1U) ^ bits, std::memory_order_relaxed);
}

} // namespace tracefold

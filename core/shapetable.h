// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>

namespace tracefold {

/// A few words for each shape of line that a log has had, by a hash of the shape. All of a scan's threads share it
/// without a lock; where there is no room, a new shape takes the place of an old one.
template <std::size_t Words>
class ShapeTable
{
public:
    using Value = std::array<std::uint64_t, Words>;

    ShapeTable() { makeRoomFor(0); }

    /// It may forget all that it knows, and no other thread may be using it. It takes at most 16 MiB.
    void makeRoomFor(std::int64_t logBytes)
    {
        constexpr std::int64_t BytesForEachBucket = 512;
        const std::size_t size = std::bit_floor(
            static_cast<std::size_t>(std::clamp<std::int64_t>(logBytes / BytesForEachBucket, 256, 1 << 18)));
        if (size > m_size) {
            m_buckets = std::make_unique<Bucket[]>(size);
            m_size = size;
        }
    }

    /// A look-up waits for memory, unless it was announced a while before.
    void announce(std::uint64_t key) const { __builtin_prefetch(&bucketOf(key)); }

    [[nodiscard]] std::optional<Value> find(std::uint64_t key) const
    {
        for (const Slot& slot : bucketOf(key).places) {
            Value value;
            for (std::size_t word = 0; word < Words; ++word)
                value[word] = slot.words[word].load(std::memory_order_relaxed);
            if (slot.check.load(std::memory_order_relaxed) == checkOf(key, value))
                return value;
        }
        return std::nullopt;
    }

    void add(std::uint64_t key, const Value& value)
    {
        auto& places = bucketOf(key).places;
        const auto isFree = [](const Slot& slot) { return slot.check.load(std::memory_order_relaxed) == 0; };
        auto* const free = std::ranges::find_if(places, isFree);
        Slot& slot = free == places.end() ? places[(key >> 1) % places.size()] : *free;
        for (std::size_t word = 0; word < Words; ++word)
            slot.words[word].store(value[word], std::memory_order_relaxed);
        slot.check.store(checkOf(key, value), std::memory_order_relaxed);
    }

private:
    static constexpr std::size_t CacheLineBytes = 64;

    struct Slot
    {
        std::atomic<std::uint64_t> check;
        std::array<std::atomic<std::uint64_t>, Words> words;
    };
    struct alignas(CacheLineBytes) Bucket
    {
        std::array<Slot, CacheLineBytes / sizeof(Slot)> places;
    };

    /// The key mixed with the value, so that the parts of two threads' writes fit no key.
    [[nodiscard]] static std::uint64_t checkOf(std::uint64_t key, const Value& value)
    {
        key |= 1U;
        for (const std::uint64_t word : value)
            key = std::rotl(key, 1) ^ word;
        return key;
    }
    [[nodiscard]] Bucket& bucketOf(std::uint64_t key) const { return m_buckets[(key >> 32) & (m_size - 1)]; }

    std::unique_ptr<Bucket[]> m_buckets;
    std::size_t m_size = 0;
};

} // namespace tracefold

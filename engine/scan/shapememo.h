// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/scan/prefilter.h"

#include <atomic>

namespace tracefold {

/// What the scan needs to know about every line.
struct LineTraits
{
    /// Half of a TemplateHash.
    std::uint32_t templateHash = 0;
    Prefilter::Interest interest;
    Level level = Level::None;
    /// As in ScannedLine.
    bool bare = false;
    /// It has a prefix that names a stream, or that other writers' lines may be glued to.
    bool labelled = false;
};

/// The traits of the lines that a log has had, by a hash of their shape. However large a log is, most of its lines
/// differ from an earlier one only in digits. All of a scan's threads share it without a lock; where there is no room,
/// a new shape takes the place of an old one.
class ShapeMemo
{
public:
    ShapeMemo() { makeRoomFor(0); }

    /// It may forget all that it knows, and no other thread may be using it.
    void makeRoomFor(std::int64_t logBytes);

    /// A look-up waits for memory, unless it was announced a while before.
    void announce(std::uint64_t key) const { __builtin_prefetch(&bucketOf(key)); }
    [[nodiscard]] std::optional<LineTraits> find(std::uint64_t key) const
    {
        for (const Slot& slot : bucketOf(key).places) {
            const std::uint64_t traits = slot.traits.load(std::memory_order_relaxed);
            if ((slot.check.load(std::memory_order_relaxed) ^ traits) == (key | 1U))
                return unpacked(traits);
        }
        return std::nullopt;
    }
    void add(std::uint64_t key, LineTraits traits);

private:
    /// The check is the key mixed with the traits, so that the halves of two threads' writes fit no key.
    struct Slot
    {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> traits;
    };
    struct alignas(64) Bucket
    {
        std::array<Slot, 4> places;
    };

    [[nodiscard]] static LineTraits unpacked(std::uint64_t bits)
    {
        const auto flag = [bits](int place) { return (bits >> place & 1U) != 0; };
        return {.templateHash = static_cast<std::uint32_t>(bits >> 32),
                .interest = {static_cast<std::uint16_t>(bits >> 16), flag(0), flag(1), flag(2)},
                .level = static_cast<Level>(bits >> 8 & 0xff),
                .bare = flag(3),
                .labelled = flag(4)};
    }
    [[nodiscard]] Bucket& bucketOf(std::uint64_t key) const { return m_buckets[(key >> 32) & (m_size - 1)]; }

    std::unique_ptr<Bucket[]> m_buckets;
    std::size_t m_size = 0;
};

} // namespace tracefold

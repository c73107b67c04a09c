// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tracefold {

/// A hash table for keys that are hashes already. Its owner empties it when it is full, which is simpler than choosing
/// what to forget; the common keys are soon back. It starts small, and grows only then.
template <typename Value>
class KeyTable
{
public:
    /// A few more keys still fit.
    [[nodiscard]] bool isFull() const { return m_size >= m_slots.size() / 2; }

    void startAfresh()
    {
        m_slots.assign(std::min(4 * m_slots.size(), MaxSlots), {});
        m_size = 0;
    }

    /// An empty value if \a key has none.
    [[nodiscard]] const Value& value(std::uint64_t key) const { return m_slots[slotOf(key | 1U)].value; }

    /// Adds \a key if need be. The value stays where it is until the next start.
    [[nodiscard]] Value& operator[](std::uint64_t key)
    {
        Slot& slot = m_slots[slotOf(key | 1U)];
        if (slot.key == 0) {
            slot.key = key | 1U;
            ++m_size;
        }
        return slot.value;
    }

private:
    static constexpr std::size_t FewestSlots = std::size_t{1} << 8;
    static constexpr std::size_t MaxSlots = std::size_t{1} << 14;

    struct Slot
    {
        /// 0 if it is free.
        std::uint64_t key = 0;
        Value value{};
    };

    [[nodiscard]] std::size_t slotOf(std::uint64_t key) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t at = (key >> 40) & mask;
        while (m_slots[at].key != key && m_slots[at].key != 0)
            at = (at + 1) & mask;
        return at;
    }

    std::vector<Slot> m_slots = std::vector<Slot>(FewestSlots);
    std::size_t m_size = 0;
};

} // namespace tracefold

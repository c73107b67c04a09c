// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace tracefold {

enum class EqualKeys { Stay, FirstStays };

/// The most of \a items, in their order, whose \a key never falls. It is found by patience sorting, in O(n log n).
template <typename Item, typename Key>
[[nodiscard]] std::vector<Item> longestRise(std::span<const Item> items, Key Item::*key, EqualKeys equalKeys)
{
    constexpr std::size_t None = std::numeric_limits<std::size_t>::max();
    const auto keyAt = [&](std::size_t at) { return items[at].*key; };
    // For each length, the item with the lowest key that ends a rise of that length.
    std::vector<std::size_t> ends;
    std::vector<std::size_t> before(items.size());
    for (std::size_t at = 0; at < items.size(); ++at) {
        const auto place = std::ranges::upper_bound(ends, keyAt(at), {}, keyAt);
        before[at] = place == ends.begin() ? None : place[-1];
        if (equalKeys == EqualKeys::FirstStays && before[at] != None && keyAt(before[at]) == keyAt(at))
            continue;
        if (place == ends.end())
            ends.push_back(at);
        else
            *place = at;
    }
    std::vector<Item> rise;
    for (std::size_t at = ends.empty() ? None : ends.back(); at != None; at = before[at])
        rise.push_back(items[at]);
    std::ranges::reverse(rise);
    return rise;
}

} // namespace tracefold

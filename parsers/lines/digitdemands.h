// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/bytes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace tracefold {

/// Formats mostly care only that a digit is one. These are the places in a line where they have cared which. A line
/// that differs from it only in digits, and meets these demands, is read in the same way.
class DigitDemands
{
public:
    struct Demand
    {
        /// These bytes are the same.
        std::uint16_t begin = 0;
        std::uint8_t size = 0;
        /// ":MM:SS" follows them, with both below 60.
        bool beforeMinutes = false;

        friend bool operator==(Demand, Demand) = default;
    };

    [[nodiscard]] std::span<const Demand> all() const { return std::span(m_demands).first(m_count); }
    /// Whether all() is enough.
    [[nodiscard]] bool isComplete() const { return m_complete; }

    /// A hash of what they ask of \a line. Never 0.
    [[nodiscard]] std::uint64_t digitsOf(std::string_view line) const
    {
        std::uint64_t hash = 0;
        for (const Demand& demand : all()) {
            const std::size_t end = std::size_t{demand.begin} + demand.size;
            const bool overflows = demand.beforeMinutes && (line[end + 1] > '5' || line[end + 4] > '5');
            hash = mixed(hash + (overflows ? 1 : 0), hashOf(line.substr(demand.begin, demand.size)));
        }
        return hash | 1U;
    }

    void add(std::size_t begin, std::size_t size, bool beforeMinutes)
    {
        const Demand demand{static_cast<std::uint16_t>(begin), static_cast<std::uint8_t>(size), beforeMinutes};
        if (std::ranges::count(all(), demand) > 0)
            return;
        if (m_count < m_demands.size() && demand.begin == begin && demand.size == size)
            m_demands[m_count++] = demand;
        else
            giveUp();
    }

    /// For digits that matter in some other way.
    void giveUp() { m_complete = false; }

private:
    std::array<Demand, 5> m_demands{};
    std::uint8_t m_count = 0;
    bool m_complete = true;
};

/// Where a part of a line has its demands noted. They are dropped if there is no such place.
struct DemandSink
{
    DigitDemands* demands = nullptr;
    const char* lineBegin = nullptr;
};

} // namespace tracefold

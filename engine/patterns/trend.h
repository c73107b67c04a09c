// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace tracefold {

/// Cuts a span whose end is not known yet, of lines or of time, into parts that double in width as it grows.
class TrendAxis
{
public:
    static constexpr std::size_t MaxParts = 48;

    /// The span begins at the first \a place. Returns the part that it is in; an earlier one is in the first.
    std::size_t extendTo(std::int64_t place);
    /// Past its first few places, more than half of MaxParts.
    [[nodiscard]] std::size_t parts() const { return m_parts; }
    [[nodiscard]] int doublings() const { return m_doublings; }

private:
    std::int64_t m_origin = 0;
    std::size_t m_parts = 0;
    int m_doublings = 0;
};

/// Counts in the parts of one TrendAxis.
class Trend
{
public:
    void add(const TrendAxis& axis, std::size_t part);
    void add(const TrendAxis& axis, const Trend& other);
    [[nodiscard]] std::vector<std::int64_t> counts(const TrendAxis& axis) const;

private:
    void catchUp(const TrendAxis& axis);

    std::array<std::int64_t, TrendAxis::MaxParts> m_counts{};
    int m_doublings = 0;
};

} // namespace tracefold

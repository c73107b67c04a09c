// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/patterns/trend.h"

#include <algorithm>
#include <utility>

namespace tracefold {

std::size_t TrendAxis::extendTo(std::int64_t place)
{
    if (m_parts == 0)
        m_origin = place;
    const std::uint64_t distance
        = static_cast<std::uint64_t>(std::max(place, m_origin)) - static_cast<std::uint64_t>(m_origin);
    for (; distance >> m_doublings >= MaxParts; ++m_doublings)
        m_parts = (m_parts + 1) / 2;
    const std::size_t part = distance >> m_doublings;
    m_parts = std::max(m_parts, part + 1);
    return part;
}

void Trend::add(const TrendAxis& axis, std::size_t part)
{
    catchUp(axis);
    ++m_counts[part];
}

void Trend::add(const TrendAxis& axis, const Trend& other)
{
    catchUp(axis);
    std::ranges::transform(other.counts(axis), m_counts, m_counts.begin(), std::plus());
}

std::vector<std::int64_t> Trend::counts(const TrendAxis& axis) const
{
    Trend current = *this;
    current.catchUp(axis);
    return {current.m_counts.begin(), current.m_counts.begin() + axis.parts()};
}

void Trend::catchUp(const TrendAxis& axis)
{
    const int behind = axis.doublings() - std::exchange(m_doublings, axis.doublings());
    for (std::size_t part = 1; behind > 0 && part < m_counts.size(); ++part)
        m_counts[part >> behind] += std::exchange(m_counts[part], 0);
}

} // namespace tracefold

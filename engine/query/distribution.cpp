// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/distribution.h"

#include <QString>

#include <algorithm>
#include <bit>
#include <span>

namespace tracefold {
namespace {

/// Rounding to 8 bits after the leading one moves a number by 0.2% at most.
constexpr int DroppedBits = 52 - 8;
/// These add 0.05% at most.
constexpr int ShownDigits = 4;

double coarse(double number)
{
    constexpr std::uint64_t Half = std::uint64_t{1} << (DroppedBits - 1);
    return std::bit_cast<double>((std::bit_cast<std::uint64_t>(number) + Half) >> DroppedBits << DroppedBits);
}

} // namespace

void Distribution::add(double number)
{
    m_min = m_count == 0 ? number : std::min(m_min, number);
    m_max = m_count == 0 ? number : std::max(m_max, number);
    ++m_count;
    number = m_coarse ? coarse(number) : number;
    const std::span sorted = std::span(m_bins).first(m_sorted);
    if (const auto bin = std::ranges::lower_bound(sorted, number, {}, &Bin::number);
        bin != sorted.end() && bin->number == number) {
        ++bin->count;
        return;
    }
    m_bins.push_back({number, 1});
    if (m_bins.size() > m_sorted + m_sorted / 4 + 8) {
        compact();
        if (!m_coarse && m_sorted > MaxExactValues)
            coarsen();
    }
}

void Distribution::coarsen()
{
    m_coarse = true;
    for (Bin& bin : m_bins)
        bin.number = coarse(bin.number);
    compact();
    m_bins.shrink_to_fit();
}

void Distribution::compact()
{
    const auto added = m_bins.begin() + static_cast<std::ptrdiff_t>(m_sorted);
    std::ranges::sort(added, m_bins.end(), {}, &Bin::number);
    std::ranges::inplace_merge(m_bins, added, {}, &Bin::number);
    m_sorted = 0;
    for (const Bin bin : m_bins) {
        if (m_sorted > 0 && m_bins[m_sorted - 1].number == bin.number)
            m_bins[m_sorted - 1].count += bin.count;
        else
            m_bins[m_sorted++] = bin;
    }
    m_bins.resize(m_sorted);
}

NumberSummary Distribution::summary() const
{
    Distribution all = *this;
    all.compact();
    const auto percentile = [&](std::int64_t percent) {
        std::int64_t rank = (m_count * percent + 99) / 100;
        for (const Bin bin : all.m_bins) {
            rank -= bin.count;
            if (rank <= 0)
                return std::clamp(m_coarse ? QString::number(bin.number, 'g', ShownDigits).toDouble() : bin.number,
                                  m_min, m_max);
        }
        return m_max;
    };
    return {m_count, m_min, percentile(50), percentile(95), percentile(99), m_max, !m_coarse};
}

} // namespace tracefold

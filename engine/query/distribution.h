// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <vector>

namespace tracefold {

/// Percentiles by nearest rank.
struct NumberSummary
{
    /// How many numbers there are. The rest means nothing without any.
    std::int64_t count = 0;
    double min = 0;
    double p50 = 0;
    double p95 = 0;
    double p99 = 0;
    double max = 0;
    /// Otherwise the percentiles are within 0.5%. The minimum and the maximum are always exact.
    bool exact = true;

    friend bool operator==(const NumberSummary&, const NumberSummary&) = default;
};

/// Numbers and how often each came. Once there are many different ones, all are rounded, which bounds its memory.
class Distribution
{
public:
    static constexpr std::size_t MaxExactValues = 16'384;

    /// \a number is finite.
    void add(double number);
    /// Rounds the numbers so far, and all that follow.
    void coarsen();

    [[nodiscard]] std::size_t bytes() const { return m_bins.capacity() * sizeof(Bin); }
    [[nodiscard]] NumberSummary summary() const;

private:
    struct Bin
    {
        double number = 0;
        std::int64_t count = 0;
    };

    void compact();

    /// The first m_sorted are in order and differ; later ones have just been added.
    std::vector<Bin> m_bins;
    std::size_t m_sorted = 0;
    std::int64_t m_count = 0;
    double m_min = 0;
    double m_max = 0;
    bool m_coarse = false;
};

} // namespace tracefold

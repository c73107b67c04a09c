// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/service/novelty.h"

#include "engine/service/servicelog.h"

#include <algorithm>
#include <cmath>

namespace tracefold {
namespace {

constexpr std::int64_t SampledPrintings = 512;
/// Fewer printings are too few to tell.
constexpr std::size_t FewForNew = 5;
constexpr std::size_t FewForSurge = 10;
/// Natural logarithms of the odds against chance. A surge is the best of many stretches, so it needs more.
constexpr double EvidenceForNew = 7;
constexpr double EvidenceForSurge = 14;
/// With this much, it does not matter how little of the log came before.
constexpr double OverwhelmingEvidence = 14;
constexpr std::size_t ManyForTwoOutages = 100;
constexpr double LeastFactor = 3;
/// What comes before a rise has so many lines, and so much of the log's time or else so long.
constexpr std::int64_t LinesBefore = 50;
constexpr double ShareBefore = 0.05;
constexpr double MsBefore = 15 * 60'000;

/// The printings from first to last, by their indices.
struct Stretch
{
    std::size_t first = 0;
    std::size_t last = 0;

    [[nodiscard]] std::size_t size() const { return last - first + 1; }
};

/// Where the printings lie by one measure. A rise has to show both by lines and by time: more traffic brings more
/// errors in an hour, and a quiet night brings more in a thousand lines.
class Axis
{
public:
    explicit Axis(std::vector<double> places)
        : m_places(std::move(places))
    {
    }

    [[nodiscard]] double before(Stretch stretch) const { return m_places[stretch.first]; }
    [[nodiscard]] double width(Stretch stretch) const { return m_places[stretch.last] - before(stretch) + 1; }

    /// As if one more had been printed before, so that it is finite.
    [[nodiscard]] double factor(Stretch stretch) const
    {
        return static_cast<double>(stretch.size()) / width(stretch) * before(stretch)
            / std::max(1.0, static_cast<double>(stretch.first));
    }

    /// How much better a higher rate in \a stretch explains the printings up to its end than one rate does.
    [[nodiscard]] double evidence(Stretch stretch) const
    {
        // The first printing only marks where the stretch begins.
        const auto inside = static_cast<double>(stretch.size() - 1);
        const auto earlier = static_cast<double>(stretch.first);
        const double share = width(stretch) / (before(stretch) + width(stretch));
        const double all = inside + earlier;
        if (inside <= all * share)
            return 0;
        return inside * std::log(inside / (all * share))
            + (stretch.first == 0 ? 0 : earlier * std::log(earlier / (all * (1 - share))));
    }

    [[nodiscard]] int gapsOver(double length) const
    {
        int gaps = 0;
        for (std::size_t at = 1; at < m_places.size(); ++at)
            gaps += m_places[at] - m_places[at - 1] > length ? 1 : 0;
        return gaps;
    }

    /// The most printings in any other stretch that is as wide.
    [[nodiscard]] std::size_t rival(Stretch stretch) const
    {
        std::size_t most = 0;
        for (std::size_t first = 0, last = 0; last < m_places.size(); ++last) {
            if (stretch.first <= last && last <= stretch.last) {
                first = last + 1;
                continue;
            }
            while (m_places[last] - m_places[first] > width(stretch))
                ++first;
            most = std::max(most, last - first + 1);
        }
        return most;
    }

private:
    std::vector<double> m_places;
};

class Spread
{
public:
    Spread(const std::vector<LineNumber>& lines, std::int64_t count, const ServiceLog& log)
        : m_log(log)
        , m_weight(static_cast<double>(count) / static_cast<double>(lines.size()))
        , m_all{0, lines.size() - 1}
        , m_lines(placesOf(lines, [](LineNumber line) { return static_cast<double>(line.value); }))
        , m_time(placesOf(lines, [&log](LineNumber line) { return log.elapsedAt(line); }))
    {
    }

    [[nodiscard]] Stretch all() const { return m_all; }

    /// An error that comes in bursts, as from an hourly job, is not new because the log began between two of them.
    [[nodiscard]] bool isNew() const
    {
        return m_all.size() >= FewForNew && comesLate(m_all) && m_weight * evidence(m_all) >= EvidenceForNew
            && m_time.gapsOver(m_time.before(m_all) / 1.5) <= (m_all.size() >= ManyForTwoOutages ? 1 : 0);
    }

    [[nodiscard]] std::optional<Stretch> surge() const
    {
        if (m_all.size() < FewForSurge)
            return std::nullopt;
        Stretch best = m_all;
        double strongest = 0;
        const auto tryOut = [&](Stretch stretch) {
            if (const double found = stretch.size() >= FewForSurge && comesLate(stretch) ? evidence(stretch) : 0;
                found > strongest) {
                strongest = found;
                best = stretch;
            }
        };
        const std::size_t stride = m_all.size() / 16 + 1;
        for (std::size_t first = 0; first < m_all.last; first += stride) {
            for (std::size_t last = m_all.last; last > first; last -= std::min(stride, last))
                tryOut({first, last});
        }
        for (int round = 0; round < 2; ++round) {
            for (std::size_t first = 0, last = best.last; first < last; ++first)
                tryOut({first, last});
            for (std::size_t first = best.first, last = m_all.last; last > first; --last)
                tryOut({first, last});
        }
        const bool standsOut
            = strongest >= EvidenceForSurge && factor(best) >= LeastFactor && 2 * m_time.rival(best) <= best.size();
        return standsOut ? std::optional(best) : std::nullopt;
    }

    [[nodiscard]] double factor(Stretch stretch) const
    {
        return std::min(m_lines.factor(stretch), m_time.factor(stretch));
    }

private:
    template <typename Place>
    static Axis placesOf(const std::vector<LineNumber>& lines, Place place)
    {
        std::vector<double> places(lines.size());
        std::ranges::transform(lines, places.begin(), place);
        return Axis(std::move(places));
    }

    [[nodiscard]] double evidence(Stretch stretch) const
    {
        return std::min(m_lines.evidence(stretch), m_time.evidence(stretch));
    }

    [[nodiscard]] bool comesLate(Stretch stretch) const
    {
        const double enough = ShareBefore * m_log.span();
        return m_lines.before(stretch) >= LinesBefore
            && (m_time.before(stretch) >= (m_log.isTimed() ? std::min(enough, MsBefore) : enough)
                || (stretch.first == 0 && m_weight * evidence(stretch) >= OverwhelmingEvidence));
    }

    const ServiceLog& m_log;
    /// How many printings each of the sampled ones stands for.
    double m_weight;
    Stretch m_all;
    Axis m_lines;
    Axis m_time;
};

} // namespace

Rise riseOf(const SparseLines& printings, const ServiceLog& log)
{
    const std::vector<LineNumber> lines = printings.sample(SampledPrintings);
    const Spread sampled(lines, printings.count(), log);
    Rise rise;
    Stretch stretch = sampled.all();
    if (sampled.isNew()) {
        rise.novelty = Novelty::New;
    } else if (const auto surge = sampled.surge()) {
        stretch = *surge;
        rise.novelty = stretch.first == 0 ? Novelty::New : Novelty::Surging;
        rise.factor = stretch.first == 0 ? 0 : sampled.factor(stretch);
    }
    const LineNumber end{log.lineCount()};
    rise.lines = {lines[stretch.first], lines[stretch.last] + 1};
    rise.countBefore = printings.countIn({{}, rise.lines.begin});
    rise.count = printings.countIn({rise.lines.begin, stretch.last + 1 == lines.size() ? end : rise.lines.end});
    if (rise.novelty != Novelty::Steady)
        rise.excess = static_cast<double>(rise.count) * (rise.factor > 0 ? 1 - 1 / rise.factor : 1);
    constexpr std::int64_t SilentGaps = 5;
    const std::int64_t usualGap = rise.lines.size() / static_cast<std::int64_t>(stretch.size());
    const LineNumber lately = end - 1 - std::max(SilentGaps * usualGap, end.value / 100);
    // The last printing need not be among the sampled ones.
    rise.ongoing = stretch.last + 1 == lines.size() ? printings.countIn({lately, end}) > 0 : rise.lines.end > lately;
    return rise;
}

std::vector<std::int64_t> trendOf(const SparseLines& printings, const ServiceLog& log)
{
    std::vector<std::int64_t> trend;
    LineNumber begin;
    for (std::size_t part = 1; part <= History::TrendParts; ++part) {
        const LineNumber end = part == History::TrendParts
            ? LineNumber{log.lineCount()}
            : log.lineAt(log.span() * static_cast<double>(part) / History::TrendParts);
        trend.push_back(printings.countIn({begin, end}));
        begin = end;
    }
    return trend;
}

} // namespace tracefold

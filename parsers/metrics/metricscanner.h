// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/linedecoder.h"
#include "parsers/metrics/lineplan.h"
#include "parsers/metrics/metricpattern.h"
#include "parsers/metrics/metricrows.h"

#include <chrono>
#include <unordered_map>

#include <QStringList>

namespace tracefold {

/// Turns lines into rows of named numbers. A line's rows depend on that line alone, so any part of a log may be scanned
/// by any scanner. It remembers a plan for each shape of line, in bounded memory. One thread uses it at a time.
class MetricScanner
{
public:
    /// A longer line is read in pieces, which end at a return or else at a blank.
    static constexpr std::size_t PieceBytes = std::size_t{64} << 10;
    /// One of the user's patterns is given up when it has taken this long, and PatternTimePerByte for each byte.
    static constexpr std::chrono::seconds PatternTime{2};
    static constexpr std::chrono::nanoseconds PatternTimePerByte{100};

    MetricScanner(const LineDecoder& decoder, const MetricPatterns& patterns);

    /// Replaces \a rows with those of \a text, which starts where a line or a piece does. Returns how many bytes it has
    /// used: the rest is the start of a piece whose end is still to come.
    std::size_t scan(std::string_view text, MetricRows& rows);

private:
    struct TimedPattern
    {
        MetricPattern pattern;
        std::chrono::nanoseconds timeLeft = PatternTime;
    };

    void giveUp(const QStringList& costlySources, MetricRows& rows);
    void forgetIfFull();
    void scanPiece(std::string_view piece, MetricRows& rows);
    [[nodiscard]] const LinePlan* knownPlanOf(std::string_view line);
    [[nodiscard]] const LinePlan* planOf(std::string_view line);
    void follow(const LinePlan& plan, std::string_view line, MetricRows& rows);
    [[nodiscard]] std::int64_t timeOf(const LinePlan& plan, std::string_view line);
    void decodeAndScan(std::string_view line, MetricRows& rows);
    void applyPatterns(std::string_view line, MetricRows& rows);
    void applyPattern(const MetricPattern& pattern, std::string_view line, MetricRows& rows);
    template <typename Make>
    [[nodiscard]] const MetricLayout* layoutFor(std::uint64_t key, const Make& make);

    LineDecoder m_decoder;
    std::vector<TimedPattern> m_patterns;
    /// By the hash of the shape.
    std::unordered_map<std::uint64_t, LinePlan> m_plans;
    std::size_t m_plannedFields = 0;
    /// Whether the last line had a plan as it stood.
    bool m_expectsPlain = true;
    std::shared_ptr<std::deque<MetricLayout>> m_layouts;
    std::unordered_map<std::uint64_t, const MetricLayout*> m_layoutsByKey;
    std::size_t m_columns = 0;
    /// The last time read, without its milliseconds.
    std::string m_secondText;
    std::int64_t m_second = NoTime;
    MetricFields m_found;
    std::string m_cleaned;
    std::string m_shape;
};

} // namespace tracefold

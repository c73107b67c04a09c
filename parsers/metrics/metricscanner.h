// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/shapetable.h"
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
    /// Only its keys are used.
    using Shapes = ShapeTable<1>;

    /// A longer line is read in pieces, which end at a return or else at a blank.
    static constexpr std::size_t PieceBytes = std::size_t{64} << 10;
    /// One of the user's patterns is given up when it has taken this long, and PatternTimePerByte for each byte.
    static constexpr std::chrono::seconds PatternTime{2};
    static constexpr std::chrono::nanoseconds PatternTimePerByte{100};

    /// \a rowless gathers the shapes of the lines that give no row. Scanners with equal decoders may share it.
    MetricScanner(const LineDecoder& decoder, const MetricPatterns& patterns,
                  std::shared_ptr<Shapes> rowless = std::make_shared<Shapes>());

    /// Replaces \a rows with those of \a text, which starts where a line or a piece does. Returns how many bytes it has
    /// used: the rest is the start of a piece whose end is still to come.
    std::size_t scan(std::string_view text, MetricRows& rows);

private:
    struct TimedPattern
    {
        MetricPattern pattern;
        std::chrono::nanoseconds timeLeft = PatternTime;
    };

    struct Piece
    {
        std::string_view text;
        /// The hash of its shape.
        std::uint64_t key = 0;
        bool endsLine = false;
    };

    void giveUp(const QStringList& costlySources, MetricRows& rows);
    void forgetIfFull();
    std::size_t scanBatch(std::string_view text, MetricRows& rows);
    void scanPiece(const Piece& piece, MetricRows& rows);
    [[nodiscard]] bool scanLine(std::string_view line, bool cleaned, MetricRows& rows);
    [[nodiscard]] bool scanStates(std::string_view line, MetricRows& rows);
    [[nodiscard]] const LinePlan* planOf(std::string_view line, bool cleaned);
    void follow(const LinePlan& plan, std::string_view line, MetricRows& rows);
    [[nodiscard]] std::int64_t timeOf(const LinePlan& plan, std::string_view line) const;
    void decodeAndScan(std::string_view line, MetricRows& rows);
    void applyPatterns(std::string_view line, MetricRows& rows);
    void applyPattern(const MetricPattern& pattern, std::string_view line, MetricRows& rows);
    template <typename Make>
    [[nodiscard]] const MetricLayout* layoutFor(std::uint64_t key, const Make& make);

    LineDecoder m_decoder;
    std::vector<TimedPattern> m_patterns;
    std::shared_ptr<Shapes> m_rowless;
    /// Of the other shapes, by their hash.
    std::unordered_map<std::uint64_t, LinePlan> m_plans;
    std::size_t m_plannedFields = 0;
    std::shared_ptr<std::deque<MetricLayout>> m_layouts;
    std::unordered_map<std::uint64_t, const MetricLayout*> m_layoutsByKey;
    std::size_t m_columns = 0;
    MetricFields m_found;
    std::string m_cleaned;
    std::string m_shape;
    std::string m_batchShapes;
    std::vector<Piece> m_batch;
};

} // namespace tracefold

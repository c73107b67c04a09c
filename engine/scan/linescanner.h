// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/lineset.h"
#include "engine/model/templatehash.h"
#include "engine/scan/linerecogniser.h"
#include "parsers/events/event.h"
#include "parsers/lines/linedecoder.h"

#include <set>

namespace tracefold {

struct Knowledge;

struct LineScanOptions
{
    /// Whether to pass over lines without a trigger. Results do not depend on it.
    bool prefilter = true;
    /// Whether to look for runs of similar lines, which only folding needs.
    bool similarLines = true;
};

struct ScannedLine
{
    /// What parsers see of it.
    std::string_view raw;
    TemplateHash templateHash = 0;
    /// The higher of its header's level and its events' severity.
    Level level = Level::None;
    bool mayStartTrace = false;
    /// If set, it decodes to one line that is all body, with no stream, level or time.
    bool bare = false;
    /// It is an error, or tells of a 5xx at any level. Known only if similar lines are looked for.
    bool failed = false;
    /// More than 1 if it was joined from pieces, and 0 for the later ones of those.
    int span = 1;
};

/// Lines in a row, and all that can be learnt about each without the others.
struct ScannedLines
{
    std::vector<ScannedLine> lines;
    /// Their lines count from the first of these.
    std::vector<Event> events;
    /// Those that the scanner had not met before, in order.
    std::vector<std::string> newStreams;
    /// How many of the lines are longer than parsers see.
    std::int64_t longLines = 0;
    /// The part of one that they do not see has a word of failure.
    bool mayHideFailure = false;
    /// CRI or Docker has split one of them.
    bool hasPieces = false;
};

/// Pieces of a line overlap by this much, so that no such word is cut in two.
constexpr std::size_t LongestWordOfFailure = 20;

/// Whether \a text, which no parser will see, has a word with which failures are reported.
[[nodiscard]] bool hasWordOfFailure(std::string_view text);

/// The part of the analysis that runs on many threads, each with a scanner of its own.
/// It decodes only the lines that may hold an event or a new stream, and the few that cannot be recognised.
class LineScanner
{
public:
    /// Streams beyond these are analysed like the others, but not listed.
    static constexpr std::size_t MaxStreams = 4096;

    /// \a knowledge and \a memo outlive it. All who share a memo have the same other arguments.
    LineScanner(const Knowledge& knowledge, const LineDecoder& decoder, ShapeMemo& memo, LineScanOptions options);
    Q_DISABLE_COPY_MOVE(LineScanner)
    ~LineScanner() = default;

    /// Every line of \a text ends in a newline. \a scanned is replaced, and refers to \a text.
    void scan(std::string_view text, ScannedLines& scanned);

private:
    void scanPiece(std::string_view text, ScannedLines& scanned);
    /// What parsers see of a line that is longer than LineReader::ParsedBytes.
    [[nodiscard]] std::string_view partToParse(std::string_view line, ScannedLines& scanned);
    void scanLine(const ShapedText& line, std::uint64_t key, ScannedLines& scanned);
    [[nodiscard]] LineTraits traitsOf(std::span<const LogLine> decoded) const;
    void noteStreams(std::span<const LogLine> decoded, std::uint64_t key, ScannedLines& scanned);
    /// Returns their highest severity.
    Level matchEvents(std::span<const LogLine> decoded, bool ruleMayFit, ScannedLines& scanned) const;

    const Knowledge& m_knowledge;
    LineDecoder m_decoder;
    LineScanOptions m_options;
    ShapeMemo& m_memo;
    LineRecogniser m_recogniser;
    std::set<std::string, std::less<>> m_streams;
    /// The recogniser's keys of those.
    KeyTable<bool> m_streamKeys;
    std::string m_shapes;
    /// The lines of a piece, and the hashes of their shapes.
    std::vector<std::pair<ShapedText, std::uint64_t>> m_piece;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/scan/linescanner.h"

#include "core/bytes.h"
#include "core/linereader.h"
#include "core/pattern.h"
#include "core/text.h"
#include "engine/model/fingerprint.h"
#include "engine/scan/errordetails.h"
#include "engine/scan/knowledge.h"
#include "parsers/events/eventrule.h"
#include "parsers/lines/piecejoiner.h"
#include "parsers/traces/tracelanguages.h"

namespace tracefold {
namespace {

/// Lines are zeroed so many bytes at a time, which stay in the processor's first cache.
constexpr std::size_t PieceBytes = std::size_t{8} << 10;

/// The start of an overlong line; but the end of a progress bar, since that is where an error is glued on, and what
/// follows the zero bytes that a crash or a truncation has left.
std::string_view parsedPart(std::string_view line)
{
    const std::string_view start = line.substr(0, LineReader::ParsedBytes);
    if (start.ends_with('\0') && !hasWordOfFailure(start)) {
        if (const std::size_t text = line.find_first_not_of('\0', start.size()); text != std::string_view::npos)
            return line.substr(text, LineReader::ParsedBytes);
    }
    const std::string_view end = line.substr(line.size() - LineReader::ParsedBytes);
    return contains(start, "\r") && contains(end, "\r") ? end.substr(end.find('\r')) : start;
}

/// Whether \a line has a word of failure outside its \a parsed part.
bool mayHideFailure(std::string_view line, std::string_view parsed)
{
    const auto begin = static_cast<std::size_t>(parsed.data() - line.data());
    const std::size_t end = begin + parsed.size();
    return hasWordOfFailure(line.substr(0, begin))
        || (end < line.size() && hasWordOfFailure(line.substr(end - LongestWordOfFailure)));
}

} // namespace

bool hasWordOfFailure(std::string_view text)
{
    // ValueError: x   "level":"error"   Segmentation fault   but not error_prone.jar, error=0.3 or testNoError,
    static const Pattern word(
        R"((?:Error|Exception)(?=:?(?:[\s\\"]|$))|(?:Traceback|ERROR|FATAL|CRITICAL|FAIL(?:ED|URE)?)"
        R"(|Killed|Aborted|Segmentation fault|\b(?:error|fatal|critical|[Ff]ailed|panic(?:ked)?))(?![\w=]))");
    return word.matches(text);
}

LineScanner::LineScanner(const Knowledge& knowledge, const LineDecoder& decoder, ShapeMemo& memo,
                         LineScanOptions options)
    : m_knowledge(knowledge)
    , m_decoder(decoder)
    , m_options(options)
    , m_memo(memo)
    , m_recogniser(*knowledge.prefilter, m_decoder, memo, options.similarLines)
{
}

void LineScanner::scan(std::string_view text, ScannedLines& scanned)
{
    scanned.lines.clear();
    scanned.events.clear();
    scanned.newStreams.clear();
    scanned.longLines = 0;
    scanned.mayHideFailure = false;
    scanned.hasPieces = false;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find('\n', std::min(PieceBytes, text.size() - 1)) + 1);
        text.remove_prefix(piece.size());
        scanPiece(piece, scanned);
    }
}

void LineScanner::scanPiece(std::string_view text, ScannedLines& scanned)
{
    const std::string_view shapes = withDigitsZeroed(text, m_shapes);
    m_piece.clear();
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(line.size() + 1);
        if (line.ends_with('\r'))
            line.remove_suffix(1);
        if (line.size() > LineReader::ParsedBytes)
            line = partToParse(line, scanned);
        const std::string_view shape(shapes.data() + (line.data() - text.data()), line.size());
        m_memo.announce(m_piece.emplace_back(ShapedText{line, shape}, hashOf(shape)).second);
    }
    for (const auto& [line, key] : m_piece)
        scanLine(line, key, scanned);
}

std::string_view LineScanner::partToParse(std::string_view line, ScannedLines& scanned)
{
    JsonLine record;
    if (line.size() > MaxRecordBytes
        || !glanceAtJsonLine(line.substr(m_decoder.startOf(line.substr(0, LineReader::ParsedBytes)).bodyBegin),
                             record)) {
        const std::string_view parsed = parsedPart(line);
        scanned.mayHideFailure = scanned.mayHideFailure || mayHideFailure(line, parsed);
        ++scanned.longLines;
        return parsed;
    }
    // A record is read whole, but the decoder cuts the lines in it.
    const std::span<const LogLine> decoded = m_decoder.decodeAlone(line);
    if (std::ranges::any_of(decoded, [](const LogLine& part) { return part.body.size() >= LineReader::ParsedBytes; })) {
        scanned.mayHideFailure
            = scanned.mayHideFailure || (decoded.front().level < Level::Error && hasWordOfFailure(line));
        ++scanned.longLines;
    }
    return line;
}

void LineScanner::scanLine(const ShapedText& line, std::uint64_t key, ScannedLines& scanned)
{
    LineRecogniser::Result found;
    LineTraits& traits = found.traits;
    std::optional<std::string_view> failure;
    // A long line of JSON may be one of Docker's pieces, or hold lines that the decoder cuts.
    const bool isLongJson = line.text.size() >= PieceJoiner::DockerPieceBytes && line.text.ends_with('}');
    const bool recognised = m_options.prefilter && !isLongJson && m_recogniser.recognise(line, key, found);
    if (recognised && traits.interest.numbers != 0
        && m_knowledge.prefilter->hasNumber(line.text, traits.interest.numbers))
        traits.interest.events = true;
    if (!recognised || traits.interest.events || traits.level >= Level::Error
        || (found.streams != 0 && !m_streamKeys.value(found.streams))) {
        const std::span<const LogLine> decoded = m_decoder.decodeWhole({std::ssize(scanned.lines)}, line.text);
        if (!recognised) {
            found = {traitsOf(decoded)};
            scanned.hasPieces = scanned.hasPieces || PieceJoiner::isPiece(line.text);
        }
        const std::size_t earlierEvents = scanned.events.size();
        noteStreams(decoded, found.streams, scanned);
        const bool ruleMayFit = !recognised || traits.interest.events || traits.interest.warns;
        traits.level = std::max(traits.level, matchEvents(decoded, ruleMayFit, scanned));
        const bool failedRequest = scanned.events.size() > earlierEvents && isFailedRequest(scanned.events.back().type);
        if ((traits.level >= Level::Error || failedRequest) && !decoded.empty())
            failure = decoded.front().body;
    } else if (traits.interest.warns) {
        traits.level = std::max(traits.level, Level::Warning);
    }
    // Filled in place: copying what has just been written piecemeal stalls the processor.
    ScannedLine& scannedLine = scanned.lines.emplace_back();
    scannedLine.raw = line.text;
    scannedLine.templateHash = traits.templateHash;
    scannedLine.level = traits.level;
    scannedLine.mayStartTrace = traits.interest.traces;
    scannedLine.bare = traits.bare;
    if (!m_options.similarLines || (!failure && !line.text.ends_with('}')))
        return;
    if (const TemplateHash details = errorDetailsOf(line.text, failure)) {
        scannedLine.failed = true;
        scannedLine.templateHash = mixed(scannedLine.templateHash, details);
    }
}

LineTraits LineScanner::traitsOf(std::span<const LogLine> decoded) const
{
    LineTraits traits;
    for (const LogLine& line : decoded) {
        traits.level = std::max(traits.level, line.level);
        traits.interest.traces
            = traits.interest.traces || !m_options.prefilter || m_knowledge.traceLanguages->triggeredBy(line).any();
    }
    if (m_options.similarLines && !decoded.empty()) {
        // Of a progress bar the last state is shown; a record that holds a trace is known by its start.
        TemplateHash hash = templateOf(decoded.back().body);
        if (traits.level != Level::None && decoded.size() > 1)
            hash = mixed(hash, templateOf(decoded.front().body));
        traits.templateHash = static_cast<std::uint32_t>(hash);
    }
    return traits;
}

void LineScanner::noteStreams(std::span<const LogLine> decoded, std::uint64_t key, ScannedLines& scanned)
{
    for (const LogLine& line : decoded) {
        if (!line.stream.empty() && m_streams.size() <= MaxStreams && !m_streams.contains(line.stream))
            scanned.newStreams.push_back(*m_streams.emplace(line.stream).first);
    }
    if (m_streamKeys.isFull())
        m_streamKeys.startAfresh();
    m_streamKeys[key] = true;
}

Level LineScanner::matchEvents(std::span<const LogLine> decoded, bool ruleMayFit, ScannedLines& scanned) const
{
    Level severity = Level::None;
    for (const LogLine& line : decoded) {
        if (auto event = ruleMayFit ? m_knowledge.events->match(line) : m_knowledge.events->matchLevel(line)) {
            severity = std::max(severity, event->severity);
            if (bearsOnDiagnosis(event->rule->role, event->level))
                scanned.events.push_back(std::move(*event));
        }
    }
    return severity;
}

} // namespace tracefold

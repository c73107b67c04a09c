// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/linescanner.h"

#include "analysis/pipeline/knowledge.h"
#include "core/bytes.h"
#include "core/text.h"
#include "parsers/events/eventmatcher.h"

namespace tracefold {
namespace {

/// The start of an overlong line; but the end of a progress bar, since that is where an error is glued on.
std::string_view parsedPart(std::string_view line)
{
    const std::string_view start = line.substr(0, LineReader::ParsedBytes);
    const std::string_view end = line.substr(line.size() - LineReader::ParsedBytes);
    return contains(start, "\r") && contains(end, "\r") ? end.substr(end.find('\r')) : start;
}

} // namespace

LineScanner::LineScanner(const Knowledge& knowledge, const LineDecoder& decoder, const AnalysisOptions& options)
    : m_knowledge(knowledge)
    , m_decoder(decoder)
    , m_options(options)
{
}

void LineScanner::scan(std::string_view text, ScannedLines& scanned)
{
    scanned.lines.clear();
    scanned.events.clear();
    scanned.newStreams.clear();
    scanned.longLines = 0;
    const bool wrapped = m_decoder.joinsLines();
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(line.size() + 1);
        if (line.ends_with('\r'))
            line.remove_suffix(1);
        if (line.size() > LineReader::ParsedBytes) {
            line = parsedPart(line);
            ++scanned.longLines;
        }
        if (wrapped)
            scanned.lines.push_back({.raw = line});
        else
            scanLine(line, scanned);
    }
}

void LineScanner::scanLine(std::string_view raw, ScannedLines& scanned)
{
    const LineNumber number{std::ssize(scanned.lines)};
    const LineTraits* known = m_options.prefilter ? m_shapes.find(raw) : nullptr;
    const std::span<const LogLine> decoded = known ? std::span<const LogLine>() : m_decoder.decode(number, raw);
    const LineTraits traits = known ? *known : traitsOf(decoded, scanned);
    Level level = traits.level;
    if (m_knowledge.prefilter->mayHoldEvent(traits.interest, raw))
        level = std::max(level, matchEvents(known ? m_decoder.decode(number, raw) : decoded, scanned));
    if (!known)
        m_shapes.remember(raw, traits, m_decoder);
    scanned.lines.push_back({raw, traits.likeness, level, traits.interest.traces});
}

LineTraits LineScanner::traitsOf(std::span<const LogLine> decoded, ScannedLines& scanned)
{
    LineTraits traits;
    for (const LogLine& line : decoded) {
        traits.level = std::max(traits.level, line.level);
        if (m_options.prefilter)
            m_knowledge.prefilter->scan(line.text, m_buffer, traits.interest);
        if (!line.stream.empty() && m_streams.size() <= MaxStreams && !m_streams.contains(line.stream))
            scanned.newStreams.push_back(*m_streams.emplace(line.stream).first);
    }
    if (!m_options.prefilter)
        traits.interest = {.traces = true, .events = true};
    traits.interest.events = traits.interest.events || traits.level >= Level::Error;
    if (m_options.similarLines && !decoded.empty()) {
        // Of a progress bar the last state is shown; a record that holds a trace is known by its start.
        traits.likeness = likenessOf(decoded.back().body);
        if (traits.level != Level::None && decoded.size() > 1)
            traits.likeness = mixed(traits.likeness, likenessOf(decoded.front().body));
    }
    return traits;
}

Level LineScanner::matchEvents(std::span<const LogLine> decoded, ScannedLines& scanned) const
{
    Level severity = Level::None;
    for (const LogLine& line : decoded) {
        if (auto event = m_knowledge.events->match(line)) {
            severity = std::max(severity, event->severity);
            scanned.events.push_back(std::move(*event));
        }
    }
    return severity;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/scan/tracereader.h"

#include "core/sourcemap.h"
#include "engine/model/fingerprint.h"
#include "engine/scan/knowledge.h"
#include "engine/scan/linescanner.h"
#include "parsers/traces/tracelanguages.h"

#include <algorithm>

namespace tracefold {
namespace {

// Closer checkpoints would spare the ordered reader a few lines of each block, and cost the drafting one more.
constexpr std::int64_t CheckpointLines = 32;
constexpr std::int64_t FewLines = 4;

} // namespace

TraceReader::TraceReader(const Knowledge& knowledge, const LineDecoder& decoder)
    : m_knowledge(knowledge)
    , m_decoder(decoder)
    , m_assembler(*knowledge.traceLanguages)
{
}

std::optional<TraceDraft> TraceReader::draft(LineNumber first, std::span<const ScannedLine> lines)
{
    if (std::ranges::none_of(lines, &ScannedLine::mayStartTrace))
        return std::nullopt;
    const Block block{first, lines};
    TraceDraft draft{.assembler = TraceAssembler(*m_knowledge.traceLanguages)};
    m_assembledUpTo = first;
    LineNumber due = first;
    for (LineNumber line = first; (line = readToTrigger(block, line, draft.traces)) < block.end(); ++line) {
        if (line >= due) {
            draft.checkpoints.push_back({line, m_assembler.state(), draft.traces.chains.size()});
            due = line + CheckpointLines;
        }
    }
    // This leaves a fresh assembler for the next draft.
    std::swap(draft.assembler, m_assembler);
    draft.assembledUpTo = m_assembledUpTo;
    return draft;
}

ReadTraces TraceReader::read(LineNumber first, std::span<const ScannedLine> lines, std::optional<TraceDraft> draft)
{
    const Block block{first, lines};
    ReadTraces traces;
    std::span<const TraceDraft::Checkpoint> checkpoints;
    if (draft)
        checkpoints = draft->checkpoints;
    for (LineNumber line = first; (line = readToTrigger(block, line, traces)) < block.end(); ++line) {
        while (!checkpoints.empty() && checkpoints.front().line < line)
            checkpoints = checkpoints.subspan(1);
        if (checkpoints.empty() || checkpoints.front().line != line)
            continue;
        if (draft && checkpoints.front().state == m_assembler.state()) {
            adopt(*draft, checkpoints.front(), block.end(), traces);
            break;
        }
    }
    keepLookBehind(lines);
    return traces;
}

void TraceReader::adopt(TraceDraft& draft, const TraceDraft::Checkpoint& from, LineNumber end, ReadTraces& traces)
{
    const auto rest = std::span(draft.traces.chains).subspan(from.chains);
    traces.chains.insert(traces.chains.end(), std::move_iterator(rest.begin()), std::move_iterator(rest.end()));
    appendLines(traces.open, draft.traces.open, {from.line + 1, end});
    m_assembler = std::move(draft.assembler);
    m_assembledUpTo = draft.assembledUpTo;
}

LineNumber TraceReader::readToTrigger(const Block& block, LineNumber from, ReadTraces& traces)
{
    const auto take = [&](LineNumber line) {
        assemble(block, line);
        prepareFinished(line, traces.chains);
        if (!idle())
            appendLines(traces.open, LineRange::of(line));
    };
    LineNumber line = from;
    for (; line < block.end() && !block.lines[line - block.first].mayStartTrace && !idle(); ++line)
        take(line);
    const auto mayStart = [&](LineNumber at) {
        // Most triggers start nothing, and finding that out costs less than decoding the lines before them.
        const auto opens = [this](const LogLine& part) { return m_knowledge.traceLanguages->mayStartAt(part); };
        return block.lines[at - block.first].mayStartTrace
            && (at - m_assembledUpTo < FewLines || std::ranges::any_of(decoded(block, at), opens));
    };
    for (const bool skips = idle(); skips && line < block.end() && !mayStart(line);)
        ++line;
    if (line < block.end()) {
        for (auto earlier = std::max(m_assembledUpTo, line - TraceAssembler::LookBehind); earlier < line; ++earlier)
            assemble(block, earlier);
        take(line);
    }
    return line;
}

std::span<const LogLine> TraceReader::decoded(const Block& block, LineNumber number)
{
    const std::int64_t at = number - block.first;
    const ScannedLine scanned = at < 0
        ? ScannedLine{.raw = m_lookBehind.end()[at].raw, .span = m_lookBehind.end()[at].span}
        : block.lines[at];
    if (scanned.bare && scanned.span == 1)
        return {&(m_bare = {.number = number, .text = scanned.raw, .body = scanned.raw}), 1};
    return scanned.span > 0 ? m_decoder.decodeWhole(number, scanned.raw, scanned.span) : std::span<const LogLine>();
}

void TraceReader::assemble(const Block& block, LineNumber number)
{
    const bool mayStartTrace = number >= block.first && block.lines[number - block.first].mayStartTrace;
    for (const LogLine& line : decoded(block, number))
        feed(line, mayStartTrace);
    m_assembledUpTo = number + 1;
}

void TraceReader::feed(const LogLine& line, bool mayStartTrace)
{
    const int file = m_map ? m_map->fileOf(line.number) : SourceMap::NoFile;
    const int series = file == SourceMap::NoFile ? 0 : m_map->files()[file].series;
    m_assembler.feed(line, m_finished, {.series = series, .mayHoldTrigger = mayStartTrace});
}

std::vector<ReadChain> TraceReader::finish()
{
    std::vector<ReadChain> chains;
    m_assembler.finish(m_finished);
    prepareFinished(m_assembledUpTo, chains);
    return chains;
}

void TraceReader::prepareFinished(LineNumber endedAt, std::vector<ReadChain>& chains)
{
    for (TraceChain& chain : m_finished) {
        if (m_map && chain.stream.empty())
            chain.stream = m_map->streamOf(chain.extent().begin);
        m_frameMemo.classify(*m_knowledge.frameRules, chain);
        chains.push_back({.endedAt = endedAt, .templateHash = templateOf(chain), .evidenceKey = groupKeyOf(chain)});
        chains.back().chain = std::make_shared<const PackedChain>(std::move(chain));
    }
    m_finished.clear();
}

void TraceReader::keepLookBehind(std::span<const ScannedLine> lines)
{
    constexpr auto Needed = static_cast<std::size_t>(TraceAssembler::LookBehind);
    for (const ScannedLine& line : lines.last(std::min(lines.size(), Needed))) {
        // Reusing the oldest string spares an allocation.
        std::string kept;
        if (m_lookBehind.size() == Needed) {
            kept = std::move(m_lookBehind.front().raw);
            m_lookBehind.pop_front();
        }
        m_lookBehind.push_back({std::move(kept.assign(line.raw)), line.span});
    }
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/linelist.h"
#include "engine/model/templatehash.h"
#include "engine/scan/framememo.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/traces/packedchain.h"
#include "parsers/traces/traceassembler.h"

#include <deque>

namespace tracefold {

class SourceMap;
struct Knowledge;
struct ScannedLine;

/// A chain with its frames classified, and all that can be learnt about it without the others.
struct ReadChain
{
    std::shared_ptr<const PackedChain> chain;
    /// The line that showed that it had ended.
    LineNumber endedAt;
    ChainTemplate templateHash;
    /// See groupKeyOf().
    std::string evidenceKey;
};

/// What became of the traces during some lines in a row.
struct ReadTraces
{
    /// In the order in which they ended.
    std::vector<ReadChain> chains;
    /// The lines after which a trace was open.
    LineList open;
};

/// The traces of a block, read as if the log began with it.
struct TraceDraft
{
    /// The assembler's state after a line, and how many chains had ended by then.
    struct Checkpoint
    {
        LineNumber line;
        std::uint64_t state = 0;
        std::size_t chains = 0;
    };

    ReadTraces traces;
    std::vector<Checkpoint> checkpoints;
    /// The state at the block's end.
    TraceAssembler assembler;
    LineNumber assembledUpTo;
};

/// Feeds an assembler the lines that it needs, and prepares the chains that come out.
///
/// Traces must be read in order, but the assembler soon forgets how a block began. So any thread may draft() a block.
/// The reader that has had all earlier lines then read()s only until its state is the draft's, typically a hundred
/// lines, and takes the rest from there; if that never happens, it reads all. Either way the result is the same.
///
/// A copy can be finished while the original goes on. One thread uses it at a time.
class TraceReader
{
public:
    /// \a knowledge outlives it.
    TraceReader(const Knowledge& knowledge, const LineDecoder& decoder);

    /// Null for a log of one file. It covers the lines that are read from now on.
    void setSourceMap(std::shared_ptr<const SourceMap> map) { m_map = std::move(map); }

    /// Nothing if no trace can start in \a lines. A reader that drafts does nothing else.
    [[nodiscard]] std::optional<TraceDraft> draft(LineNumber first, std::span<const ScannedLine> lines);
    /// Reads the log's next lines, with the help of their \a draft.
    [[nodiscard]] ReadTraces read(LineNumber first, std::span<const ScannedLine> lines,
                                  std::optional<TraceDraft> draft);
    /// Ends every open trace.
    [[nodiscard]] std::vector<ReadChain> finish();
    [[nodiscard]] bool idle() const { return m_assembler.idle(); }

private:
    struct KeptLine
    {
        std::string raw;
        int span = 1;
    };

    struct Block
    {
        LineNumber first;
        std::span<const ScannedLine> lines;

        [[nodiscard]] LineNumber end() const { return first + std::ssize(lines); }
    };

    /// Reads up to and including the next line from \a from on at which a trace may start, and returns that line.
    /// Without one it reads to the block's end, and returns that.
    LineNumber readToTrigger(const Block& block, LineNumber from, ReadTraces& traces);
    /// Valid until the next call.
    [[nodiscard]] std::span<const LogLine> decoded(const Block& block, LineNumber number);
    void assemble(const Block& block, LineNumber number);
    void feed(const LogLine& line, bool mayStartTrace);
    void prepareFinished(LineNumber endedAt, std::vector<ReadChain>& chains);
    void adopt(TraceDraft& draft, const TraceDraft::Checkpoint& from, LineNumber end, ReadTraces& traces);
    void keepLookBehind(std::span<const ScannedLine> lines);

    const Knowledge& m_knowledge;
    LineDecoder m_decoder;
    std::shared_ptr<const SourceMap> m_map;
    FrameMemo m_frameMemo;

    TraceAssembler m_assembler;
    /// The assembler has had the lines before this that it needs.
    LineNumber m_assembledUpTo;
    /// The last lines of the earlier blocks, which it may yet need.
    std::deque<KeptLine> m_lookBehind;
    LogLine m_bare;
    std::vector<TraceChain> m_finished;
};

} // namespace tracefold

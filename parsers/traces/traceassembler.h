// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/trace.h"

#include <memory>

namespace tracefold {

class TraceLanguages;

/// What a scan may know about a line besides its text.
struct LineNotes
{
    /// In a log that was merged from several files, a trace has lines of only one series of them.
    int series = 0;
    bool mayHoldTrigger = true;
};

/// Routes lines to trace parsers, with separate state for each stream, and collects what they read.
///
/// A line goes to its stream's open traces, the latest first; if none takes it, it may start another.
///
/// A scan may leave lines out. The result is that of feeding them all if it feeds each line at which a trace may start,
/// the LookBehind lines before it, and every line while the assembler is not idle.
class TraceAssembler
{
public:
    /// In lines of the file.
    static constexpr std::int64_t LookBehind = 48;
    /// A trace ends when it has declined more than this many lines of its stream in a row,
    static constexpr int MaxGap = 40;
    /// or has taken none of this many lines of the file.
    static constexpr std::int64_t MaxSilence = 2'000;
    /// Past either limit, the oldest open trace ends: of one stream, and of all.
    static constexpr int MaxNesting = 4;
    static constexpr std::size_t MaxOpenTraces = 1'024;
    /// A trace ends when it has been offered this much text.
    static constexpr std::size_t MaxTraceBytes = std::size_t{128} << 20;
    /// A longer name, path or line of a message is cut, and its trace marked as truncated.
    static constexpr std::size_t MaxTextBytes = std::size_t{8} << 10;

    /// For the built-in languages.
    TraceAssembler();
    /// \a languages outlive it and its copies.
    explicit TraceAssembler(const TraceLanguages& languages);
    TraceAssembler(const TraceAssembler& other);
    TraceAssembler& operator=(const TraceAssembler& other);
    TraceAssembler(TraceAssembler&& other) noexcept;
    TraceAssembler& operator=(TraceAssembler&& other) noexcept;
    ~TraceAssembler();

    /// Appends the chains that ended to \a finished. Their frames are not classified yet.
    void feed(const LogLine& line, std::vector<TraceChain>& finished, LineNotes notes = {});
    /// Ends every open trace.
    void finish(std::vector<TraceChain>& finished);
    /// Whether no trace is open.
    [[nodiscard]] bool idle() const;
    /// A hash of all that bears on later results. If two assemblers have the same after the same line of a log, they
    /// make the same of the rest, even if they began at different lines.
    [[nodiscard]] std::uint64_t state() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/traceparser.h"

namespace tracefold {

/// Collects the traces of one report in the order in which they are printed, within the limits of Trace and TraceChain.
/// Everything but open() adds to the trace that was opened last. Lines must come in order.
class ChainBuilder
{
public:
    explicit ChainBuilder(TraceKind kind)
        : m_kind(kind)
    {
    }

    /// Begins a trace at \a line, which is its message line until state() names another. In a full chain it replaces
    /// the last one, since most runtimes print the root cause last.
    Trace& open(const LogLine& line, TraceLink link = TraceLink::None);
    /// Makes \a line the one that states the error.
    void state(const LogLine& line, std::string_view type, std::string_view message);
    /// Adds a further line of the message. Blank ones are passed over.
    void addMessage(const LogLine& line);
    void addFrame(const LogLine& line, Frame frame);
    /// Gives \a line to the last frame, and returns that frame; null if there is none or it was left out.
    Frame* extendFrame(const LogLine& line);
    void addNoise(const LogLine& line);
    void take(const LogLine& line) { current().take(line.lines()); }

    [[nodiscard]] bool empty() const { return m_traces.empty(); }
    [[nodiscard]] bool hasFrames() const { return !empty() && !m_traces.back().frames.empty(); }
    [[nodiscard]] Trace& current() { return m_traces.back(); }
    [[nodiscard]] std::vector<Trace>& traces() { return m_traces; }

    /// For a runtime that prints a wrapper before what it wraps. Each Detail stays after the trace that it followed.
    void putLastCauseFirst();
    /// Moves one trace, such as the crashed thread, to the front, and makes the others its Details.
    void putFirst(std::size_t index);
    /// One chain, or none if there is no trace.
    [[nodiscard]] std::vector<TraceChain> finish(Disposition disposition);

private:
    TraceKind m_kind;
    std::vector<Trace> m_traces;
};

/// Gives a parser its clone().
template <typename Parser>
class CopyableParser : public TraceParser
{
public:
    [[nodiscard]] std::unique_ptr<TraceParser> clone() const override
    {
        return std::make_unique<Parser>(static_cast<const Parser&>(*this));
    }

private:
    CopyableParser() = default;
    friend Parser;
};

} // namespace tracefold

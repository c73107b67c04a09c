// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/trace.h"

namespace tracefold::python {

/// Adds a frame to a stack that is printed outermost first. Past the limit, the innermost are kept.
void addInnerFrame(Trace& trace, Frame frame);

/// Adds a line to moreMessage, within its limit.
void addMessageLine(Trace& trace, LineNumber number, std::string_view text);

/// A chain of Python's while it is read. Traces are added as they are printed, and kept root first.
/// Past TraceChain::MaxTraces, each new trace takes the place and the lines of the one before it.
class ChainDraft
{
public:
    /// It starts with one trace.
    ChainDraft();

    /// The trace that was added last.
    [[nodiscard]] Trace& current() { return m_traces[m_current]; }
    [[nodiscard]] const Trace& current() const { return m_traces[m_current]; }
    /// The exception whose message is being read: current(), or the one that it is a detail of.
    [[nodiscard]] Trace& subject() { return m_traces[m_subject]; }
    [[nodiscard]] Trace& outermost();

    /// The next exception came of the subject.
    void addEffect(TraceLink link);
    /// The next exception came of the whole chain.
    void addOutermost(TraceLink link);
    /// The next exception is quoted by the subject, which wraps it.
    void addCause();
    /// The next exception is the root; the causes so far were only other processes'.
    void addRoot();
    /// The next exception merely failed at the same time. What is chained to it counts as detail too.
    void addSibling();
    /// The next stack tells more about the subject.
    void addDetail(TraceKind kind);

    /// Puts the frames innermost first. Nothing if no trace has a frame or an exception.
    [[nodiscard]] std::vector<TraceChain> finish(Disposition disposition);

private:
    void insert(std::size_t at, TraceLink link);
    [[nodiscard]] std::size_t afterSubject() const;

    std::vector<Trace> m_traces;
    std::size_t m_current = 0;
    std::size_t m_subject = 0;
};

} // namespace tracefold::python

// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/chaindraft.h"

#include "parsers/traces/python/pythonlines.h"

#include <algorithm>
#include <utility>

namespace tracefold::python {
namespace {

constexpr std::size_t UsualFrames = 16;

void keepInnermost(Trace& trace)
{
    if (trace.frames.size() <= Trace::MaxFrames)
        return;
    trace.frames.erase(trace.frames.begin(), trace.frames.end() - Trace::MaxFrames);
    trace.truncated = true;
}

void complete(Trace& trace)
{
    keepInnermost(trace);
    std::ranges::reverse(trace.frames);
    if (trace.type.empty() && trace.message.empty())
        trace.messageLine = trace.extent().begin;
    // A message may start with a line break.
    if (!trace.type.empty() && trace.message.empty() && !trace.moreMessage.empty()) {
        trace.message = std::move(trace.moreMessage.front().text);
        trace.moreMessage.erase(trace.moreMessage.begin());
    }
}

} // namespace

void addInnerFrame(Trace& trace, Frame frame)
{
    // Dropping many at once keeps the cost of a frame constant.
    if (trace.frames.size() >= 2 * Trace::MaxFrames)
        keepInnermost(trace);
    if (trace.frames.empty())
        trace.frames.reserve(UsualFrames);
    trace.frames.push_back(std::move(frame));
}

void addMessageLine(Trace& trace, LineNumber number, std::string_view text)
{
    if (text.empty() || isRule(text) || text == R"(""")")
        return;
    if (trace.moreMessage.size() < Trace::MaxMessageLines)
        trace.moreMessage.push_back({number, std::string(text)});
    else
        trace.truncated = true;
}

ChainDraft::ChainDraft()
    : m_traces(1)
{
}

Trace& ChainDraft::outermost()
{
    std::size_t index = m_traces.size() - 1;
    while (index > 0 && m_traces[index].link == TraceLink::Detail)
        --index;
    return m_traces[index];
}

std::size_t ChainDraft::afterSubject() const
{
    std::size_t index = std::max(m_subject, m_current) + 1;
    while (index < m_traces.size() && m_traces[index].link == TraceLink::Detail)
        ++index;
    return index;
}

void ChainDraft::insert(std::size_t at, TraceLink link)
{
    if (m_traces.size() >= TraceChain::MaxTraces) {
        current() = {.link = link, .lines = std::move(current().lines), .truncated = true};
    } else {
        m_traces.insert(m_traces.begin() + static_cast<std::ptrdiff_t>(at), Trace{.link = link});
        m_current = at;
    }
    m_subject = m_current;
}

void ChainDraft::addEffect(TraceLink link)
{
    insert(afterSubject(), subject().link == TraceLink::Detail ? TraceLink::Detail : link);
}

void ChainDraft::addOutermost(TraceLink link)
{
    insert(m_traces.size(), link);
}

void ChainDraft::addCause()
{
    if (subject().link == TraceLink::Detail)
        addEffect(TraceLink::Detail);
    else
        insert(m_subject, std::exchange(subject().link, TraceLink::Wraps));
}

void ChainDraft::addRoot()
{
    Trace& wrapper = outermost();
    for (Trace& trace : m_traces) {
        if (&trace == &wrapper)
            break;
        trace.link = TraceLink::Detail;
    }
    wrapper.link = TraceLink::Wraps;
    insert(0, TraceLink::None);
}

void ChainDraft::addSibling()
{
    insert(m_traces.size(), TraceLink::Detail);
}

void ChainDraft::addDetail(TraceKind kind)
{
    const std::size_t about = m_subject;
    insert(afterSubject(), TraceLink::Detail);
    current().kind = kind;
    m_subject = about;
}

std::vector<TraceChain> ChainDraft::finish(Disposition disposition)
{
    std::erase_if(m_traces, [](const Trace& trace) { return trace.frames.empty() && trace.type.empty(); });
    std::vector<TraceChain> chains;
    if (m_traces.empty())
        return chains;
    std::ranges::for_each(m_traces, complete);
    m_traces.front().link = TraceLink::None;
    chains.push_back({.traces = std::move(m_traces), .disposition = disposition});
    return chains;
}

} // namespace tracefold::python

// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/packedchain.h"

#include <cstring>

namespace tracefold {
namespace {

using Size = std::uint32_t;

/// Stops compiling if Frame gets a member that is not named here.
template <typename AnyFrame, typename Visitor>
void visitMembers(AnyFrame& frame, Visitor& visit)
{
    auto& [function, file, line, module, code, lines, repeats, role, package] = frame;
    [&visit](auto&... members) { (visit(members), ...); }(function, file, line, module, code, lines, repeats, role,
                                                          package);
}

template <typename Visitor>
void visitFrames(const TraceChain& chain, Visitor& visit)
{
    for (const Trace& trace : chain.traces) {
        visit(static_cast<Size>(trace.frames.size()));
        for (const Frame& frame : trace.frames)
            visitMembers(frame, visit);
    }
}

struct Measurer
{
    std::size_t bytes = 0;

    void operator()(const auto& value) { bytes += sizeof(value); }
    void operator()(const std::string& text) { bytes += sizeof(Size) + text.size(); }
};

struct Packer
{
    char* next;

    void operator()(const auto& value)
    {
        std::memcpy(next, &value, sizeof(value));
        next += sizeof(value);
    }

    void operator()(const std::string& text)
    {
        (*this)(static_cast<Size>(text.size()));
        next += text.copy(next, text.size());
    }
};

struct Unpacker
{
    const char* next;

    void operator()(auto& value)
    {
        std::memcpy(&value, next, sizeof(value));
        next += sizeof(value);
    }

    void operator()(std::string& text)
    {
        const Size size = takeSize();
        if (size > 0)
            text.assign(next, size);
        next += size;
    }

    Size takeSize()
    {
        Size size = 0;
        (*this)(size);
        return size;
    }
};

} // namespace

PackedChain::PackedChain(TraceChain chain)
    : m_outline(std::move(chain))
{
    Measurer measurer;
    visitFrames(m_outline, measurer);
    m_frameBytes = measurer.bytes;
    m_frames = std::make_unique_for_overwrite<char[]>(m_frameBytes);
    Packer packer{m_frames.get()};
    visitFrames(m_outline, packer);
    for (Trace& trace : m_outline.traces) {
        m_frameCount += trace.frames.size();
        trace.frames = std::vector<Frame>();
    }
}

TraceChain PackedChain::unpacked() const
{
    TraceChain chain = m_outline;
    Unpacker unpacker{m_frames.get()};
    for (Trace& trace : chain.traces) {
        trace.frames.resize(unpacker.takeSize());
        for (Frame& frame : trace.frames)
            visitMembers(frame, unpacker);
    }
    return chain;
}

std::shared_ptr<const TraceChain> PackedChain::shared() const
{
    if (!m_shared)
        m_shared = std::make_shared<const TraceChain>(unpacked());
    return m_shared;
}

} // namespace tracefold

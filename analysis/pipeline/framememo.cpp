// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/framememo.h"

#include "core/bytes.h"
#include "parsers/traces/framerules.h"

namespace tracefold {
namespace {

// About 3 MiB.
constexpr std::size_t MaxFrames = 50'000;

std::uint64_t keyOf(const TraceChain& chain)
{
    std::uint64_t key = 0;
    for (const Trace& trace : chain.traces) {
        key = mixed(mixed(key, static_cast<std::uint64_t>(trace.kind)), trace.frames.size());
        for (const Frame& frame : trace.frames)
            key = mixed(mixed(mixed(key, hashOf(frame.function)), hashOf(frame.file)), hashOf(frame.module));
    }
    return key;
}

} // namespace

void FrameMemo::classify(const FrameRules& rules, TraceChain& chain)
{
    if (m_frames + m_verdicts.size() > MaxFrames) {
        m_verdicts.clear();
        m_frames = 0;
    }
    const auto [entry, isNew] = m_verdicts.try_emplace(keyOf(chain));
    std::vector<Verdict>& verdicts = entry->second;
    if (isNew)
        classifyFrames(rules, chain);
    std::size_t at = 0;
    for (Trace& trace : chain.traces) {
        for (Frame& frame : trace.frames) {
            if (isNew) {
                verdicts.push_back({frame.role, frame.package});
                ++m_frames;
            } else {
                frame.role = verdicts[at].role;
                frame.package = verdicts[at++].package;
            }
        }
    }
}

} // namespace tracefold

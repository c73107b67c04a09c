// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/trace.h"

#include <unordered_map>

namespace tracefold {

class FrameRules;

/// Classifies frames as classifyFrames() does, but applies the rules to a stack only once however often it is printed.
/// Memory is bounded. One thread uses it at a time.
class FrameMemo
{
public:
    /// \a rules are the same in every call.
    void classify(const FrameRules& rules, TraceChain& chain);

private:
    struct Verdict
    {
        FrameRole role = FrameRole::Unknown;
        std::string package;
    };

    std::unordered_map<std::uint64_t, std::vector<Verdict>> m_verdicts;
    std::size_t m_frames = 0;
};

} // namespace tracefold

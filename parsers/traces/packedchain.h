// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/traces/trace.h"

#include <memory>

namespace tracefold {

/// A chain whose frames lie in one block of memory until somebody needs them. In a log of very many traces nobody
/// looks at most frames again, and freeing their strings once they have left the processor's cache costs more than
/// parsing them did. One thread uses it at a time.
class PackedChain
{
public:
    explicit PackedChain(TraceChain chain);

    /// The chain without any frames.
    [[nodiscard]] const TraceChain& outline() const { return m_outline; }
    [[nodiscard]] std::size_t frameCount() const { return m_frameCount; }
    [[nodiscard]] std::size_t frameBytes() const { return m_frameBytes; }

    /// A copy with the frames.
    [[nodiscard]] TraceChain unpacked() const;
    /// The same, but made only once. Any thread may use the result.
    [[nodiscard]] std::shared_ptr<const TraceChain> shared() const;

private:
    TraceChain m_outline;
    std::size_t m_frameCount = 0;
    std::size_t m_frameBytes = 0;
    std::unique_ptr<char[]> m_frames;
    mutable std::shared_ptr<const TraceChain> m_shared;
};

} // namespace tracefold

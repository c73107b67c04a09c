// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/orderedscan.h"
#include "core/position.h"

#include <string_view>

namespace tracefold {

class LineIndex;
class LogSource;

/// An OrderedScan over blocks of a fixed size, which also indexes them.
struct BlockScan
{
    int threads = OrderedScan::defaultThreads();
    /// Threads count from 0. A block keeps its place, which is below places(), and its bytes from the start of its
    /// preparing to the end of its commit. Either step may be empty.
    /// \a newlinesBefore counts those in the run's earlier blocks.
    std::function<void(int thread, int place, std::string_view bytes, std::int64_t newlinesBefore)> prepare;
    std::function<void(int place, std::string_view bytes)> commit;

    [[nodiscard]] int places() const { return 2 * threads; }

    /// Reads from the end of \a index up to \a end, and extends \a index. After a stop, the blocks that have been
    /// begun are still committed. Returns false if the source ended early. What a step throws is thrown here.
    [[nodiscard]] bool run(const LogSource& source, LineIndex& index, ByteOffset end,
                           const std::stop_token& stop) const;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <functional>
#include <stop_token>
#include <string_view>

namespace tracefold {

class LineIndex;
class LogSource;

/// A pass over a source on several threads. Each takes the next block, reads and prepares it while the others do the
/// same, and commits it when its turn comes. So memory is one block a thread, and a block stays in one core's cache.
struct BlockScan
{
    /// Gets the thread's number, from 0. The bytes stay valid from a block's preparing to the end of its commit.
    using Step = std::function<void(int thread, std::string_view bytes)>;

    /// One for each core, up to the number beyond which the ordered part is what takes the time.
    [[nodiscard]] static int defaultThreads();

    int threads = defaultThreads();
    /// Runs on many blocks at once. May be empty.
    Step prepare;
    /// Runs on one block at a time, in order. May be empty.
    Step commit;

    /// Reads from the end of \a index up to \a end, and extends \a index. After a stop, the blocks that have been
    /// begun are still committed. Returns false if the source ended early. What a step throws is thrown here.
    [[nodiscard]] bool run(const LogSource& source, LineIndex& index, ByteOffset end,
                           const std::stop_token& stop) const;
};

} // namespace tracefold

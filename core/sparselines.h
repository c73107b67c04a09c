// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/lineset.h"

#include <functional>
#include <string>

namespace tracefold {

/// Lines that may lie anywhere in a huge log, at a byte or two each. A LineSet would take memory in proportion to the
/// log for each of hundreds of errors. Copies share what they have in common, so a copy may go to another thread.
class SparseLines
{
public:
    /// Lines come roughly in order.
    void add(LineNumber line);
    void add(const SparseLines& other);

    [[nodiscard]] std::int64_t count() const { return m_count; }
    [[nodiscard]] std::int64_t countIn(LineRange range) const;
    /// All of them in order, or about \a limit that are spread evenly among them.
    [[nodiscard]] std::vector<LineNumber> sample(std::int64_t limit) const;
    [[nodiscard]] LineSet toSet() const;

private:
    struct Chunk
    {
        LineRange extent;
        int count = 0;
        /// The step from each line to the next, in seven bits to a byte, with its sign in the lowest.
        std::string steps;

        void forEach(const std::function<void(LineNumber)>& visit) const;
    };

    void forEachChunk(const std::function<void(const Chunk&)>& visit) const;

    std::vector<std::shared_ptr<const Chunk>> m_full;
    Chunk m_open;
    /// The last line of the open chunk, or 0.
    LineNumber m_last;
    std::int64_t m_count = 0;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <QList>

#include <array>
#include <memory>
#include <optional>

namespace tracefold {

/// A set of lines as a chunked bitmap: 12.5 MB for 100 million lines at worst, and next to nothing for empty or full
/// stretches. A copy costs nothing, and shares each chunk until that changes. It may go to another thread.
class LineSet
{
public:
    static constexpr std::int64_t ChunkLines = 4096;

    void insert(LineNumber line) { insert(LineRange::of(line)); }
    void insert(LineRange range) { assign(range, true); }
    void erase(LineRange range) { assign(range, false); }
    LineSet& operator|=(const LineSet& other);
    LineSet& operator&=(const LineSet& other);
    LineSet& operator-=(const LineSet& other);

    [[nodiscard]] bool contains(LineNumber line) const;
    [[nodiscard]] bool empty() const { return m_count == 0; }
    [[nodiscard]] std::int64_t count() const { return m_count; }
    /// These five take time in proportion to the chunks that they cross.
    [[nodiscard]] std::int64_t countIn(LineRange range) const;
    /// Of the members that \a other has too.
    [[nodiscard]] std::int64_t countIn(LineRange range, const LineSet& other) const;
    /// The member that has \a skip members between \a from and itself, \a from included.
    [[nodiscard]] std::optional<LineNumber> select(LineNumber from, std::int64_t skip) const;
    [[nodiscard]] std::optional<LineNumber> firstFrom(LineNumber line) const { return select(line, 0); }
    [[nodiscard]] std::optional<LineNumber> lastBefore(LineNumber line) const;

    friend bool operator==(const LineSet& a, const LineSet& b);

private:
    using Bits = std::array<std::uint64_t, ChunkLines / 64>;
    /// Without bits, it is empty or full, as its count says.
    struct Chunk
    {
        std::shared_ptr<Bits> bits;
        int count = 0;

        [[nodiscard]] std::uint64_t word(std::int64_t index) const;
    };

    void assign(LineRange range, bool member);
    void combine(const LineSet& other, std::uint64_t (*operation)(std::uint64_t, std::uint64_t));
    void recount(Chunk& chunk, int count);
    [[nodiscard]] std::int64_t capacity() const { return std::ssize(m_chunks) * ChunkLines; }
    [[nodiscard]] const Chunk& chunkOf(std::int64_t line) const { return m_chunks[line / ChunkLines]; }

    QList<Chunk> m_chunks;
    std::int64_t m_count = 0;
};

} // namespace tracefold

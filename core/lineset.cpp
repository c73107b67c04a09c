// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/lineset.h"

#include <algorithm>
#include <bit>

namespace tracefold {
namespace {

constexpr std::uint64_t AllBits = ~std::uint64_t{0};
constexpr std::int64_t WordLines = 64;

/// The next multiple of \a step after \a line, or \a end if that comes first.
std::int64_t boundary(std::int64_t line, std::int64_t step, std::int64_t end)
{
    return std::min(end, (line / step + 1) * step);
}

/// The bits of the lines from \a begin up to \a end, which share a word.
std::uint64_t maskOf(std::int64_t begin, std::int64_t end)
{
    return (AllBits >> (WordLines - (end - begin))) << (begin % WordLines);
}

std::int64_t wordOf(std::int64_t line)
{
    return line % LineSet::ChunkLines / WordLines;
}

/// Where a build may not assume an instruction for it, std::popcount is a call for each word. This becomes vector code.
int countOf(const std::array<std::uint64_t, LineSet::ChunkLines / WordLines>& words)
{
    std::uint64_t quarters = 0;
    for (std::uint64_t word : words) {
        word -= (word >> 1) & 0x5555555555555555;
        word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
        word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
        quarters += (word + (word >> 8)) & 0x00ff00ff00ff00ff;
    }
    return static_cast<int>((quarters * 0x0001000100010001) >> 48);
}

} // namespace

std::uint64_t LineSet::Chunk::word(std::int64_t index) const
{
    if (bits)
        return (*bits)[index];
    return count == 0 ? 0 : AllBits;
}

void LineSet::recount(Chunk& chunk, int count)
{
    m_count += count - chunk.count;
    chunk.count = count;
    if (count == 0 || count == ChunkLines)
        chunk.bits.reset();
}

void LineSet::assign(LineRange range, bool member)
{
    if (member && range.end.value > capacity())
        m_chunks.resize((range.end.value + ChunkLines - 1) / ChunkLines);
    const std::int64_t end = std::min(range.end.value, capacity());
    const int uniform = member ? static_cast<int>(ChunkLines) : 0;
    for (std::int64_t line = std::max<std::int64_t>(range.begin.value, 0); line < end;) {
        Chunk& chunk = m_chunks[line / ChunkLines];
        const std::int64_t chunkEnd = boundary(line, ChunkLines, end);
        if (chunk.count == uniform || chunkEnd - line == ChunkLines) {
            recount(chunk, uniform);
            line = chunkEnd;
            continue;
        }
        if (chunk.bits.use_count() != 1) {
            auto own = std::make_shared<Bits>();
            for (std::int64_t index = 0; index < std::ssize(*own); ++index)
                (*own)[index] = chunk.word(index);
            chunk.bits = std::move(own);
        }
        int count = chunk.count;
        for (; line < chunkEnd; line = boundary(line, WordLines, chunkEnd)) {
            std::uint64_t& word = (*chunk.bits)[wordOf(line)];
            const std::uint64_t mask = maskOf(line, boundary(line, WordLines, chunkEnd));
            const std::uint64_t flipped = (member ? ~word : word) & mask;
            word ^= flipped;
            count += member ? std::popcount(flipped) : -std::popcount(flipped);
        }
        recount(chunk, count);
    }
}

void LineSet::combine(const LineSet& other, std::uint64_t (*operation)(std::uint64_t, std::uint64_t))
{
    static constexpr Bits NoBits{};
    static constexpr Bits EveryBit = [] {
        Bits bits{};
        bits.fill(AllBits);
        return bits;
    }();

    // The operation's truth table does the same without a call for each word. None makes a member out of nothing.
    const auto apply = [both = operation(AllBits, AllBits), onlyMine = operation(AllBits, 0),
                        onlyTheirs = operation(0, AllBits)](std::uint64_t a, std::uint64_t b) {
        return (a & b & both) | (a & ~b & onlyMine) | (~a & b & onlyTheirs);
    };

    if (apply(0, AllBits) != 0 && m_chunks.size() < other.m_chunks.size())
        m_chunks.resize(other.m_chunks.size());
    const Chunk none;
    for (qsizetype at = 0; at < m_chunks.size(); ++at) {
        const Chunk& theirs = at < other.m_chunks.size() ? other.m_chunks[at] : none;
        // Against an empty or full chunk, ours is kept or becomes uniform. Keeping it must not unshare the list.
        if (!theirs.bits && apply(AllBits, theirs.word(0)) != apply(0, theirs.word(0)))
            continue;
        Chunk& mine = m_chunks[at];
        if (!theirs.bits) {
            recount(mine, apply(AllBits, theirs.word(0)) == 0 ? 0 : static_cast<int>(ChunkLines));
            continue;
        }
        if (!mine.bits) {
            // An empty or full chunk of ours is kept, or becomes theirs, or their opposite.
            const std::uint64_t ofMembers = apply(mine.word(0), AllBits);
            if (ofMembers == apply(mine.word(0), 0))
                continue;
            if (ofMembers != 0) {
                mine.bits = theirs.bits;
                recount(mine, theirs.count);
                continue;
            }
        }
        const Bits& own = mine.bits ? *mine.bits : mine.count == 0 ? NoBits : EveryBit;
        Bits combined;
        std::ranges::transform(own, *theirs.bits, combined.begin(), apply);
        mine.bits = std::make_shared<Bits>(combined);
        recount(mine, countOf(combined));
    }
}

LineSet& LineSet::operator|=(const LineSet& other)
{
    combine(other, [](std::uint64_t a, std::uint64_t b) { return a | b; });
    return *this;
}

LineSet& LineSet::operator&=(const LineSet& other)
{
    combine(other, [](std::uint64_t a, std::uint64_t b) { return a & b; });
    return *this;
}

LineSet& LineSet::operator-=(const LineSet& other)
{
    combine(other, [](std::uint64_t a, std::uint64_t b) { return a & ~b; });
    return *this;
}

bool LineSet::contains(LineNumber line) const
{
    return line.value >= 0 && line.value < capacity()
        && (chunkOf(line.value).word(wordOf(line.value)) & maskOf(line.value, line.value + 1)) != 0;
}

std::int64_t LineSet::countIn(LineRange range) const
{
    const std::int64_t end = std::min(range.end.value, capacity());
    std::int64_t count = 0;
    for (std::int64_t line = std::max<std::int64_t>(range.begin.value, 0); line < end;) {
        const Chunk& chunk = chunkOf(line);
        if (line % ChunkLines == 0 && end - line >= ChunkLines) {
            count += chunk.count;
            line += ChunkLines;
            continue;
        }
        const std::int64_t wordEnd = boundary(line, WordLines, end);
        count += std::popcount(chunk.word(wordOf(line)) & maskOf(line, wordEnd));
        line = wordEnd;
    }
    return count;
}

std::int64_t LineSet::countIn(LineRange range, const LineSet& other) const
{
    const std::int64_t end = std::min({range.end.value, capacity(), other.capacity()});
    std::int64_t count = 0;
    for (std::int64_t line = std::max<std::int64_t>(range.begin.value, 0); line < end;) {
        const Chunk& mine = chunkOf(line);
        const Chunk& theirs = other.chunkOf(line);
        const std::int64_t chunkEnd = boundary(line, ChunkLines, end);
        if (chunkEnd - line < ChunkLines) {
            for (; mine.count > 0 && theirs.count > 0 && line < chunkEnd; line = boundary(line, WordLines, chunkEnd))
                count += std::popcount(mine.word(wordOf(line)) & theirs.word(wordOf(line))
                                       & maskOf(line, boundary(line, WordLines, chunkEnd)));
        } else if (mine.bits && theirs.bits) {
            Bits shared;
            std::ranges::transform(*mine.bits, *theirs.bits, shared.begin(), std::bit_and());
            count += countOf(shared);
        } else {
            count += std::min(mine.count, theirs.count);
        }
        line = chunkEnd;
    }
    return count;
}

std::optional<LineNumber> LineSet::select(LineNumber from, std::int64_t skip) const
{
    for (std::int64_t line = std::max<std::int64_t>(from.value, 0); line < capacity();) {
        const Chunk& chunk = chunkOf(line);
        if (line % ChunkLines == 0 && chunk.count <= skip) {
            skip -= chunk.count;
            line += ChunkLines;
            continue;
        }
        const std::int64_t wordEnd = boundary(line, WordLines, capacity());
        std::uint64_t word = chunk.word(wordOf(line)) & maskOf(line, wordEnd);
        if (std::popcount(word) > skip) {
            for (; skip > 0; --skip)
                word &= word - 1;
            return LineNumber{wordEnd - WordLines + std::countr_zero(word)};
        }
        skip -= std::popcount(word);
        line = wordEnd;
    }
    return std::nullopt;
}

std::optional<LineNumber> LineSet::lastBefore(LineNumber line) const
{
    for (std::int64_t end = std::min(line.value, capacity()); end > 0;) {
        const Chunk& chunk = chunkOf(end - 1);
        const std::int64_t step = chunk.count == 0 ? ChunkLines : WordLines;
        const std::int64_t begin = (end - 1) / step * step;
        if (const std::uint64_t word = chunk.count == 0 ? 0 : chunk.word(wordOf(begin)) & maskOf(begin, end))
            return LineNumber{begin + WordLines - 1 - std::countl_zero(word)};
        end = begin;
    }
    return std::nullopt;
}

bool operator==(const LineSet& a, const LineSet& b)
{
    LineSet difference = a;
    return a.count() == b.count() && (difference -= b).empty();
}

} // namespace tracefold

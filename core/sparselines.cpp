// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/sparselines.h"

#include <algorithm>
#include <utility>

namespace tracefold {
namespace {

constexpr int ChunkLines = 256;
constexpr unsigned More = 0x80;

} // namespace

void SparseLines::Chunk::forEach(const std::function<void(LineNumber)>& visit) const
{
    LineNumber line;
    std::int64_t step = 0;
    int shift = 0;
    for (const char each : steps) {
        const auto byte = static_cast<unsigned char>(each);
        step |= std::int64_t{byte & (More - 1)} << std::exchange(shift, (byte & More) != 0 ? shift + 7 : 0);
        if (shift > 0)
            continue;
        line = line + (step % 2 == 0 ? step / 2 : -(step / 2));
        step = 0;
        visit(line);
    }
}

void SparseLines::add(LineNumber line)
{
    const std::int64_t distance = line - std::exchange(m_last, line);
    auto step = static_cast<std::uint64_t>(distance < 0 ? 1 - 2 * distance : 2 * distance);
    for (; step >= More; step >>= 7)
        m_open.steps += static_cast<char>(step | More);
    m_open.steps += static_cast<char>(step);
    m_open.extent = m_open.count == 0
        ? LineRange::of(line)
        : LineRange{std::min(m_open.extent.begin, line), std::max(m_open.extent.end, line + 1)};
    ++m_count;
    if (++m_open.count == ChunkLines) {
        m_open.steps.shrink_to_fit();
        m_full.push_back(std::make_shared<const Chunk>(std::exchange(m_open, {})));
        m_last = {};
    }
}

void SparseLines::add(const SparseLines& other)
{
    m_full.insert(m_full.end(), other.m_full.begin(), other.m_full.end());
    m_count += other.m_count - other.m_open.count;
    other.m_open.forEach([this](LineNumber line) { add(line); });
}

void SparseLines::forEachChunk(const std::function<void(const Chunk&)>& visit) const
{
    for (const auto& chunk : m_full)
        visit(*chunk);
    visit(m_open);
}

std::int64_t SparseLines::countIn(LineRange range) const
{
    std::int64_t count = 0;
    forEachChunk([&](const Chunk& chunk) {
        if (range.begin <= chunk.extent.begin && chunk.extent.end <= range.end)
            count += chunk.count;
        else if (range.begin < chunk.extent.end && chunk.extent.begin < range.end)
            chunk.forEach([&](LineNumber line) { count += range.contains(line) ? 1 : 0; });
    });
    return count;
}

std::vector<LineNumber> SparseLines::sample(std::int64_t limit) const
{
    const std::int64_t stride = std::max<std::int64_t>((m_count + limit - 1) / limit, 1);
    std::vector<LineNumber> lines;
    std::int64_t toSkip = 0;
    forEachChunk([&](const Chunk& chunk) {
        if (toSkip >= chunk.count) {
            toSkip -= chunk.count;
            return;
        }
        chunk.forEach([&](LineNumber line) {
            if (toSkip-- > 0)
                return;
            lines.push_back(line);
            toSkip = stride - 1;
        });
    });
    std::ranges::sort(lines);
    return lines;
}

LineSet SparseLines::toSet() const
{
    LineSet set;
    forEachChunk([&set](const Chunk& chunk) { chunk.forEach([&set](LineNumber line) { set.insert(line); }); });
    return set;
}

} // namespace tracefold

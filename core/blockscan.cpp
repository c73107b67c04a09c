// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/blockscan.h"

#include "core/lineindex.h"
#include "core/logsource.h"

#include <QScopeGuard>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>

namespace tracefold {
namespace {

constexpr std::int64_t BlockBytes = OrderedScan::BlockBytes;

struct Block
{
    std::unique_ptr<char[]> buffer;
    std::string_view bytes;
    std::vector<LineIndex::Piece> pieces;
    bool cutShort = false;

    void read(const LogSource& source, ByteOffset offset, ByteOffset end)
    {
        if (!buffer)
            buffer = std::make_unique_for_overwrite<char[]>(BlockBytes);
        const auto wanted = static_cast<std::size_t>(std::min(BlockBytes, end - offset));
        bytes = {buffer.get(), source.read(offset, {buffer.get(), wanted})};
        cutShort = bytes.size() < wanted;
        pieces = LineIndex::count(offset, bytes);
    }
};

/// Adds up the newlines of blocks that are counted in any order.
class RunningCount
{
public:
    explicit RunningCount(int places)
        : m_counts(static_cast<std::size_t>(places))
        , m_before(m_counts.size())
    {
    }

    void add(int place, const std::vector<LineIndex::Piece>& pieces)
    {
        const std::scoped_lock lock(m_mutex);
        m_counts[place] = 0;
        for (const LineIndex::Piece& piece : pieces)
            *m_counts[place] += piece.newlines;
        for (; m_counts[m_summed % m_counts.size()]; ++m_summed) {
            m_before[m_summed % m_counts.size()] = m_sum;
            m_sum += *std::exchange(m_counts[m_summed % m_counts.size()], {});
        }
        m_advanced.notify_all();
    }

    /// Waits until the earlier blocks have been counted.
    [[nodiscard]] std::int64_t before(int place)
    {
        std::unique_lock lock(m_mutex);
        m_advanced.wait(lock, [&] { return !m_counts[place]; });
        return m_before[place];
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_advanced;
    std::vector<std::optional<std::int64_t>> m_counts;
    std::vector<std::int64_t> m_before;
    std::size_t m_summed = 0;
    std::int64_t m_sum = 0;
};

} // namespace

bool BlockScan::run(const LogSource& source, LineIndex& index, ByteOffset end, const std::stop_token& stop) const
{
    const ByteOffset begin = index.size();
    std::vector<Block> blocks(static_cast<std::size_t>(places()));
    RunningCount newlines(places());
    const auto prepareBlock = [&](int thread, int place, std::int64_t number) {
        Block& block = blocks[place];
        {
            // Later blocks wait for this count, even if the reading throws.
            const auto counted = qScopeGuard([&] { newlines.add(place, block.pieces); });
            block.read(source, begin + number * BlockBytes, end);
        }
        if (prepare)
            prepare(thread, place, block.bytes, newlines.before(place));
    };
    const auto commitBlock = [&](int place) {
        index.append(blocks[place].pieces);
        if (commit)
            commit(place, blocks[place].bytes);
        return !blocks[place].cutShort;
    };
    return OrderedScan{threads, places(), prepareBlock, commitBlock}.run((end - begin + BlockBytes - 1) / BlockBytes,
                                                                         stop);
}

} // namespace tracefold

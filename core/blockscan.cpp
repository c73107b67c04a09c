// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/blockscan.h"

#include "core/lineindex.h"
#include "core/logsource.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace tracefold {
namespace {

// Small enough to stay in a core's own cache: reading is twice as fast as with 16 MiB.
constexpr std::int64_t BlockBytes = std::int64_t{256} << 10;
constexpr int MaxThreads = 8;
// Most turns come within microseconds, sooner than a sleeping thread could be woken.
constexpr int YieldsBeforeSleep = 200;

/// Lets threads pass one at a time, in the order of their blocks.
class Turns
{
public:
    /// Returns false if the scan was abandoned.
    bool waitFor(std::int64_t block)
    {
        const auto due = [&] { return m_current == block || m_abandoned; };
        for (int yields = 0; yields < YieldsBeforeSleep && !due(); ++yields)
            std::this_thread::yield();
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, due);
        return !m_abandoned;
    }

    void pass()
    {
        const std::scoped_lock lock(m_mutex);
        ++m_current;
        m_changed.notify_all();
    }

    void abandon(const std::exception_ptr& cause = {})
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_abandoned.exchange(true))
            m_cause = cause;
        m_changed.notify_all();
    }

    /// Once the threads have ended.
    [[nodiscard]] bool wentThrough() const
    {
        if (m_cause)
            std::rethrow_exception(m_cause);
        return !m_abandoned;
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::atomic<std::int64_t> m_current = 0;
    std::atomic<bool> m_abandoned = false;
    std::exception_ptr m_cause;
};

} // namespace

int BlockScan::defaultThreads()
{
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, MaxThreads);
}

bool BlockScan::run(const LogSource& source, LineIndex& index, ByteOffset end, const std::stop_token& stop) const
{
    const ByteOffset begin = index.size();
    const std::int64_t blocks = (end - begin + BlockBytes - 1) / BlockBytes;
    std::atomic<std::int64_t> nextBlock = 0;
    Turns turns;

    const auto takeBlocks = [&](int thread) {
        const auto buffer = std::make_unique_for_overwrite<char[]>(BlockBytes);
        for (std::int64_t block = 0; !stop.stop_requested() && (block = nextBlock++) < blocks;) {
            const ByteOffset offset = begin + block * BlockBytes;
            const auto wanted = static_cast<std::size_t>(std::min(BlockBytes, end - offset));
            const std::string_view bytes(buffer.get(), source.read(offset, {buffer.get(), wanted}));
            const auto pieces = LineIndex::count(offset, bytes);
            if (prepare)
                prepare(thread, bytes);
            if (!turns.waitFor(block))
                return;
            index.append(pieces);
            if (commit)
                commit(thread, bytes);
            if (bytes.size() < wanted) {
                turns.abandon();
                return;
            }
            turns.pass();
        }
    };
    const auto work = [&](int thread) {
        try {
            takeBlocks(thread);
        } catch (...) {
            turns.abandon(std::current_exception());
        }
    };

    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < std::min<std::int64_t>(threads, blocks); ++thread)
        helpers.emplace_back(work, thread);
    work(0);
    helpers.clear();
    return turns.wentThrough();
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/blockscan.h"

#include "core/lineindex.h"
#include "core/logsource.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace tracefold {
namespace {

// Small enough to stay in a core's own cache: reading is twice as fast as with 16 MiB.
constexpr std::int64_t BlockBytes = std::int64_t{256} << 10;
constexpr int MaxThreads = 8;

/// One run of a BlockScan.
class Run
{
public:
    Run(const BlockScan& scan, const LogSource& source, ByteOffset begin, ByteOffset end, std::stop_token stop)
        : m_scan(scan)
        , m_source(source)
        , m_begin(begin)
        , m_end(end)
        , m_stop(std::move(stop))
        , m_places(static_cast<std::size_t>(scan.places()))
    {
    }

    [[nodiscard]] std::int64_t blocks() const { return (m_end - m_begin + BlockBytes - 1) / BlockBytes; }

    void help(int thread, const std::stop_token& dismissed)
    {
        std::unique_lock lock(m_mutex);
        while (m_changed.wait(lock, dismissed, [this] { return hasRoom(); }) && !dismissed.stop_requested() && goesOn())
            prepareNext(thread, lock);
    }

    /// Returns false if the source ended early.
    bool lead(LineIndex& index)
    {
        std::unique_lock lock(m_mutex);
        while (m_committed < m_begun || goesOn()) {
            const Place& due = m_places[placeOf(m_committed)];
            if (!due.ready && hasRoom() && goesOn()) {
                prepareNext(0, lock);
                continue;
            }
            // A stop may have come since the loop's test, with nothing begun.
            if (m_committed == m_begun)
                break;
            m_changed.wait(lock, [&due] { return due.ready; });
            if (!commitNext(index, lock))
                return false;
        }
        return true;
    }

private:
    struct Place
    {
        std::unique_ptr<char[]> buffer;
        std::string_view bytes;
        std::vector<LineIndex::Piece> pieces;
        std::exception_ptr fault;
        /// From its counting until the blocks before it have been counted too.
        std::optional<std::int64_t> newlines;
        std::int64_t newlinesBefore = 0;
        bool cutShort = false;
        bool ready = false;
    };

    [[nodiscard]] int placeOf(std::int64_t block) const { return static_cast<int>(block % m_scan.places()); }
    [[nodiscard]] bool hasRoom() const { return m_begun - m_committed < m_scan.places(); }
    [[nodiscard]] bool goesOn() const { return m_begun < blocks() && !m_stop.stop_requested(); }

    void read(std::int64_t block, Place& place) const
    {
        if (!place.buffer)
            place.buffer = std::make_unique_for_overwrite<char[]>(BlockBytes);
        const ByteOffset offset = m_begin + block * BlockBytes;
        const auto wanted = static_cast<std::size_t>(std::min(BlockBytes, m_end - offset));
        place.bytes = {place.buffer.get(), m_source.read(offset, {place.buffer.get(), wanted})};
        place.cutShort = place.bytes.size() < wanted;
        place.pieces = LineIndex::count(offset, place.bytes);
    }

    /// Numbers the blocks that were only waiting for this one's count.
    void noteNewlines(Place& counted)
    {
        if (!m_scan.prepareNumbered)
            return;
        std::int64_t newlines = 0;
        for (const LineIndex::Piece& piece : counted.pieces)
            newlines += piece.newlines;
        counted.newlines = newlines;
        for (Place* next = &m_places[placeOf(m_numbered)]; next->newlines; next = &m_places[placeOf(++m_numbered)]) {
            next->newlinesBefore = m_newlines;
            m_newlines += *std::exchange(next->newlines, {});
        }
        m_changed.notify_all();
    }

    void prepareNext(int thread, std::unique_lock<std::mutex>& lock)
    {
        const std::int64_t block = m_begun++;
        const int number = placeOf(block);
        Place& place = m_places[number];
        const auto attempt = [&](const auto& step) {
            lock.unlock();
            try {
                if (!place.fault)
                    step();
            } catch (...) {
                place.fault = std::current_exception();
            }
            lock.lock();
        };
        attempt([&] { read(block, place); });
        noteNewlines(place);
        if (m_scan.prepare)
            attempt([&] { m_scan.prepare(thread, number, place.bytes); });
        if (m_scan.prepareNumbered) {
            m_changed.wait(lock, [&] { return m_numbered > block; });
            attempt([&] { m_scan.prepareNumbered(thread, number, place.newlinesBefore); });
        }
        place.ready = true;
        m_changed.notify_all();
    }

    bool commitNext(LineIndex& index, std::unique_lock<std::mutex>& lock)
    {
        const int number = placeOf(m_committed);
        Place& place = m_places[number];
        lock.unlock();
        if (place.fault)
            std::rethrow_exception(place.fault);
        index.append(place.pieces);
        if (m_scan.commit)
            m_scan.commit(number, place.bytes);
        lock.lock();
        place.ready = false;
        ++m_committed;
        m_changed.notify_all();
        return !place.cutShort;
    }

    const BlockScan& m_scan;
    const LogSource& m_source;
    const ByteOffset m_begin;
    const ByteOffset m_end;
    const std::stop_token m_stop;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<Place> m_places;
    std::int64_t m_begun = 0;
    /// The blocks that know their newlinesBefore, and the newlines in those.
    std::int64_t m_numbered = 0;
    std::int64_t m_newlines = 0;
    std::int64_t m_committed = 0;
};

} // namespace

int BlockScan::defaultThreads()
{
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, MaxThreads);
}

bool BlockScan::run(const LogSource& source, LineIndex& index, ByteOffset end, const std::stop_token& stop) const
{
    Run run(*this, source, index.size(), end, stop);
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < std::min<std::int64_t>(threads, run.blocks()); ++thread)
        helpers.emplace_back([&run, thread](const std::stop_token& dismissed) { run.help(thread, dismissed); });
    return run.lead(index);
}

} // namespace tracefold

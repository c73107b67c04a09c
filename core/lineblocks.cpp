// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/lineblocks.h"

#include "core/logsource.h"

#include <QThread>

#include <atomic>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <thread>

namespace tracefold {
namespace {

constexpr std::size_t None = std::string_view::npos;

/// Reads the lines that start in a range of bytes, into a buffer that it reuses.
class BlockReader
{
public:
    BlockReader(const LogSource& source, ByteOffset scanBegin, ByteOffset scanEnd)
        : m_source(source)
        , m_scanBegin(scanBegin)
        , m_scanEnd(scanEnd)
    {
    }

    /// Nothing if the last line is too long.
    std::optional<std::string_view> read(ByteOffset begin, std::int64_t size, const std::stop_token& stop)
    {
        // The byte before the range tells whether a line starts with its first.
        const bool isFirst = begin == m_scanBegin;
        m_start = isFirst ? begin : begin - 1;
        m_filled = 0;
        const auto last = static_cast<std::size_t>(begin + size - m_start) - 1;
        bool more = readMore(last + UsualOverhang);
        const std::size_t newline = text().substr(0, last).find('\n');
        if (!isFirst && newline == None)
            return std::string_view();
        const std::size_t first = isFirst ? 0 : newline + 1;

        std::size_t end = text().find('\n', last);
        while (end == None && more && !stop.stop_requested()) {
            if (m_filled > MaxScannedLine)
                return std::nullopt;
            const std::size_t searched = m_filled;
            more = readMore(std::min(m_filled, LongestRead));
            end = text().find('\n', searched);
        }
        return text().substr(first, end == None ? None : end + 1 - first);
    }

private:
    static constexpr std::size_t UsualOverhang = 1024;
    static constexpr std::size_t LongestRead = std::size_t{16} << 20;

    [[nodiscard]] std::string_view text() const { return {m_buffer.data(), m_filled}; }

    /// Returns whether all of \a size was there.
    bool readMore(std::size_t size)
    {
        const ByteOffset from = m_start + static_cast<std::int64_t>(m_filled);
        const std::size_t wanted = std::min(size, static_cast<std::size_t>(m_scanEnd - from));
        m_buffer.resize(std::max(m_buffer.size(), m_filled + wanted));
        const std::size_t got = m_source.read(from, {m_buffer.data() + m_filled, wanted});
        m_filled += got;
        return got == size;
    }

    const LogSource& m_source;
    ByteOffset m_scanBegin;
    ByteOffset m_scanEnd;
    ByteOffset m_start;
    std::string m_buffer;
    std::size_t m_filled = 0;
};

/// Runs numbered steps in order, whatever order they arrive in.
class Sequencer
{
public:
    explicit Sequencer(std::stop_token stop)
        : m_stop(std::move(stop))
    {
    }

    void submit(std::int64_t number, std::function<void()> step)
    {
        std::unique_lock lock(m_mutex);
        m_waiting.emplace(number, std::move(step));
        while (!m_stop.stop_requested() && m_waiting.contains(m_next)) {
            if (const auto due = m_waiting.extract(m_next++); due.mapped())
                due.mapped()();
        }
        m_advanced.notify_all();
        m_advanced.wait(lock, m_stop, [this] { return m_waiting.size() < MaxWaiting; });
    }

private:
    static constexpr std::size_t MaxWaiting = 256;

    std::stop_token m_stop;
    std::mutex m_mutex;
    std::condition_variable_any m_advanced;
    std::map<std::int64_t, std::function<void()>> m_waiting;
    std::int64_t m_next = 0;
};

} // namespace

bool scanBlocks(const LogSource& source, ByteOffset begin, ByteOffset end, const BlockWorker& worker,
                const ScanOptions& options)
{
    std::stop_source halt;
    const std::stop_callback forward(options.stop, [&halt] { halt.request_stop(); });
    const std::int64_t blocks = (end - begin + options.blockBytes - 1) / options.blockBytes;
    std::atomic<std::int64_t> nextBlock = 0;
    Sequencer sequencer(halt.get_token());
    bool fits = true;
    const auto giveUp = [&] {
        fits = false;
        halt.request_stop();
    };

    const auto readBlocks = [&, worker] {
        BlockReader reader(source, begin, end);
        for (std::int64_t number = nextBlock++; number < blocks && !halt.stop_requested(); number = nextBlock++) {
            const auto block = reader.read(begin + number * options.blockBytes, options.blockBytes, halt.get_token());
            if (!block)
                sequencer.submit(number, giveUp);
            else
                sequencer.submit(number, block->empty() || halt.stop_requested() ? nullptr : worker(*block));
        }
    };

    std::once_flag failed;
    std::exception_ptr failure;
    const auto work = [&, readBlocks] {
        try {
            readBlocks();
        } catch (...) {
            std::call_once(failed, [&failure] { failure = std::current_exception(); });
            halt.request_stop();
        }
    };

    {
        const std::int64_t threads = options.threads > 0 ? options.threads : QThread::idealThreadCount();
        std::vector<std::jthread> others;
        for (std::int64_t started = 1; started < std::min(threads, blocks); ++started)
            others.emplace_back(work);
        work();
    }
    if (failure)
        std::rethrow_exception(failure);
    return fits;
}

} // namespace tracefold

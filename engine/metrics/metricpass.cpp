// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/metrics/metricpass.h"

#include "core/blockscan.h"
#include "core/lineindex.h"
#include "core/logsource.h"
#include "core/sourcemap.h"
#include "parsers/metrics/metricscanner.h"

namespace tracefold {
namespace {

/// From after the first newline of a block to its last.
std::string_view wholeLinesOf(std::string_view bytes)
{
    const std::size_t begin = bytes.find('\n') + 1;
    return bytes.substr(begin, bytes.rfind('\n') + 1 - begin);
}

LineNumber startOfStretch(LineNumber end, const LineIndex& index)
{
    const ByteOffset earliest = index.startOf(end).offset - MetricStretchBytes;
    LineNumber low;
    for (LineNumber high = end; low < high;) {
        const LineNumber middle = low + (high - low) / 2;
        if (index.startOf(middle).offset < earliest)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/// Finds the metrics of some stretches of a log, on the calling thread.
class StretchReader
{
public:
    StretchReader(LineNumber first, const LineReader& reader, const LineDecoder& decoder,
                  const MetricPatterns& patterns)
        : m_reader(reader)
        , m_files(reader.source()->info().map)
        , m_store(first)
        , m_scanner(decoder, patterns)
    {
    }

    /// Reads \a lines, which follow those read before, until it has had \a maxBytes of them.
    void read(LineRange lines, std::int64_t maxBytes, std::size_t maxLineBytes)
    {
        m_store.take({.lines = lines.begin - m_store.nextLine()}, nullptr);
        const auto take = [&](const RawLine& raw) {
            m_scanner.scan(m_text.assign(raw.text).append(1, '\n'), m_rows);
            // Of a bar that is cut short, the last values are not known.
            if (std::ssize(raw.text) < raw.size)
                m_rows.rows.clear();
            m_store.take(m_rows, m_files.get());
            maxBytes -= raw.size + 1;
            return maxBytes > 0;
        };
        m_reader.forEach(lines, take, maxLineBytes);
    }

    [[nodiscard]] Metrics result() const { return m_store.result(); }

private:
    const LineReader& m_reader;
    std::shared_ptr<const SourceMap> m_files;
    MetricStore m_store;
    MetricScanner m_scanner;
    MetricRows m_rows;
    std::string m_text;
};

} // namespace

/// One reading from the first byte on.
struct MetricPass::Reading
{
    Reading(std::shared_ptr<const LineDecoder> fresh, const MetricOptions& options)
        : decoder(std::move(fresh))
        , store({}, options.tap)
        , seamScanner(*decoder, options.patterns, rowless)
    {
        if (options.threads > 0)
            scan.threads = options.threads;
        scan.prepare = std::bind_front(&Reading::prepare, this);
        scan.commit = std::bind_front(&Reading::commit, this);
        for (int thread = 0; thread < scan.threads; ++thread)
            scanners.emplace_back(*decoder, options.patterns, rowless);
        places.resize(static_cast<std::size_t>(scan.places()));
    }

    void prepare(int thread, int place, std::string_view bytes, std::int64_t /*newlinesBefore*/)
    {
        // Filled on the stack, because neighbouring places share cache lines.
        MetricRows rows = std::move(places[place]);
        scanners[thread].scan(wholeLinesOf(bytes), rows);
        places[place] = std::move(rows);
    }

    void commit(int place, std::string_view bytes)
    {
        const std::size_t first = bytes.find('\n');
        if (first != std::string_view::npos) {
            extendSeam(bytes.substr(0, first + 1));
            store.take(places[place], files.get());
        }
        extendSeam(bytes.substr(bytes.rfind('\n') + 1));
    }

    void extendSeam(std::string_view bytes)
    {
        seam.append(bytes);
        seam.erase(0, seamScanner.scan(seam, seamRows));
        store.take(seamRows, files.get());
    }

    std::shared_ptr<const LineDecoder> decoder;
    std::shared_ptr<const SourceMap> files;
    LineIndex index;
    bool endedEarly = false;
    MetricStore store;
    std::shared_ptr<MetricScanner::Shapes> rowless = std::make_shared<MetricScanner::Shapes>();
    BlockScan scan;
    std::deque<MetricScanner> scanners;
    std::vector<MetricRows> places;
    /// What is not yet read of a line that crosses from one block to the next.
    std::string seam;
    MetricScanner seamScanner;
    MetricRows seamRows;
};

MetricPass::MetricPass(MetricOptions options)
    : m_options(std::move(options))
{
}

MetricPass::~MetricPass() = default;

void MetricPass::advance(const LineReader& reader, const std::shared_ptr<const LineDecoder>& decoder,
                         std::int64_t maxBytes, const std::stop_token& stop)
{
    if (caughtUp(reader, decoder))
        return;
    if (!m_reading || m_reading->decoder != decoder)
        m_reading = std::make_unique<Reading>(decoder, m_options);
    m_reading->files = reader.source()->info().map;
    // Half the room that the analysis may take, since its results are still in memory.
    m_reading->rowless->makeRoomFor(std::min(reader.index()->size().value, std::int64_t{64} << 20));
    const ByteOffset position = m_reading->index.size();
    const ByteOffset end = position + std::min(maxBytes, reader.index()->size() - position);
    m_reading->endedEarly = !m_reading->scan.run(*reader.source(), m_reading->index, end, stop);
}

bool MetricPass::caughtUp(const LineReader& reader, const std::shared_ptr<const LineDecoder>& decoder) const
{
    if (!decoder || !reader.index())
        return true;
    return m_reading && m_reading->decoder == decoder
        && (m_reading->endedEarly || m_reading->index.size() >= reader.index()->size());
}

LineNumber MetricPass::nextLine() const
{
    return m_reading ? m_reading->store.nextLine() : LineNumber();
}

std::shared_ptr<const Metrics> MetricPass::result() const
{
    auto metrics = std::make_shared<Metrics>();
    if (m_reading) {
        MetricRows last;
        if (!m_reading->seam.empty())
            MetricScanner(*m_reading->decoder, m_options.patterns).scan(m_reading->seam + '\n', last);
        if (last.rows.empty()) {
            *metrics = m_reading->store.result();
        } else {
            MetricStore store = m_reading->store;
            store.take(last, m_reading->files.get());
            *metrics = store.result();
        }
        metrics->lines.end = {m_reading->index.lineCount()};
    }
    metrics->patterns = m_options.patterns;
    return metrics;
}

Metrics findMetricsBefore(LineNumber line, const LineReader& reader, const LineDecoder& decoder,
                          const MetricPatterns& patterns)
{
    if (!reader.index())
        return {};
    const LineRange stretch{startOfStretch(line, *reader.index()), line + 1};
    StretchReader stretches(stretch.begin, reader, decoder, patterns);
    stretches.read(stretch, reader.index()->size().value, MetricStretchBytes);
    return stretches.result();
}

Metrics sampleMetrics(const LineReader& reader, const LineDecoder& decoder, const MetricPatterns& patterns)
{
    constexpr std::int64_t Stretches = 128;
    constexpr std::int64_t BytesOfEach = std::int64_t{16} << 10;
    const auto startOf = [&](std::int64_t stretch) { return LineNumber{reader.lineCount() * stretch / Stretches}; };
    StretchReader stretches({}, reader, decoder, patterns);
    for (std::int64_t stretch = 0; stretch < Stretches; ++stretch)
        stretches.read({startOf(stretch), startOf(stretch + 1)}, BytesOfEach, LineReader::ParsedBytes);
    return stretches.result();
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/linereader.h"
#include "engine/metrics/metricstore.h"

#include <stop_token>

namespace tracefold {

class LineDecoder;

struct MetricOptions
{
    /// 0 uses every core. Results do not depend on it.
    int threads = 0;
    MetricPatterns patterns;
    MetricTap tap;
};

/// Finds the metrics of a log a part at a time, and goes on when it has grown. The result does not depend on where the
/// parts end. One thread calls it at a time; it starts the others itself.
class MetricPass
{
public:
    explicit MetricPass(MetricOptions options = {});
    ~MetricPass();
    Q_DISABLE_COPY_MOVE(MetricPass)

    /// Reads up to \a maxBytes more of what \a reader has. With another \a decoder than before, it starts again.
    void advance(const LineReader& reader, const std::shared_ptr<const LineDecoder>& decoder, std::int64_t maxBytes,
                 const std::stop_token& stop);
    /// Whether advance() would have nothing to do.
    [[nodiscard]] bool caughtUp(const LineReader& reader, const std::shared_ptr<const LineDecoder>& decoder) const;
    /// The lines before this one have been read.
    [[nodiscard]] LineNumber nextLine() const;

    /// As if the log ended here: an unfinished last line counts, but stays open for what follows. Never null.
    [[nodiscard]] std::shared_ptr<const Metrics> result() const;

private:
    struct Reading;
    MetricOptions m_options;
    std::unique_ptr<Reading> m_reading;
};

constexpr std::int64_t MetricStretchBytes = std::int64_t{4} << 20;

/// The metrics of the last MetricStretchBytes up to \a line, for when the whole log would take too long.
[[nodiscard]] Metrics findMetricsBefore(LineNumber line, const LineReader& reader, const LineDecoder& decoder,
                                        const MetricPatterns& patterns = {});

/// The metrics of about 2 MiB of a log that is not empty, taken at even distances.
[[nodiscard]] Metrics sampleMetrics(const LineReader& reader, const LineDecoder& decoder,
                                    const MetricPatterns& patterns);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <chrono>
#include <optional>
#include <stop_token>

namespace tracefold {

struct Snapshot;

/// In milliseconds, from the log's first time to its last.
[[nodiscard]] std::optional<std::int64_t> durationOf(const Snapshot& snapshot);

/// The silences between the outputs of a run.
struct Pauses
{
    std::chrono::milliseconds longest{};
    std::int64_t count = 0;

    void add(std::chrono::milliseconds pause);
};

/// By the times of the log's last 500,000 lines. The time that a progress bar ran for is no pause.
[[nodiscard]] Pauses pausesIn(const Snapshot& snapshot, const std::stop_token& stop = {});

/// How long ago one of the log's files was last written. Zero if it has none.
[[nodiscard]] std::chrono::milliseconds ageOf(const Snapshot& snapshot);

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QString>

#include <set>
#include <span>
#include <string>

namespace tracefold {

struct Member;

/// Values by name. A name is in lower case, with "_" for "-".
using RunSettings = QMap<QString, QString>;

/// Adds the settings and versions that \a line states. A name keeps its first value.
void addSettings(std::string_view line, RunSettings& settings);

/// What the two ends of some files say about the process that wrote them.
struct RunSample
{
    /// Without those that differ between the ranks of one job.
    RunSettings settings;
    /// Those that the first lines name.
    std::set<int> ranks;
    /// It prints a loss.
    bool trains = false;
    /// As "2026-03-04 02:00:00"; empty without such times.
    std::string firstTime;
    std::string lastTime;

    /// Reads at most 16 KiB at each end, or only the start of a compressed log.
    void add(const Member& file);
};

/// Whether nearly all of them name ranks, and no two name the same.
[[nodiscard]] bool nameDifferentRanks(std::span<const RunSample> samples);
/// Whether all have times, and there is one at which all were being written.
[[nodiscard]] bool ranTogether(std::span<const RunSample> samples);
/// Whether several of them train, and have different settings or did not run at the same time.
[[nodiscard]] bool trainApart(std::span<const RunSample> samples);

} // namespace tracefold

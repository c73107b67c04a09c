// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/sources/unpackedarchive.h"

#include <QStringList>

#include <stop_token>
#include <vector>

namespace tracefold {

/// The logs of one run, for openLogs().
struct RunFiles
{
    QString name;
    /// Absolute.
    QStringList paths;
    /// Its files, unpacked, if they lie in an archive.
    std::vector<Member> members;
    /// Changes when one of its files does.
    std::uint64_t stamp = 0;
};

struct FoundRuns
{
    /// The folder's.
    QString name;
    /// In natural order. Empty if the paths are one log or one job.
    std::vector<RunFiles> runs;
    /// Why some logs are in no run.
    QStringList unread;
    /// For openUnpacked(), if the one path is an archive of one job.
    std::optional<UnpackedArchive> job;
};

enum class RunSplit { Detect, Force };

/// Tells independent runs from the files of one job, as docs/runs.md describes. It reads only the ends of some files,
/// but unpacks an archive.
[[nodiscard]] FoundRuns findRuns(const QStringList& paths, RunSplit split, const std::stop_token& stop = {});

/// All that a report of the runs must not replace.
[[nodiscard]] SourceInfo logsOf(const FoundRuns& found);

/// Whether the names of the files at \a paths, their ranks or their times speak for one job.
[[nodiscard]] bool mayBeOneJob(const QStringList& paths);

} // namespace tracefold

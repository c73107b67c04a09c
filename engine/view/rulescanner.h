// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/logclock.h"
#include "engine/view/filter.h"
#include "engine/view/linescan.h"
#include "engine/view/recordfinder.h"

#include <chrono>
#include <list>

namespace tracefold {

/// Finds the lines that pass each kind of test, in the snapshots of one log. It remembers what each test has found, so
/// that only new lines cost a scan. One thread at a time uses it.
class RuleScanner
{
public:
    /// What a test has found so far.
    struct Outcome
    {
        LineSet lines;
        /// Unless the test is done, the line at which it will go on.
        std::optional<LineNumber> pausedAt;
        /// Why the lines may not be what was asked for.
        QString problem;
    };

    void setSnapshot(const SnapshotPtr& snapshot, const ScanOptions& options);
    /// Pauses a scan after \a slice. The outcome means nothing after a stop.
    [[nodiscard]] Outcome advance(const LineTest& test, std::chrono::milliseconds slice);
    /// The same for the lines that belong to a record whose header is above them. They are never forgotten.
    [[nodiscard]] Outcome advanceFurtherLines(std::chrono::milliseconds slice);
    /// Forgets the tests that have not been advanced since setSnapshot().
    void forgetUnused();
    /// A scanner for the same tests that leaves out the lines above \a line.
    [[nodiscard]] RuleScanner startingAt(LineNumber line) const;

private:
    struct Memory
    {
        LineTest test;
        LinesFound scanned;
        std::shared_ptr<const BlockMatcher> matcher;
        /// What a TimeTest meant when the lines were scanned.
        std::pair<std::int64_t, std::int64_t> period;
        std::optional<RecordFinder> records;
        bool used = true;
    };
    using Scan = std::function<void(const ScanOptions&, const ScanProgress&)>;

    LineSet find(const Query& query);
    LineSet find(const LevelTest& test);
    LineSet find(const StreamTest& test);
    LineSet find(const TimeTest& test);
    [[nodiscard]] LineSet find(const RangeTest& test) const;
    LineSet find(const SourceTest& test);
    LineSet find(const NewLineTest& test);
    LineSet find(const ErrorTest& test);
    LineSet find(const RecordTest& test);

    void readClock();
    Memory& memoryOf(const LineTest& test);
    LineSet ofStreams(const QStringList& streams);
    LineSet byHeader(Memory& memory, const HeaderTest& test);
    LineSet forOneSlice(const LinesFound& scanned, const Scan& scan);

    SnapshotPtr m_snapshot = std::make_shared<const Snapshot>();
    ScanOptions m_options;
    std::list<Memory> m_memories;
    LinesFound m_furtherLines;
    /// Where a new test begins.
    LinesFound m_start;
    std::optional<LogClock> m_clock;
    bool m_clockRead = false;
    /// No line above it has a time.
    LineNumber m_untimedEnd;
    /// Of the test that is being advanced.
    std::chrono::milliseconds m_slice{};
    Outcome m_outcome;
};

} // namespace tracefold

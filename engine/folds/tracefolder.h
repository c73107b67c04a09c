// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/linelist.h"
#include "engine/folds/framefolds.h"
#include "engine/model/fold.h"
#include "engine/model/templatehash.h"

#include <QStringList>

#include <optional>
#include <string>
#include <unordered_map>

namespace tracefold {

class PackedChain;
struct Trace;
struct TraceChain;

/// Folds a log's traces as they come, remembering the earlier ones to recognise copies. A copy costs about 100 bytes,
/// and 16 once there are very many. One thread uses it at a time.
class TraceFolder
{
public:
    /// Numbers of folds.
    struct Limits
    {
        /// From here on, a copy that is opened has no folds inside.
        std::size_t detailed = 20'000;
        /// From here on, copies share the row of an earlier copy.
        std::size_t ownRows = 200'000;
        /// From here on, there are no new folds.
        std::size_t all = 250'000;
    };

    TraceFolder() = default;
    explicit TraceFolder(Limits limits);

    /// For a log that was merged from a job's files. There every stream counts as a rank, and the copies of several
    /// ranks share a fold however far apart they are.
    void setMerged(bool merged) { m_merged = merged; }
    /// Its frames are classified.
    void add(const PackedChain& chain, ChainTemplate templateHash);
    /// Whether traces were left unfolded.
    [[nodiscard]] bool full() const { return m_folds.size() >= m_limits.all; }
    /// In no order, and some may share a head.
    [[nodiscard]] std::vector<Fold> finish() &&;

private:
    /// The first printing of a chain.
    struct Original
    {
        LineNumber head;
        /// Sorted.
        std::vector<TemplateHash> frames;
        TemplateHash allFrames = 0;
        /// Shared by all exact copies.
        QString badge;
        /// The fold of the latest copy, which the next may join.
        std::optional<std::size_t> latestFold;
        std::string latestStream;
        bool latestIsExact = false;
        /// The ranks that the latest fold stands for, if it is exact. The original's own counts for the first.
        QStringList ranks;
    };

    void addCopy(const PackedChain& packed, Original& original, std::int64_t added, std::int64_t missing);
    [[nodiscard]] bool joinRanks(const TraceChain& chain, const LineList& lines, Original& original);
    [[nodiscard]] bool joinLatest(const TraceChain& chain, const LineList& lines, const Original& original, bool exact);
    [[nodiscard]] QStringList ranksOf(const TraceChain& chain) const;
    void nameRanks(const Original& original);
    void forgetOriginals();
    void addTraces(const TraceChain& chain, bool isCopy);
    void forgetIfFull();

    Limits m_limits;
    bool m_merged = false;
    std::vector<Fold> m_folds;
    /// For the folds that later copies have joined, how many.
    std::unordered_map<std::size_t, std::int64_t> m_laterCopies;
    /// By what a chain says and where it was raised.
    std::unordered_map<TemplateHash, std::vector<Original>> m_originals;
    /// Where each stack was first printed.
    std::unordered_map<TemplateHash, LineNumber> m_stacks;
    std::size_t m_rememberedFrames = 0;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/folds/tracefolder.h"

#include "core/bytes.h"
#include "core/text.h"
#include "engine/folds/badges.h"
#include "engine/model/ranks.h"
#include "parsers/traces/packedchain.h"

#include <algorithm>

namespace tracefold {
namespace {

// About 10 MiB of originals.
constexpr std::size_t MaxRememberedFrames = 500'000;
constexpr std::size_t MaxRememberedChains = 20'000;
// Ways to reach one error that are told apart.
constexpr std::size_t MaxVariants = 8;
constexpr std::int64_t MaxScatteredCopies = 256;
// In one file, a rank that fails this much later has not failed with the others.
constexpr std::int64_t MaxLinesBetweenRanks = 2'000;
// Each copy is looked up among them.
constexpr qsizetype MaxRanksInFold = 4'096;
// A stream that is only a number is srun's rank or, as in logcat, a process id.
constexpr int MinProcessId = 1'024;
// A shorter stack is read sooner than it is looked up.
constexpr std::int64_t MinSharedStackLines = 3;

TemplateHash stackOf(const Trace& trace)
{
    TemplateHash stack = 0;
    for (const Frame& frame : trace.frames)
        stack = mixed(stack, templateOf(frame));
    return stack;
}

std::int64_t countCommon(const std::vector<TemplateHash>& a, const std::vector<TemplateHash>& b)
{
    std::int64_t common = 0;
    for (auto one = a.begin(), other = b.begin(); one != a.end() && other != b.end();) {
        const auto order = *one <=> *other;
        common += std::is_eq(order) ? 1 : 0;
        one += std::is_lteq(order) ? 1 : 0;
        other += std::is_gteq(order) ? 1 : 0;
    }
    return common;
}

/// Two thirds are shared; or half, if one only adds to the other, as when an exception is logged and raised again.
bool nearlySame(std::int64_t common, std::int64_t a, std::int64_t b)
{
    return 3 * common >= 2 * std::max(a, b) || (common == std::min(a, b) && 2 * common >= std::max(a, b));
}

LineList linesOf(const TraceChain& chain)
{
    LineList all;
    for (const Trace& trace : chain.traces)
        all.insert(all.end(), trace.lines.begin(), trace.lines.end());
    std::ranges::sort(all, {}, &LineRange::begin);
    LineList joined;
    for (const LineRange range : all)
        appendLines(joined, range);
    return joined;
}

LineList after(LineNumber head, const LineList& lines)
{
    LineList rest;
    if (!lines.empty())
        appendLines(rest, lines, {head + 1, lines.back().end});
    return rest;
}

/// Hides \a lines too, if they come after those that \a fold hides.
bool extend(Fold& fold, const LineList& lines)
{
    if (lines.front().begin < fold.hidden.back().end)
        return false;
    for (const LineRange range : lines)
        appendLines(fold.hidden, range);
    return true;
}

} // namespace

TraceFolder::TraceFolder(Limits limits)
    : m_limits(limits)
{
}

void TraceFolder::add(const PackedChain& chain, ChainTemplate templateHash)
{
    const LineRange extent = chain.outline().extent();
    if (extent.size() < 2)
        return;
    forgetIfFull();
    // Once there are no new folds, only the copies of what has one can still be hidden.
    if (full() && !m_originals.contains(templateHash.gist))
        return;
    std::vector<Original>& variants = m_originals[templateHash.gist];
    if (const auto same = std::ranges::find(variants, templateHash.allFrames, &Original::allFrames);
        same != variants.end()) {
        addCopy(chain, *same, 0, 0);
        return;
    }

    std::vector<TemplateHash>& frames = templateHash.frames;
    std::ranges::sort(frames);
    Original* nearest = nullptr;
    std::int64_t nearestCommon = -1;
    for (Original& variant : variants) {
        const std::int64_t common = countCommon(frames, variant.frames);
        if (common > nearestCommon && nearlySame(common, std::ssize(frames), std::ssize(variant.frames))) {
            nearest = &variant;
            nearestCommon = common;
        }
    }
    if (nearest) {
        addCopy(chain, *nearest, std::ssize(frames) - nearestCommon, std::ssize(nearest->frames) - nearestCommon);
        return;
    }
    if (full())
        return;
    if (variants.size() < MaxVariants) {
        m_rememberedFrames += frames.size();
        variants.push_back({.head = extent.begin,
                            .frames = std::move(frames),
                            .allFrames = templateHash.allFrames,
                            .ranks = ranksOf(chain.outline())});
    }
    addTraces(chain.unpacked(), false);
}

void TraceFolder::addCopy(const PackedChain& packed, Original& original, std::int64_t added, std::int64_t missing)
{
    const TraceChain& chain = packed.outline();
    const LineList lines = linesOf(chain);
    const LineNumber head = lines.front().begin;
    const bool exact = added == 0 && missing == 0;
    if (m_folds.size() < m_limits.detailed)
        addTraces(packed.unpacked(), true);
    if ((exact && joinRanks(chain, lines, original)) || joinLatest(chain, lines, original, exact) || full())
        return;

    nameRanks(original);
    QStringList ranks = exact ? ranksOf(chain) : QStringList();
    if (!original.latestFold && !ranks.isEmpty() && ranks != original.ranks
        && (m_merged || head - original.head <= MaxLinesBetweenRanks))
        ranks = original.ranks + ranks;
    if (original.badge.isEmpty())
        original.badge = badges::duplicate(original.head, 0, 0);
    original.latestFold = m_folds.size();
    original.latestStream = chain.stream;
    original.latestIsExact = exact;
    original.ranks = std::move(ranks);
    m_folds.push_back({head, after(head, lines), FoldReason::Duplicate, true,
                       exact ? original.badge : badges::duplicate(original.head, added, missing)});
}

/// The chain's stream if that is a rank, and otherwise none.
QStringList TraceFolder::ranksOf(const TraceChain& chain) const
{
    if (chain.stream.empty())
        return {};
    const std::optional<int> rank = rankOf(chain.stream);
    const bool isProcessId = rank >= MinProcessId && std::ranges::all_of(chain.stream, isDigit);
    const bool isRank = !isProcessId && (m_merged || rank);
    return isRank ? QStringList(toQString(chain.stream)) : QStringList();
}

/// Ranks that fail together share a row, in whatever order their lines come.
bool TraceFolder::joinRanks(const TraceChain& chain, const LineList& lines, Original& original)
{
    if (!original.latestFold || original.ranks.isEmpty())
        return false;
    Fold& fold = m_folds[*original.latestFold];
    const QStringList rank = ranksOf(chain);
    if (rank.isEmpty() || original.ranks.size() >= MaxRanksInFold || original.ranks.contains(rank.front())
        || (!m_merged && lines.front().begin - fold.hidden.back().end > MaxLinesBetweenRanks))
        return false;
    original.ranks += rank;
    if (!extend(fold, lines)) {
        const LineList all = unitedLines(fold.hidden, unitedLines(lines, {LineRange::of(fold.head)}));
        fold.head = all.front().begin;
        fold.hidden = after(fold.head, all);
    }
    return true;
}

/// Copies in a row share a row, and so do scattered ones when there are very many.
bool TraceFolder::joinLatest(const TraceChain& chain, const LineList& lines, const Original& original, bool exact)
{
    if (!original.latestFold)
        return false;
    Fold& latest = m_folds[*original.latestFold];
    const bool follows = exact && original.latestIsExact && latest.hidden.back().end == lines.front().begin
        && chain.stream == original.latestStream;
    const bool mustShare
        = m_folds.size() >= m_limits.ownRows && (full() || m_laterCopies[*original.latestFold] < MaxScatteredCopies);
    if (!(follows || mustShare) || !extend(latest, lines))
        return false;
    ++m_laterCopies[*original.latestFold];
    return true;
}

/// Completes the badge of the latest fold, which no further rank will join.
void TraceFolder::nameRanks(const Original& original)
{
    if (original.latestFold && original.ranks.size() > 1)
        m_folds[*original.latestFold].badge = badges::withStreams(original.badge, original.ranks);
}

void TraceFolder::addTraces(const TraceChain& chain, bool isCopy)
{
    // The threads of one report that share a stack and a state share a row.
    struct Threads
    {
        std::size_t fold = 0;
        std::int64_t more = 0;
    };
    std::unordered_map<TemplateHash, Threads> threads;

    for (const Trace& trace : chain.traces) {
        const LineNumber head = trace.extent().begin;
        LineList rest = after(head, trace.lines);
        if (rest.empty() || full())
            continue;
        const bool isThread = !trace.thread.empty() || chain.disposition == Disposition::Dump;
        const TemplateHash stack = stackOf(trace);
        const bool comparable = !isCopy && !trace.frames.empty();
        const LineNumber first = comparable ? m_stacks.try_emplace(stack, head).first->second : head;
        LineList frames = first == head ? LineList() : after(head, linesBesideMessage(trace));
        if (countLines(frames) < (isThread ? 1 : MinSharedStackLines)) {
            QString badge
                = trace.frames.empty() ? badges::lines(countLines(rest)) : badges::frames(std::ssize(trace.frames));
            m_folds.push_back({head, std::move(rest), FoldReason::Trace, false, std::move(badge)});
        } else {
            const bool bystander
                = isThread && (trace.link == TraceLink::Detail || chain.disposition == Disposition::Dump);
            if (bystander) {
                const auto [same, isNew]
                    = threads.try_emplace(mixed(stack, templateOf(trace.message)), Threads{m_folds.size()});
                if (!isNew && extend(m_folds[same->second.fold], trace.lines)) {
                    m_folds[same->second.fold].badge = badges::sameStack(first, ++same->second.more);
                    continue;
                }
            }
            m_folds.push_back({head, std::move(frames), bystander ? FoldReason::SameStack : FoldReason::Duplicate, true,
                               badges::sameStack(first, 0)});
        }
        if (first == head || m_folds.size() < m_limits.detailed)
            foldFrames(trace, m_folds);
    }
}

void TraceFolder::forgetOriginals()
{
    for (const auto& [gist, variants] : m_originals) {
        for (const Original& original : variants)
            nameRanks(original);
    }
    m_originals.clear();
    m_rememberedFrames = 0;
}

void TraceFolder::forgetIfFull()
{
    if (m_rememberedFrames > MaxRememberedFrames || m_originals.size() > MaxRememberedChains)
        forgetOriginals();
    if (m_stacks.size() > MaxRememberedChains)
        m_stacks.clear();
}

std::vector<Fold> TraceFolder::finish() &&
{
    forgetOriginals();
    for (const auto& [fold, copies] : m_laterCopies) {
        if (copies > 0)
            m_folds[fold].badge = badges::withLaterCopies(m_folds[fold].badge, copies);
    }
    return std::move(m_folds);
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/folds/tracefolder.h"

#include "analysis/folds/badges.h"
#include "analysis/folds/framefolds.h"
#include "core/bytes.h"
#include "parsers/traces/trace.h"

#include <algorithm>

namespace tracefold {
namespace {

// About 10 MiB of originals.
constexpr std::size_t MaxRememberedFrames = 500'000;
constexpr std::size_t MaxRememberedChains = 20'000;
// Ways to reach one error that are told apart.
constexpr std::size_t MaxVariants = 8;
constexpr std::int64_t MaxScatteredCopies = 256;
// A shorter stack is read sooner than it is looked up.
constexpr std::int64_t MinSharedStackLines = 3;

/// What must be equal in copies: the messages, and where each was raised, in any code and in the user's.
Likeness gistOf(const TraceChain& chain)
{
    Likeness gist = 0;
    for (const Trace& trace : chain.traces) {
        gist = mixed(mixed(gist, hashOf(trace.type)), likenessOf(trace.message));
        for (const MessageLine& line : trace.moreMessage)
            gist = mixed(gist, likenessOf(line.text));
        if (!trace.frames.empty())
            gist = mixed(gist, likenessOf(trace.frames.front()));
        if (const auto user = std::ranges::find(trace.frames, FrameRole::User, &Frame::role);
            user != trace.frames.end())
            gist = mixed(gist, likenessOf(*user));
    }
    return gist;
}

std::vector<Likeness> sortedFrames(const TraceChain& chain)
{
    std::vector<Likeness> frames;
    for (const Trace& trace : chain.traces) {
        for (const Frame& frame : trace.frames)
            frames.push_back(likenessOf(frame));
    }
    std::ranges::sort(frames);
    return frames;
}

Likeness stackOf(const Trace& trace)
{
    Likeness stack = 0;
    for (const Frame& frame : trace.frames)
        stack = mixed(stack, likenessOf(frame));
    return stack;
}

std::int64_t countCommon(const std::vector<Likeness>& a, const std::vector<Likeness>& b)
{
    std::vector<Likeness> common;
    common.reserve(a.size());
    std::ranges::set_intersection(a, b, std::back_inserter(common));
    return std::ssize(common);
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

void TraceFolder::add(const TraceChain& chain)
{
    if (chain.extent().size() < 2)
        return;
    forgetIfFull();
    std::vector<Likeness> frames = sortedFrames(chain);
    std::vector<Original>& variants = m_originals[gistOf(chain)];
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
    if (variants.size() < MaxVariants) {
        const LineNumber head = chain.extent().begin;
        m_rememberedFrames += frames.size();
        variants.push_back({head, std::move(frames)});
    }
    addTraces(chain, false);
}

void TraceFolder::addCopy(const TraceChain& chain, Original& original, std::int64_t added, std::int64_t missing)
{
    const LineList lines = linesOf(chain);
    const LineNumber head = lines.front().begin;
    const bool exact = added == 0 && missing == 0;
    if (m_folds.size() < m_limits.detailed)
        addTraces(chain, true);

    if (original.latestFold) {
        Fold& latest = m_folds[*original.latestFold];
        const bool follows = exact && original.latestIsExact && latest.hidden.back().end == head
            && chain.stream == original.latestStream;
        const bool mustShare = m_folds.size() >= m_limits.ownRows
            && (full() || m_laterCopies[*original.latestFold] < MaxScatteredCopies);
        if ((follows || mustShare) && extend(latest, lines)) {
            ++m_laterCopies[*original.latestFold];
            return;
        }
    }
    if (full())
        return;
    if (original.badge.isEmpty())
        original.badge = badges::duplicate(original.head, 0, 0);
    original.latestFold = m_folds.size();
    original.latestStream = chain.stream;
    original.latestIsExact = exact;
    m_folds.push_back({head, after(head, lines), FoldReason::Duplicate, true,
                       exact ? original.badge : badges::duplicate(original.head, added, missing)});
}

void TraceFolder::addTraces(const TraceChain& chain, bool isCopy)
{
    // The threads of one report that share a stack and a state share a row.
    struct Threads
    {
        std::size_t fold = 0;
        std::int64_t more = 0;
    };
    std::unordered_map<Likeness, Threads> threads;

    for (const Trace& trace : chain.traces) {
        const LineNumber head = trace.extent().begin;
        LineList rest = after(head, trace.lines);
        if (rest.empty() || full())
            continue;
        const bool isThread = !trace.thread.empty() || chain.disposition == Disposition::Dump;
        const Likeness stack = stackOf(trace);
        const bool comparable = !isCopy && !trace.frames.empty();
        const LineNumber first = comparable ? m_stacks.try_emplace(stack, head).first->second : head;
        LineList frames = first == head ? LineList() : after(head, linesBesideMessage(trace));
        if (countLines(frames) < (isThread ? 1 : MinSharedStackLines)) {
            const auto count = std::ssize(trace.frames);
            QString badge = count > 0 ? badges::frames(count) : badges::lines(countLines(rest));
            m_folds.push_back({head, std::move(rest), FoldReason::Trace, false, std::move(badge)});
        } else {
            const bool bystander
                = isThread && (trace.link == TraceLink::Detail || chain.disposition == Disposition::Dump);
            if (bystander) {
                const auto [same, isNew]
                    = threads.try_emplace(mixed(stack, likenessOf(trace.message)), Threads{m_folds.size()});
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

void TraceFolder::forgetIfFull()
{
    if (m_rememberedFrames > MaxRememberedFrames || m_originals.size() > MaxRememberedChains) {
        m_originals.clear();
        m_rememberedFrames = 0;
    }
    if (m_stacks.size() > MaxRememberedChains)
        m_stacks.clear();
}

std::vector<Fold> TraceFolder::finish() &&
{
    for (const auto& [fold, copies] : m_laterCopies) {
        if (copies > 0)
            m_folds[fold].badge = badges::withLaterCopies(m_folds[fold].badge, copies);
    }
    return std::move(m_folds);
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text.h"
#include "engine/explain/observations.h"
#include "engine/explain/observers.h"
#include "engine/model/phrases.h"

#include <algorithm>
#include <map>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

// RecursionError: maximum recursion depth exceeded
const Pattern
    Overflow(R"((?i)RecursionError|recursion (?:depth|limit)|stack[ -]?overflow|call stack size|stack level too deep)"
             R"(|SystemStackError|too much recursion|nesting level)");

constexpr std::size_t MaxPeriod = 64;
constexpr qsizetype MaxNamedCalls = 6;
// In an overflow a few turns show the cycle; elsewhere only a very deep recursion is worth a remark.
constexpr std::int64_t OverflowTurns = 3;
constexpr std::int64_t RemarkableTurns = 100;
constexpr std::size_t MinDominantFrames = 5;

struct Cycle
{
    std::span<const Frame> frames;
    std::int64_t turns = 0;

    [[nodiscard]] std::int64_t depth() const { return turns * std::ssize(frames); }
};

bool samePlace(const Frame& one, const Frame& other)
{
    return one.line == other.line && one.function == other.function && one.file == other.file
        && (!one.function.empty() || !one.file.empty());
}

/// The cycle that covers the most frames.
Cycle longestCycle(std::span<const Frame> frames)
{
    Cycle best;
    const auto consider = [&](Cycle cycle) {
        if (cycle.turns > 1 && cycle.depth() > best.depth())
            best = cycle;
    };
    for (std::size_t at = 0; at < frames.size(); ++at)
        consider({frames.subspan(at, 1), frames[at].repeats});
    for (std::size_t period = 1; period <= MaxPeriod; ++period) {
        std::size_t run = 0;
        for (std::size_t at = period; at < frames.size(); ++at) {
            run = samePlace(frames[at], frames[at - period]) ? run + 1 : 0;
            if (run >= period)
                consider({frames.subspan(at + 1 - run - period, period), static_cast<std::int64_t>(run / period + 1)});
        }
    }
    return best;
}

QString nameOf(const Frame& frame)
{
    return frame.function.empty() ? placeOf(frame) : toQString(frame.function);
}

Claim describe(const Cycle& cycle)
{
    const Frame& outermost = cycle.frames.back();
    if (cycle.frames.size() == 1) {
        const QString sentence = outermost.line > 0 && !outermost.function.empty()
            ? Observation::tr("%1 calls itself at %2, over and over.").arg(nameOf(outermost), placeOf(outermost))
            : Observation::tr("%1 calls itself over and over.").arg(nameOf(outermost));
        return {sentence, {outermost.lines.begin}};
    }
    Claim claim;
    QStringList calls;
    for (auto frame = cycle.frames.rbegin(); frame != cycle.frames.rend() && calls.size() < MaxNamedCalls; ++frame) {
        calls.append(nameOf(*frame));
        claim.lines.push_back(frame->lines.begin);
    }
    if (std::ssize(cycle.frames) > MaxNamedCalls)
        calls.append(u"…"_s);
    calls.append(nameOf(outermost));
    claim.text = Observation::tr("The recursion goes round %1 frames: %2.")
                     .arg(QString::number(cycle.frames.size()), calls.join(u" → "_s));
    return claim;
}

struct Dominance
{
    const Frame* frame;
    Claim claim;
    bool wraps;
};

/// A framework's dispatcher between all calls is normal, so only the user's own code counts.
std::optional<Dominance> dominanceIn(const Trace& trace)
{
    std::map<std::pair<std::string_view, int>, std::vector<const Frame*>> places;
    for (const Frame& frame : trace.frames) {
        if (frame.line > 0 && (frame.role == FrameRole::User || frame.role == FrameRole::Unknown))
            places[{frame.file, frame.line}].push_back(&frame);
    }
    const auto most = std::ranges::max_element(places, {}, [](const auto& place) { return place.second.size(); });
    if (most == places.end() || most->second.size() < MinDominantFrames
        || most->second.size() * 3 < trace.frames.size())
        return std::nullopt;
    const std::vector<const Frame*>& frames = most->second;
    const auto count = [](std::size_t number) { return QString::number(number); };
    // Between the calls of a plain recursion there is nothing else, or always the same.
    const bool wraps = longestCycle(trace.frames).turns * 4 < std::ssize(frames) * 3;
    const QString sentence = wraps
        ? Observation::tr("%1 is %2 of %3 frames: it looks like a hook or wrapper around each call.")
        : Observation::tr("%1 is %2 of %3 frames.");
    return Dominance{frames.back(),
                     {sentence.arg(placeOf(*frames.front()), count(frames.size()), count(trace.frames.size())),
                      {frames.front()->lines.begin, frames.back()->lines.begin}},
                     wraps};
}

std::optional<Dominance> dominanceIn(const TraceChain& chain)
{
    for (const Trace& trace : chain.traces) {
        // Another thread's stack says nothing about this failure.
        if (trace.link == TraceLink::Detail && trace.kind != TraceKind::Construct)
            continue;
        if (auto dominance = dominanceIn(trace))
            return dominance;
    }
    return std::nullopt;
}

} // namespace

std::optional<Hook> hookOf(const Finding& finding)
{
    const auto dominance = finding.chain ? dominanceIn(*finding.chain) : std::nullopt;
    if (!dominance || !dominance->wraps || (finding.userFrame && samePlace(*finding.userFrame, *dominance->frame)))
        return std::nullopt;
    return Hook{*dominance->frame, dominance->claim};
}

Claims observeRepetition(const FailureScene& scene)
{
    const Finding& finding = scene.finding();
    if (!finding.chain)
        return {};
    const bool overflow
        = Overflow.matches(finding.type.toStdString()) || Overflow.matches(finding.message.toStdString());
    const Cycle cycle = longestCycle(finding.chain->traces.front().frames);
    if (cycle.turns >= (overflow ? OverflowTurns : RemarkableTurns))
        return {describe(cycle)};
    const auto dominance = dominanceIn(*finding.chain);
    return dominance ? Claims{dominance->claim} : Claims();
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/commonstack.h"

#include <algorithm>
#include <map>
#include <set>

namespace tracefold::python {
namespace {

// The work is their product times the stack's depth.
constexpr std::size_t MaxFrames = 2'048;
constexpr std::size_t MaxReadings = 128;

/// One way to read the frames so far. There are several when a frame recurs in the stack.
struct Reading
{
    /// How many frames each process has printed, in rising order.
    std::vector<std::size_t> depths;
    std::vector<int> stack;

    auto operator<=>(const Reading&) const = default;
};

/// A frame's depth in one reading, and the step of the frame before it.
struct Step
{
    std::size_t depth = 0;
    std::size_t previous = 0;
};

/// Each reading with its latest step.
using Readings = std::map<Reading, std::size_t>;

Readings withHeader(const Readings& readings)
{
    Readings next;
    for (const auto& [before, step] : readings) {
        Reading reading = before;
        reading.depths.insert(reading.depths.begin(), 0);
        next.emplace(std::move(reading), step);
    }
    return next;
}

/// The stack holds \a frame exactly \a timesInStack times.
Readings withFrame(const Readings& readings, int frame, std::ptrdiff_t timesInStack, std::vector<Step>& steps)
{
    Readings next;
    for (const auto& [before, step] : readings) {
        for (std::size_t process = 0; process < before.depths.size() && next.size() < MaxReadings; ++process) {
            const std::size_t depth = before.depths[process];
            const bool leads = depth == before.stack.size();
            // Of the processes at one depth, moving the last keeps them in order.
            const bool lastAtDepth = process + 1 == before.depths.size() || before.depths[process + 1] != depth;
            if (!lastAtDepth
                || (leads ? std::ranges::count(before.stack, frame) >= timesInStack : before.stack[depth] != frame))
                continue;
            Reading reading = before;
            ++reading.depths[process];
            if (leads)
                reading.stack.push_back(frame);
            if (next.emplace(std::move(reading), steps.size()).second)
                steps.push_back({depth, step});
        }
    }
    return next;
}

/// A frame that recurs mostly calls the same one again, so the reading with the fewest is the likeliest.
std::size_t distinctCalls(const Readings::value_type& reading)
{
    const std::vector<int>& stack = reading.first.stack;
    std::set<std::pair<int, int>> calls;
    for (std::size_t depth = 1; depth < stack.size(); ++depth)
        calls.emplace(stack[depth - 1], stack[depth]);
    return calls.size();
}

} // namespace

std::vector<std::size_t> depthsInCommonStack(std::span<const int> frames)
{
    std::map<int, std::ptrdiff_t> counts;
    for (const int frame : frames)
        ++counts[frame];
    const std::ptrdiff_t processes = counts[StackBegins];
    if (processes < 2 || frames.size() > MaxFrames
        || std::ranges::any_of(counts, [&](const auto& count) { return count.second % processes != 0; }))
        return {};

    std::vector<Step> steps(1);
    Readings readings{{Reading(), 0}};
    for (const int frame : frames)
        readings = frame == StackBegins ? withHeader(readings)
                                        : withFrame(readings, frame, counts[frame] / processes, steps);
    if (readings.empty())
        return {};

    std::vector<std::size_t> depths;
    for (std::size_t step = std::ranges::min_element(readings, {}, distinctCalls)->second; step != 0;
         step = steps[step].previous)
        depths.push_back(steps[step].depth);
    std::ranges::reverse(depths);
    return depths;
}

} // namespace tracefold::python

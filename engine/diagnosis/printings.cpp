// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/printings.h"

#include "core/text.h"
#include "engine/diagnosis/evidence.h"
#include "engine/model/fingerprint.h"
#include "engine/model/history.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <set>
#include <unordered_map>
#include <utility>

namespace tracefold {
namespace {

/// A shorter message is too common to be recognised inside another.
constexpr std::size_t QuotableBytes = 16;
/// Quotations are looked for among this many of the best errors.
constexpr std::size_t MaxQuoted = 100;

/// Whether \a message holds \a quoted, or as much of it as there was room for after the words before it.
bool holds(std::string_view message, std::string_view quoted)
{
    constexpr std::size_t TellingBytes = 64;
    const std::size_t at = message.find(quoted.substr(0, TellingBytes));
    return at != std::string_view::npos && (contains(message, quoted) || quoted.starts_with(message.substr(at)));
}

/// A logger often prints an exception's message before its trace, and a wrapper quotes it after. One place may
/// also raise the same sentence with other data at its end.
bool quotes(const Candidate& candidate, const std::string& message, const Printings& group)
{
    const std::string& other = group.maskedMessage;
    if (std::min(message.size(), other.size()) < QuotableBytes || candidate.role == EventRole::Test
        || isFailedRequest(candidate.type) || isFailedRequest(group.best().type))
        return false;
    const bool sameOrigin = !candidate.origin.empty() && candidate.origin == group.best().origin
        && message.compare(0, QuotableBytes, other, 0, QuotableBytes) == 0;
    return sameOrigin || holds(message, other) || holds(other, message);
}

void countPrintings(Finding& finding, std::vector<const Candidate*> members)
{
    const Candidate& best = *members.front();
    std::ranges::sort(members, {}, &Candidate::line);
    finding.firstLine = members.front()->line;
    finding.lastLine = members.back()->line;
    History history;
    std::set<const ErrorGroup*> counted;
    LineNumber previous{-1};
    for (const Candidate* member : members) {
        // A line that only quotes the error is not another printing of it.
        const bool sameForm = (member->chain != nullptr) == (best.chain != nullptr);
        // Nor is a second stack under the same message.
        const bool newLine = std::exchange(previous, member->line) != member->line;
        if (!member->errorGroup || !sameForm || !counted.insert(member->errorGroup).second
            || (!newLine && history.lines.count() > 0))
            continue;
        const ErrorGroup& own = *member->errorGroup;
        history.lines.add(own.lines);
        if (own.firstTime) {
            history.firstTime = std::min(history.firstTime.value_or(*own.firstTime), *own.firstTime);
            history.lastTime = std::max(history.lastTime, own.lastTime);
        }
        for (const std::string& stream : own.streams)
            finding.streams.append(toQString(stream));
    }
    finding.streams.removeDuplicates();
    finding.count = history.lines.count() > 0 ? history.lines.count() : best.copies;
    if (history.lines.count() > 0)
        finding.history = std::make_shared<const History>(std::move(history));
}

} // namespace

double Printings::share() const
{
    return std::transform_reduce(members.begin(), members.end(), 0.0, std::plus(), std::mem_fn(&Candidate::share));
}

std::vector<Printings> groupsOf(const std::vector<const Candidate*>& ranked)
{
    std::vector<Printings> groups;
    std::unordered_map<std::string_view, std::size_t> byFingerprint;
    std::map<std::pair<std::uint32_t, std::string_view>, std::size_t> byPattern;
    // The pattern comes first, so that printings which were counted together stay together.
    const auto groupOf = [&](const Candidate& candidate) {
        if (candidate.pattern && byPattern.contains({*candidate.pattern, candidate.type}))
            return byPattern.at({*candidate.pattern, candidate.type});
        if (const auto same = byFingerprint.find(candidate.fingerprint); same != byFingerprint.end())
            return same->second;
        const std::string message = masked(candidate.message);
        const auto searched = std::span(groups).first(std::min(groups.size(), MaxQuoted));
        const auto quoted
            = std::ranges::find_if(searched, [&](const Printings& group) { return quotes(candidate, message, group); });
        return quoted == searched.end() ? groups.size() : static_cast<std::size_t>(quoted - searched.begin());
    };
    for (const Candidate* candidate : ranked) {
        const std::size_t index = groupOf(*candidate);
        byFingerprint.try_emplace(candidate->fingerprint, index);
        if (candidate->pattern)
            byPattern.try_emplace({*candidate->pattern, candidate->type}, index);
        if (index == groups.size())
            groups.push_back({{}, masked(candidate->message)});
        groups[index].members.push_back(candidate);
    }
    // A line that merely quotes an error does not stand for it.
    for (Printings& group : groups | std::views::drop(1))
        std::ranges::stable_partition(group.members, &Candidate::statesCause);
    return groups;
}

const Candidate& firstPrinting(const Printings& group)
{
    const Candidate& best = group.best();
    const Candidate* first = &best;
    for (const Candidate* other : group.members) {
        const bool asTelling = other->chain && other->fingerprint == best.fingerprint && other->weight >= best.weight
            && (other->place || !best.place);
        const bool logged = other->level != Level::None || other->unhandled;
        if (asTelling && logged && best.chain && !best.isTest() && !other->survival && !other->superseded
            && other->line < first->line)
            first = other;
    }
    return *first;
}

const Candidate& earliestPrinting(const Printings& group)
{
    const Candidate& best = group.best();
    const auto lineIfAlike = [&best](const Candidate* each) {
        const bool alike = each->errorGroup == best.errorGroup
            || (best.pattern && each->pattern == best.pattern && !each->chain == !best.chain);
        return alike ? each->line : best.line + 1;
    };
    return **std::ranges::min_element(group.members, {}, lineIfAlike);
}

Finding findingOf(const Printings& group, const Candidate& shown)
{
    Finding finding{.line = shown.line,
                    .type = toQString(shown.type),
                    .title = shown.rule ? toQString(shown.rule->title) : QString(),
                    .message = toQString(shown.message),
                    .details = shown.details,
                    .fingerprint = toQString(shown.fingerprint),
                    .chain = shown.chain,
                    .userFrame = shown.place};
    countPrintings(finding, group.members);
    // Another printing, or the crash that a bare line led to, may show what this one lacks.
    std::vector<const Candidate*> others = group.members;
    if (shown.leadsTo && !shown.chain && shown.leadsTo->role == EventRole::Cause)
        others.push_back(shown.leadsTo);
    for (const Candidate* next = shown.leadsTo; shown.role == EventRole::Cascade && next && next->rule == shown.rule;
         next = next->leadsTo)
        others.push_back(next);
    for (const Candidate* other : others) {
        if (!finding.chain)
            finding.chain = other->chain;
        if (finding.type.isEmpty() && other->chain)
            finding.type = toQString(other->type);
        if (!finding.userFrame && other->chain)
            finding.userFrame = other->place;
    }
    return finding;
}

} // namespace tracefold

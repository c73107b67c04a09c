// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/patterns/patternlearner.h"

#include "core/bytes.h"
#include "parsers/patterns/maskedmessage.h"
#include "parsers/patterns/messagepieces.h"
#include "parsers/patterns/wordroles.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <ranges>
#include <span>

namespace tracefold {
namespace {

// How many different words make a place vary. Joining two errors hides one of them, so the less a word looks like a
// name, the more it takes.
constexpr std::uint16_t ForName = 3;
constexpr std::uint16_t ForWord = 6;
/// A service has dozens of routes, and each is worth its own pattern.
constexpr std::uint16_t ForRoute = 40;
constexpr std::uint16_t Never = std::numeric_limits<std::uint16_t>::max();
/// Plain words that change together are more often another sentence than two names.
constexpr std::size_t FactorForSeveral = 3;
constexpr int MaxPlacesAtOnce = 4;
/// One bit stands for each place. Later words are fixed.
constexpr std::size_t MaxPlaces = 64;
/// A new message is compared with so many of its group's latest patterns, which bounds the cost of a log of noise.
constexpr std::size_t MaxNeighbours = 128;
constexpr std::size_t MaxSeenForEachPattern = 8;

/// \a before is the masked message up to \a word, and \a previous the word before it.
std::uint16_t wordsNeeded(std::string_view word, std::string_view previous, std::string_view before)
{
    if (before.ends_with('/'))
        return ForRoute;
    // What could not be done is the error itself.
    for (const std::string_view lead : {"ailed to ", "nable to ", "annot ", "ould not ", "n't "}) {
        if (before.ends_with(lead))
            return Never;
    }
    const bool looksLikeName = word.find_first_of("\x01-. ") != std::string_view::npos;
    return looksLikeName || roleOfWord(previous) == WordRole::Owner ? ForName : ForWord;
}

bool hasBit(std::uint64_t bits, std::size_t index)
{
    return ((bits >> index) & 1U) != 0;
}

} // namespace

PatternLearner::Entry::Entry(std::string_view text, NewPatterns newPatterns)
    : masked(text)
{
    constexpr std::size_t UsualPlaces = 12;
    places.reserve(UsualPlaces);
    std::string_view previous;
    for (MessagePieces pieces(text); !pieces.atEnd();) {
        const auto [kind, piece] = pieces.next();
        const auto begin = static_cast<std::size_t>(piece.data() - text.data());
        const bool isValue = kind == MessagePiece::Kind::Value;
        if (isValue || (kind == MessagePiece::Kind::Word && places.size() < MaxPlaces)) {
            places.push_back({.word = isValue ? Any : hashOf(piece),
                              .begin = static_cast<std::uint16_t>(begin),
                              .size = static_cast<std::uint16_t>(piece.size()),
                              .needed = newPatterns == NewPatterns::Made
                                  ? wordsNeeded(piece, previous, text.substr(0, begin))
                                  : Never});
            group = mixed(group, Any);
        } else {
            keywords += kind == MessagePiece::Kind::Sign ? 0 : 1;
            group = mixed(group, hashOf(piece));
        }
        if (kind != MessagePiece::Kind::Sign)
            previous = piece;
    }
}

bool PatternLearner::Entry::takesWords() const
{
    const auto wildcards = static_cast<std::size_t>(std::ranges::count(places, Any, &Place::word));
    return wordsMayVary(keywords + places.size() - wildcards, wildcards);
}

bool PatternLearner::Entry::covers(const Entry& other) const
{
    const auto fits = [](const Place& own, const Place& theirs) { return own.word == Any || own.word == theirs.word; };
    return std::ranges::equal(places, other.places, fits)
        && (takesWords() || std::ranges::equal(places, other.places, {}, &Place::word, &Place::word));
}

PatternLearner::PatternLearner(std::size_t maxPatterns)
    : m_maxPatterns(maxPatterns)
{
}

PatternLearner::Id PatternLearner::add(std::string_view message, std::int64_t times)
{
    return add(message, times, NewPatterns::Made).value_or(0);
}

std::optional<PatternLearner::Id> PatternLearner::addIfKnown(std::string_view message)
{
    return add(message, 1, NewPatterns::Refused);
}

std::optional<PatternLearner::Id> PatternLearner::add(std::string_view message, std::int64_t times,
                                                      NewPatterns newPatterns)
{
    const MaskedMessage masked(message);
    const std::uint64_t hash = hashOf(masked.text());
    const auto seen = m_seen.constFind(hash);
    auto pattern = seen == m_seen.cend() ? m_patterns.end() : m_patterns.find(*seen);
    if (pattern == m_patterns.end()) {
        const std::optional<Id> id
            = seen != m_seen.cend() && knows(*seen) ? current(*seen) : learn(masked.text(), newPatterns);
        if (!id)
            return std::nullopt;
        if (static_cast<std::size_t>(m_seen.size()) >= MaxSeenForEachPattern * m_maxPatterns) {
            m_seen.clear();
            for (const auto& [known, entry] : m_patterns)
                m_seen[hashOf(entry.masked)] = known;
        }
        m_seen[hash] = *id;
        pattern = m_patterns.find(*id);
    }
    pattern->second.count += times;
    pattern->second.lastSeen = ++m_clock;
    return pattern->first;
}

std::optional<PatternLearner::Id> PatternLearner::learn(std::string_view masked, NewPatterns newPatterns)
{
    if (m_patterns.size() >= m_maxPatterns)
        makeRoom();
    Entry entry(masked, newPatterns);
    if (newPatterns == NewPatterns::Refused && !m_groups.contains(entry.group))
        return std::nullopt;
    Group& group = m_groups[entry.group];
    std::vector<const Entry*> neighbours;
    for (const std::vector<Id>* ids : {&group.learnt, &group.all}) {
        for (const Id id : std::span(*ids).last(std::min(ids->size(), MaxNeighbours))) {
            const Entry& other = m_patterns.at(id);
            if (other.covers(entry))
                return id;
            if (newPatterns == NewPatterns::Made)
                neighbours.push_back(&other);
        }
        if (newPatterns == NewPatterns::Refused)
            return std::nullopt;
    }
    bool isLearnt = false;
    while (generalise(entry, neighbours))
        isLearnt = true;

    const Id id = m_nextId++;
    absorb(id, entry, group, isLearnt ? 0 : group.all.size() - std::min(group.all.size(), MaxNeighbours));
    group.all.push_back(id);
    if (isLearnt)
        group.learnt.push_back(id);
    m_patterns.emplace(id, std::move(entry));
    return id;
}

bool PatternLearner::generalise(Entry& entry, const std::vector<const Entry*>& neighbours)
{
    const std::size_t count = std::min(entry.places.size(), MaxPlaces);
    // The neighbours that differ in a few places, with a bit for each of those.
    std::vector<std::pair<std::uint64_t, const Entry*>> near;
    std::vector<std::uint64_t> choices;
    for (const Entry* other : neighbours) {
        std::uint64_t differing = 0;
        for (std::size_t at = 0; at < count; ++at) {
            if (entry.places[at].word != Any && entry.places[at].word != other->places[at].word)
                differing |= std::uint64_t{1} << at;
        }
        if (differing != 0 && std::popcount(differing) <= MaxPlacesAtOnce) {
            near.emplace_back(differing, other);
            choices.push_back(differing);
        }
    }
    std::ranges::sort(choices, {}, [](std::uint64_t bits) { return std::pair(std::popcount(bits), bits); });
    choices.erase(std::ranges::unique(choices).begin(), choices.end());

    std::vector<std::uint64_t> words;
    const auto varies = [&](std::uint64_t choice, std::size_t at) {
        words.assign(1, entry.places[at].word);
        std::size_t needed = entry.places[at].needed;
        for (const auto& [differing, other] : near) {
            const Place& place = other->places[at];
            if ((differing & ~choice) != 0)
                continue;
            if (place.word == Any)
                return needed != Never;
            if (std::ranges::find(words, place.word) == words.end())
                words.push_back(place.word);
            needed = std::max<std::size_t>(needed, place.needed);
        }
        return words.size() >= (needed == ForWord && !std::has_single_bit(choice) ? needed * FactorForSeveral : needed);
    };
    const auto wildcards = static_cast<std::size_t>(std::ranges::count(entry.places, Any, &Place::word));
    for (const std::uint64_t choice : choices) {
        const std::size_t after = wildcards + static_cast<std::size_t>(std::popcount(choice));
        bool holds = wordsMayVary(entry.keywords + entry.places.size() - after, after);
        for (std::size_t at = 0; holds && at < count; ++at)
            holds = !hasBit(choice, at) || varies(choice, at);
        if (!holds)
            continue;
        for (std::size_t at = 0; at < count; ++at)
            entry.places[at].word = hasBit(choice, at) ? Any : entry.places[at].word;
        return true;
    }
    return false;
}

void PatternLearner::absorb(Id id, Entry& entry, Group& group, std::size_t from)
{
    if (std::ranges::count(entry.places, Any, &Place::word) == 0)
        return;
    const std::size_t before = m_patterns.size();
    for (const Id other : std::span(group.all).subspan(from)) {
        if (const auto covered = m_patterns.find(other); entry.covers(covered->second)) {
            entry.count += covered->second.count;
            m_mergedInto[other] = id;
            m_patterns.erase(covered);
        }
    }
    if (m_patterns.size() == before)
        return;
    const auto isMerged = [this](Id other) { return m_mergedInto.contains(other); };
    std::erase_if(group.all, isMerged);
    std::erase_if(group.learnt, isMerged);
}

void PatternLearner::makeRoom()
{
    std::vector<std::pair<Id, const Entry*>> ranked;
    ranked.reserve(m_patterns.size());
    for (const auto& [id, entry] : m_patterns)
        ranked.emplace_back(id, &entry);
    const std::size_t third = ranked.size() / 3;
    std::ranges::sort(ranked, std::greater(),
                      [](const auto& item) { return std::pair(item.second->count, item.second->lastSeen); });
    std::ranges::sort(std::span(ranked).subspan(third), std::greater(),
                      [](const auto& item) { return item.second->lastSeen; });
    for (const auto& item : std::span(ranked).subspan(2 * third))
        m_patterns.erase(item.first);

    for (auto& [id, target] : m_mergedInto)
        target = current(target);
    const auto isDropped = [this](Id id) { return !m_patterns.contains(id); };
    std::erase_if(m_mergedInto, [&isDropped](const auto& item) { return isDropped(item.second); });
    for (auto& [key, group] : m_groups) {
        std::erase_if(group.all, isDropped);
        std::erase_if(group.learnt, isDropped);
    }
    std::erase_if(m_groups, [](const auto& item) { return item.second.all.empty(); });
}

PatternLearner::Id PatternLearner::current(Id id) const
{
    for (auto merged = m_mergedInto.find(id); merged != m_mergedInto.end(); merged = m_mergedInto.find(id))
        id = merged->second;
    return id;
}

MessagePattern PatternLearner::patternOf(Id id) const
{
    const auto found = m_patterns.find(current(id));
    if (found == m_patterns.end())
        return MessagePattern("");
    std::string masked = found->second.masked;
    for (const Place& place : std::views::reverse(found->second.places)) {
        if (place.word == Any)
            masked.replace(place.begin, place.size, 1, ValueMark);
    }
    std::string text;
    for (const char& c : masked)
        text += c == ValueMark ? MessagePattern::Wildcard : std::string_view(&c, 1);
    return MessagePattern(text);
}

} // namespace tracefold

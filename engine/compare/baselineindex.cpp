// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/compare/baselineindex.h"

#include <algorithm>

namespace tracefold {
namespace {

/// Once half the room for landmarks is used, only these are kept: up to the 128th, and then 64 for each doubling.
bool isSparseLandmark(std::int64_t nth)
{
    constexpr int SignificantBits = 7;
    const auto bits = static_cast<std::uint64_t>(nth);
    return bits >> std::countr_zero(bits) < 1U << SignificantBits;
}

} // namespace

void BaselineIndex::add(const MaskedLine& line)
{
    m_facts.add(line);
    std::optional<std::size_t> place = find(line.hashes);
    if (!place && m_entries.size() == MaxShapes) {
        m_overflowed = true;
        return;
    }
    if (!place) {
        place = m_entries.size();
        m_entryOfShape.insert(line.hashes.shape, *place);
        m_entries.push_back({.first = line.number, .firstWording = line.hashes.wording});
        m_wordings.add(line.hashes);
    }
    Entry& entry = m_entries[*place];
    if (!coversWording(*place, line.hashes) && m_wordings.add(line.hashes))
        entry.coversAnyWording = m_wordings.coversAll(line.hashes.shape);
    entry.last = line.number;
    if (line.overwritten || ++entry.count == 1)
        return;
    if (m_landmarks < (isSparseLandmark(entry.count) ? MaxLandmarks : MaxLandmarks / 2)) {
        entry.landmarks.push_back({entry.count, line.number});
        ++m_landmarks;
    }
}

bool BaselineIndex::coversWording(std::size_t entry, LineHashes hashes) const
{
    const Entry& known = m_entries[entry];
    return known.coversAnyWording || known.firstWording == hashes.wording || m_wordings.covers(hashes);
}

std::optional<std::size_t> BaselineIndex::find(LineHashes hashes) const
{
    const auto found = m_entryOfShape.constFind(hashes.shape);
    return found == m_entryOfShape.cend() ? std::nullopt : std::optional(*found);
}

std::optional<LineNumber> BaselineIndex::printing(std::size_t entry, std::int64_t nth) const
{
    if (nth == 1)
        return m_entries[entry].first;
    const std::vector<Landmark>& landmarks = m_entries[entry].landmarks;
    if (nth > m_entries[entry].count)
        return std::nullopt;
    // The first landmarks have no gaps.
    if (nth - 2 < std::ssize(landmarks) && landmarks[nth - 2].nth == nth)
        return landmarks[nth - 2].line;
    if (!isSparseLandmark(nth))
        return std::nullopt;
    const auto found = std::ranges::lower_bound(landmarks, nth, {}, &Landmark::nth);
    return found != landmarks.end() && found->nth == nth ? std::optional(found->line) : std::nullopt;
}

} // namespace tracefold

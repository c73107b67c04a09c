// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/compare/facts.h"

#include <vector>

namespace tracefold {

/// All that is remembered of a good run: the shapes of its lines, where they stand, and its versions and settings.
/// Its size is bounded. Once it is filled, any thread may read it.
class BaselineIndex
{
public:
    /// Lines of further shapes are not remembered, so they count as new in the other run.
    static constexpr std::size_t MaxShapes = 500'000;

    /// Where a shape was printed for the nth time.
    struct Landmark
    {
        std::int64_t nth = 0;
        LineNumber line;
    };

    /// The lines of one shape.
    struct Entry
    {
        LineNumber first;
        LineNumber last;
        /// Leaves out the states of a progress bar that were overwritten.
        std::int64_t count = 0;
        /// These two spare most lines a look at the other wordings.
        std::uint64_t firstWording = 0;
        bool coversAnyWording = false;
        /// Some of the later printings, in order.
        std::vector<Landmark> landmarks;
    };

    /// Lines come in order.
    void add(const MaskedLine& line);

    /// In the order of their first lines.
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// The place of a shape among the entries.
    [[nodiscard]] std::optional<std::size_t> find(LineHashes hashes) const;
    /// Whether the run printed a line in these very words, or with ever changing numbers.
    [[nodiscard]] bool coversWording(std::size_t entry, LineHashes hashes) const;
    /// Where a shape was printed for the \a nth time, counted from 1. The later, the fewer are remembered.
    [[nodiscard]] std::optional<LineNumber> printing(std::size_t entry, std::int64_t nth) const;
    [[nodiscard]] const Facts& facts() const { return m_facts; }
    [[nodiscard]] bool overflowed() const { return m_overflowed; }

private:
    static constexpr qsizetype MaxWordings = 1'000'000;
    static constexpr qsizetype MaxLandmarks = 500'000;

    std::vector<Entry> m_entries;
    QHash<std::uint64_t, std::size_t> m_entryOfShape;
    VariantSet m_wordings{MaxWordings};
    qsizetype m_landmarks = 0;
    Facts m_facts;
    bool m_overflowed = false;
};

} // namespace tracefold

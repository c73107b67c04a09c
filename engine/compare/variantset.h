// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/compare/linehasher.h"

#include <QHash>
#include <QSet>

namespace tracefold {

/// The first few wordings of each shape of line. Its size is bounded.
class VariantSet
{
public:
    /// A line with this many wordings has numbers that change as a matter of course.
    static constexpr int MaxPerShape = 8;

    explicit VariantSet(qsizetype limit);

    /// Returns whether it is new and was kept.
    bool add(LineHashes hashes);
    /// Whether this wording was seen, or so many of its shape that one more tells nothing.
    [[nodiscard]] bool covers(LineHashes hashes) const;
    [[nodiscard]] bool coversAll(std::uint64_t shape) const { return m_perShape.value(shape) >= MaxPerShape; }
    [[nodiscard]] bool full() const { return m_wordings.size() >= m_limit; }

private:
    qsizetype m_limit;
    QHash<std::uint64_t, int> m_perShape;
    QSet<std::uint64_t> m_wordings;
};

} // namespace tracefold

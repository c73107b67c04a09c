// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/pipeline/digitprobe.h"

#include <optional>

namespace tracefold {

/// Which digits bear on the decoding, for each kind of line that has been probed. Shapes that start alike mostly
/// depend on the same numbers, and that is much cheaper to check than to search for.
class DigitDependences
{
public:
    using Id = std::uint16_t;
    /// That of lines whose digits never matter.
    static constexpr Id None = 0;

    /// Nothing if none of the recent ones holds for \a raw, unless it may \a search for a new one.
    [[nodiscard]] std::optional<Id> find(std::string_view raw, const LineReading& reading, bool search);
    /// The same for the lines of one shape that are decoded like \a raw.
    [[nodiscard]] std::uint64_t variantOf(std::string_view raw, Id id) const;
    /// Keeps only the recent ones, under other ids.
    void forgetOld();

private:
    struct Dependence
    {
        /// The shape, up to the byte after the last of the numbers.
        std::string start;
        /// The places of the digits whose every value counts.
        std::vector<std::uint16_t> exact;
        /// The parts of a time.
        std::vector<NumberField> ranged;
        /// Both, in order.
        std::vector<NumberField> numbers;
    };

    std::vector<Dependence> m_all{1};
};

} // namespace tracefold

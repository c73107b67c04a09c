// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/folds/likeness.h"
#include "analysis/pipeline/prefilter.h"
#include "parsers/logline.h"

#include <array>

namespace tracefold {

class LineDecoder;

/// What the scan needs to know about every line.
struct LineTraits
{
    Likeness likeness = 0;
    Level level = Level::None;
    Prefilter::Interest interest;
};

/// Remembers the traits of lines by their shape: their bytes with every digit zeroed. Most lines of a big log have one
/// of a few shapes, and looking one up costs a tenth of decoding and scanning the line.
///
/// Some digits do bear on the decoding, such as a rank's number or a numeric level. When a shape has come often enough
/// to repay it, they are found by decoding variants of the line, and from then on they are part of the key.
/// Memory is bounded. One thread uses it at a time.
class ShapeCache
{
public:
    /// Null if \a raw must be decoded; then remember() may follow.
    [[nodiscard]] const LineTraits* find(std::string_view raw);
    /// For the line that was last not found. It may use \a decoder, whose earlier result then dies.
    void remember(std::string_view raw, const LineTraits& traits, LineDecoder& decoder);

    /// A stretch of a line, in bytes.
    struct Stretch
    {
        std::uint16_t begin = 0;
        std::uint16_t size = 0;
    };

private:
    enum class State : std::uint8_t { Empty, Counting, Known, DependsOnDigits, Unpredictable };

    struct Entry
    {
        std::uint64_t key = 0;
        LineTraits traits;
        /// The digits that it depends on; the unused ones are empty.
        std::array<Stretch, 3> digits;
        std::uint8_t sightings = 0;
        State state = State::Empty;
    };

    Entry& entryFor(std::uint64_t key);

    std::vector<Entry> m_entries;
    std::size_t m_used = 0;
    /// The entry that the last miss ended at, and whether its key includes digits.
    Entry* m_missed = nullptr;
    bool m_missedVariant = false;
    std::string m_buffer;
};

} // namespace tracefold

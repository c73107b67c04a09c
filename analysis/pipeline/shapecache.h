// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/folds/likeness.h"
#include "analysis/pipeline/digitprobe.h"
#include "analysis/pipeline/prefilter.h"
#include "parsers/logline.h"

namespace tracefold {

/// What the scan needs to know about every line.
struct LineTraits
{
    Likeness likeness = 0;
    Level level = Level::None;
    Prefilter::Interest interest;
};

/// Remembers the traits of lines by their shape: their bytes with every digit zeroed. Most lines of a big log have one
/// of a few shapes, and looking one up costs a fraction of decoding and scanning the line.
///
/// Some digits do bear on the decoding. When a shape has come often enough to repay it, a DigitProbe finds them, and
/// from then on they are part of the key. Memory is bounded. One thread uses it at a time.
class ShapeCache
{
public:
    /// Null if \a raw must be decoded; then remember() may follow.
    [[nodiscard]] const LineTraits* find(std::string_view raw);
    /// For the line that was last not found. It may use \a decoder, whose earlier result then dies.
    void remember(std::string_view raw, const LineTraits& traits, LineDecoder& decoder);

private:
    enum class State : std::uint8_t { Empty, Counting, Known, DependsOnDigits };

    struct Entry
    {
        std::uint64_t key = 0;
        LineTraits traits;
        /// Its place in m_dependences.
        std::uint16_t dependence = 0;
        std::uint8_t sightings = 0;
        State state = State::Empty;
    };

    /// The significant numbers of the shapes that start alike.
    struct Dependence
    {
        /// Up to the byte after the last of them.
        std::string start;
        std::vector<NumberField> numbers;
    };

    void startAfresh();
    Entry& entryFor(std::uint64_t key);
    [[nodiscard]] std::optional<std::size_t> dependenceOf(std::string_view raw, LineDecoder& decoder, bool search);

    std::vector<Entry> m_entries;
    std::vector<Dependence> m_dependences;
    std::size_t m_used = 0;
    std::size_t m_hits = 0;
    /// The number of lines to pass without a look, after looking has not paid.
    std::size_t m_rest = 0;
    /// The entry that the last miss ended at, and whether its key includes digits.
    Entry* m_missed = nullptr;
    bool m_missedVariant = false;
    std::string m_buffer;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/query/linematcher.h"
#include "engine/view/doubtfulbytes.h"

struct hs_database;

namespace tracefold {

/// Finds the lines of a block that a LineMatcher matches, once their colour codes and line ends are removed.
/// A line with JSON also matches by what its escapes stand for, since that is how it is shown.
/// The block is read as bytes, by Vectorscan unless the pattern is one fixed string, if the pattern means the same
/// there; PCRE2 decides each line where it may not.
/// Making one can take many milliseconds. Immutable, so any thread may use it.
class BlockMatcher
{
public:
    /// A scan that has met so many lines that are too costly to decide gives up.
    static constexpr std::int64_t MaxTooCostly = 10;

    struct Found
    {
        /// Where the matching lines start, in order.
        std::vector<std::size_t> starts;
        std::int64_t tooCostly = 0;
    };

    explicit BlockMatcher(LineMatcher matcher);

    /// \a block holds whole lines. The result is incomplete after a stop.
    [[nodiscard]] Found match(std::string_view block, const std::stop_token& stop) const;

private:
    class Pass;

    [[nodiscard]] std::optional<std::vector<ByteSpan>> candidates(std::string_view block) const;
    [[nodiscard]] bool bytesMayMislead(std::string_view line, std::string_view uncoloured) const;

    LineMatcher m_matcher;
    /// What the pattern stands for, if that is one string and case matters.
    std::string m_literal;
    std::shared_ptr<hs_database> m_database;
    /// Fixed strings, perhaps as alternatives.
    bool m_plain = false;
    /// No match can cross a line's end, so a hit in plain ASCII needs no confirming.
    bool m_staysInLine = false;
    /// It has no dot and no negated class, so it takes in neither a return nor a sign beyond ASCII.
    bool m_namesCharacters = false;
    DoubtfulBytes m_doubts;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/literalset.h"
#include "parsers/events/eventmatcher.h"
#include "parsers/events/eventrule.h"

namespace tracefold {

/// Says which stages could care about a line. Any thread may use it.
class Prefilter
{
public:
    struct Interest
    {
        /// Literals of event rules that the text has if its digits are right: a bit for each number that they hold.
        std::uint16_t numbers = 0;
        bool events = false;
        /// A rule calls it a warning, which is all that the scan needs to know of it.
        bool warns = false;
        bool traces = false;

        void operator|=(Interest other)
        {
            events |= other.events;
            warns |= other.warns;
            numbers |= other.numbers;
            traces |= other.traces;
        }
    };

    /// Trace triggers match letter for letter.
    Prefilter(const std::vector<std::string>& traceTriggers, const EventMatcher& events);

    /// The arguments are as in LogLine, but with their digits zeroed. The interest holds whatever those were.
    [[nodiscard]] Interest interestIn(std::string_view text, std::string_view body, Level level) const;
    /// Whether \a text has one of an Interest's \a numbers.
    [[nodiscard]] bool hasNumber(std::string_view text, unsigned numbers) const;

private:
    /// Who asks for one of the literals.
    struct Asker
    {
        std::size_t rule = 0;
        /// The bit of the number in the literal, if it has one.
        std::uint16_t number = 0;

        friend auto operator<=>(const Asker&, const Asker&) = default;
    };

    /// A rule as it can be tried on a text whose digits are zeroed.
    struct Sketch
    {
        EventRule rule;
        /// If not, it also matches some texts that the real rule does not.
        bool exact = false;
    };

    [[nodiscard]] std::uint16_t bitOfNumberIn(std::string_view literal);

    std::vector<Sketch> m_sketches;
    /// The trace triggers come first, and one for each entry of m_askers follows.
    std::vector<std::string> m_texts;
    LiteralSet m_literals;
    std::size_t m_traceTriggers;
    std::vector<std::vector<Asker>> m_askers;
    /// The numbers of Interest.
    std::vector<std::string> m_numbers;
};

} // namespace tracefold

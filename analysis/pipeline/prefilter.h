// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/literalset.h"

namespace tracefold {

/// Says which stages could care about a line, from their triggers. It is blind to digits, so one answer holds for
/// all lines that differ only in those. Any thread may use it.
class Prefilter
{
public:
    struct Interest
    {
        bool traces = false;
        bool events = false;
        /// Event triggers that the text has if its digits are right: a bit for each number that they hold.
        std::uint16_t numbers = 0;
    };

    /// Trace triggers match letter for letter, event triggers in any case.
    Prefilter(const std::vector<std::string>& traceTriggers, const std::vector<std::string>& eventTriggers);

    /// Adds to \a interest. \a buffer is scratch space.
    void scan(std::string_view text, std::string& buffer, Interest& interest) const;
    /// Whether \a raw, one of the lines that have this \a interest, may hold an event.
    [[nodiscard]] bool mayHoldEvent(Interest interest, std::string_view raw) const;

private:
    /// The trace triggers come first.
    std::vector<std::string> m_triggers;
    std::size_t m_traceTriggers;
    LiteralSet m_literals;
    /// The numbers of Interest, and for each event trigger its number's bit, if it has one.
    std::vector<std::string> m_numbers;
    std::vector<std::uint16_t> m_numberBits;
};

} // namespace tracefold

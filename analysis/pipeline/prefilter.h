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
    };

    /// Trace triggers match letter for letter, event triggers in any case.
    Prefilter(const std::vector<std::string>& traceTriggers, const std::vector<std::string>& eventTriggers);

    /// Adds to \a interest. \a buffer is scratch space.
    void scan(std::string_view text, std::string& buffer, Interest& interest) const;

private:
    /// The trace triggers come first.
    std::vector<std::string> m_triggers;
    std::size_t m_traceTriggers;
    LiteralSet m_literals;
};

} // namespace tracefold

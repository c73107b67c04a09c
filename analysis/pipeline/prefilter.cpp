// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/prefilter.h"

#include "core/bytes.h"

namespace tracefold {

Prefilter::Prefilter(const std::vector<std::string>& traceTriggers, const std::vector<std::string>& eventTriggers)
    : m_traceTriggers(traceTriggers.size())
{
    std::string buffer;
    for (const auto* triggers : {&traceTriggers, &eventTriggers}) {
        for (const std::string& trigger : *triggers)
            m_triggers.emplace_back(withDigitsZeroed(trigger, buffer));
    }
    m_literals = LiteralSet(m_triggers, LiteralSet::Case::Ignored);
}

void Prefilter::scan(std::string_view text, std::string& buffer, Interest& interest) const
{
    const std::string_view zeroed = withDigitsZeroed(text, buffer);
    const auto onHit = [&](std::size_t trigger, std::size_t end) {
        if (trigger >= m_traceTriggers)
            interest.events = true;
        else if (zeroed.substr(0, end).ends_with(m_triggers[trigger]))
            interest.traces = true;
    };
    // A reference fits in a std::function without an allocation.
    m_literals.scan(zeroed, std::cref(onHit));
}

} // namespace tracefold

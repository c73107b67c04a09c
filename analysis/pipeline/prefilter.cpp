// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/pipeline/prefilter.h"

#include "core/bytes.h"
#include "core/text.h"

#include <algorithm>

namespace tracefold {
namespace {

constexpr std::size_t MaxNumbers = 16;
// Most lines have any shorter one somewhere.
constexpr std::size_t MinNumberDigits = 3;

std::string_view firstNumberIn(std::string_view text)
{
    const auto begin = std::ranges::find_if(text, isDigit);
    return {begin, std::find_if_not(begin, text.end(), isDigit)};
}

} // namespace

Prefilter::Prefilter(const std::vector<std::string>& traceTriggers, const std::vector<std::string>& eventTriggers)
    : m_traceTriggers(traceTriggers.size())
{
    std::string buffer;
    for (const auto* triggers : {&traceTriggers, &eventTriggers}) {
        for (const std::string& trigger : *triggers)
            m_triggers.emplace_back(withDigitsZeroed(trigger, buffer));
    }
    m_literals = LiteralSet(m_triggers, LiteralSet::Case::Ignored);

    // Zeroed, a trigger such as an exit code would be in every line that has a number as long.
    for (const std::string& trigger : eventTriggers) {
        const std::string_view number = firstNumberIn(trigger);
        const auto place = static_cast<std::size_t>(std::ranges::find(m_numbers, number) - m_numbers.begin());
        const bool hasBit = number.size() >= MinNumberDigits && place < MaxNumbers;
        if (hasBit && place == m_numbers.size())
            m_numbers.emplace_back(number);
        m_numberBits.push_back(static_cast<std::uint16_t>(hasBit ? 1U << place : 0U));
    }
}

void Prefilter::scan(std::string_view text, std::string& buffer, Interest& interest) const
{
    const std::string_view zeroed = withDigitsZeroed(text, buffer);
    const auto onHit = [&](std::size_t trigger, std::size_t end) {
        if (trigger < m_traceTriggers)
            interest.traces = interest.traces || zeroed.substr(0, end).ends_with(m_triggers[trigger]);
        else if (const std::uint16_t bit = m_numberBits[trigger - m_traceTriggers])
            interest.numbers |= bit;
        else
            interest.events = true;
    };
    // A reference fits in a std::function without an allocation.
    m_literals.scan(zeroed, std::cref(onHit));
}

bool Prefilter::mayHoldEvent(Interest interest, std::string_view raw) const
{
    for (unsigned bits = interest.numbers; bits != 0 && !interest.events; bits &= bits - 1)
        interest.events = contains(raw, m_numbers[std::countr_zero(bits)]);
    return interest.events;
}

} // namespace tracefold

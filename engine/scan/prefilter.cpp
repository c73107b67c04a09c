// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/scan/prefilter.h"

#include "core/bytes.h"
#include "core/digitpatterns.h"
#include "core/patterntext.h"
#include "core/text.h"
#include "parsers/events/eventrule.h"

#include <QVarLengthArray>

#include <algorithm>
#include <map>

namespace tracefold {
namespace {

constexpr std::size_t MaxNumbers = 16;
// Most lines have any shorter one somewhere.
constexpr std::size_t MinNumberDigits = 3;

std::string zeroed(std::string_view text)
{
    std::string buffer;
    return std::string(withDigitsZeroed(text, buffer));
}

} // namespace

Prefilter::Prefilter(const std::vector<std::string>& traceTriggers, const EventMatcher& events)
    : m_traceTriggers(traceTriggers.size())
{
    std::ranges::transform(traceTriggers, std::back_inserter(m_texts), zeroed);
    const std::vector<EventRule>& rules = events.rules();
    std::map<std::string, std::size_t> places;
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        Sketch& sketch = m_sketches.emplace_back(Sketch{rules[rule], !tellsDigitsApart(rules[rule].pattern.source())});
        for (std::string& text : sketch.rule.needs) {
            sketch.exact = sketch.exact && std::ranges::none_of(text, isDigit);
            text = zeroed(text);
        }
        // Only the built-in patterns are known to be fit for rewriting.
        if (!sketch.exact)
            sketch.rule.pattern = Pattern(sketch.rule.byUser ? "" : forZeroedDigits(sketch.rule.pattern.source()));
        for (const std::string& literal : rules[rule].literals) {
            const auto [place, isNew] = places.try_emplace(inLowerCase(zeroed(literal)), m_askers.size());
            if (isNew) {
                m_texts.push_back(place->first);
                m_askers.emplace_back();
            }
            m_askers[place->second].push_back({rule, bitOfNumberIn(literal)});
        }
    }
    m_literals = LiteralSet(m_texts, LiteralSet::Case::Ignored);
}

/// Zeroed, a literal such as an exit code would be in every line that has a number as long.
std::uint16_t Prefilter::bitOfNumberIn(std::string_view literal)
{
    const auto begin = std::ranges::find_if(literal, isDigit);
    const std::string_view number(begin, std::find_if_not(begin, literal.end(), isDigit));
    const auto place = static_cast<std::size_t>(std::ranges::find(m_numbers, number) - m_numbers.begin());
    if (number.size() < MinNumberDigits || place >= MaxNumbers)
        return 0;
    if (place == m_numbers.size())
        m_numbers.emplace_back(number);
    return static_cast<std::uint16_t>(1U << place);
}

Prefilter::Interest Prefilter::interestIn(std::string_view text, std::string_view body, Level level) const
{
    Interest interest;
    QVarLengthArray<Asker, 32> askers;
    const auto onHit = [&](std::size_t literal, std::size_t end) {
        if (literal < m_traceTriggers) {
            interest.traces = interest.traces || text.substr(0, end).ends_with(m_texts[literal]);
            return;
        }
        const std::vector<Asker>& asking = m_askers[literal - m_traceTriggers];
        askers.append(asking.data(), std::ssize(asking));
    };
    // A reference fits in a std::function without an allocation.
    m_literals.scan(text, std::cref(onHit));

    // An error is decoded anyway, so trying the rules here would only try them twice.
    if (level >= Level::Error) {
        interest.events = !askers.isEmpty();
        return interest;
    }
    // The first rule that matches wins. Many a log has "train.py:" or "time: " in every line, and no rule that does.
    std::ranges::sort(askers);
    askers.erase(std::unique(askers.begin(), askers.end()), askers.end());
    const Sketch* tried = nullptr;
    bool fits = false;
    for (const Asker& asker : askers) {
        const Sketch& sketch = m_sketches[asker.rule];
        if (std::exchange(tried, &sketch) != &sketch)
            fits = fitsRule({.text = text, .body = body, .level = level}, sketch.rule);
        if (fits && asker.number != 0) {
            interest.numbers |= asker.number;
        } else if (fits) {
            interest.events = !sketch.exact || bearsOnDiagnosis(sketch.rule.role, level);
            interest.warns = sketch.rule.role == EventRole::Warning;
            break;
        }
    }
    return interest;
}

bool Prefilter::hasNumber(std::string_view text, unsigned numbers) const
{
    for (; numbers != 0; numbers &= numbers - 1) {
        if (findBytes(text, m_numbers[std::countr_zero(numbers)]) != std::string_view::npos)
            return true;
    }
    return false;
}

} // namespace tracefold

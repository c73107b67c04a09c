// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/metrics/metricfields.h"

#include "core/text.h"
#include "parsers/metrics/quantity.h"

#include <algorithm>

namespace tracefold {
namespace {

/// A longer whole number is a time or an id, unless it counts bytes.
constexpr std::size_t MaxWholeDigits = 9;
constexpr std::size_t None = std::string_view::npos;

constexpr bool isWordByte(char c)
{
    return isLetter(c) || isDigit(c) || c == '_' || c == '.';
}

/// Frames, exceptions' messages, lists of arguments and a CI site's own markers are full of named numbers.
bool isTraceOrSettings(std::string_view message)
{
    message = trimmed(message);
    for (const std::string_view start : {"File \"", "at ", "frame #", "Caused by: ", "E   ", "raise ", "assert "}) {
        if (message.starts_with(start))
            return true;
    }
    // #3  0x00007f2 in solve (depth=12) at solve.c:40
    if (message.starts_with('#') && (contains(message, " at ") || contains(message, " in ")))
        return true;
    // torch.OutOfMemoryError: CUDA out of memory
    const std::string_view first = message.substr(0, message.find(' '));
    return first.ends_with("Error:") || first.ends_with("Exception:") || contains(message, "Namespace(")
        || contains(first, "travis_time:");
}

/// A field, and what decides whether it is kept once the whole line is known.
struct Candidate
{
    MetricField field;
    bool startsCell = false;
    bool inCall = false;
};

class FieldFinder
{
public:
    FieldFinder(std::string_view line, std::size_t from)
        : m_line(line)
        , m_from(from)
        , m_floor(from)
    {
    }

    void find(MetricFields& found)
    {
        for (std::size_t at = m_from; at < m_line.size() && m_candidates.size() < MaxFieldsInLine;)
            at = step(at);
        if (m_progress && !has(NumberRole::Step))
            m_candidates.push_back({{.number = *m_progress, .role = NumberRole::Step}});
        const bool counted = has(NumberRole::Step) || has(NumberRole::Epoch);
        m_trains = std::ranges::any_of(m_candidates, [&](const Candidate& candidate) {
            const MetricField& field = candidate.field;
            return showsTraining(field.kind) && (counted || !field.whole)
                && (!candidate.inCall || field.kind == MetricKind::Loss);
        });
        m_reportsStep = counted && m_trains;
        for (const Candidate& candidate : m_candidates) {
            if (keeps(candidate) && !repeats(candidate.field, found.fields))
                found.fields.push_back(candidate.field);
        }
        found.bar = m_bar;
    }

private:
    [[nodiscard]] char byteAt(std::size_t at) const { return at < m_line.size() ? m_line[at] : '\n'; }
    [[nodiscard]] std::size_t afterBlanks(std::size_t at) const { return at + indentOf(m_line.substr(at)); }
    [[nodiscard]] bool has(NumberRole role) const
    {
        return std::ranges::any_of(m_candidates, [role](const Candidate& c) { return c.field.role == role; });
    }

    /// Passes a word, a number or another byte.
    std::size_t step(std::size_t at)
    {
        const char c = m_line[at];
        const bool afterWord = at > m_from && isWordByte(m_line[at - 1]);
        if (!isWordByte(c) && (afterWord || (c != '-' && c != '+'))) {
            if (c == '(' && (afterWord || m_callDepth > 0))
                ++m_callDepth;
            else if (c == ')' && m_callDepth > 0)
                --m_callDepth;
            return at + 1;
        }
        const bool mayBeNumber = !isLetter(c) || (c | 0x20) == 'n' || (c | 0x20) == 'i';
        if (const std::size_t size = mayBeNumber ? numberSize(m_line.substr(at)) : 0)
            return takeNumber(TextSpan::between(at, at + size));
        return endOfWord(at + 1);
    }

    [[nodiscard]] std::size_t endOfWord(std::size_t at) const
    {
        while (isWordByte(byteAt(at)))
            ++at;
        return at;
    }

    /// 1.2.3   2024-03-01   12:30:05   0.5 * x
    [[nodiscard]] bool goesOn(std::size_t end) const
    {
        const char next = byteAt(end);
        if (next == ' ')
            return (byteAt(end + 1) == '*' || byteAt(end + 1) == '+') && byteAt(end + 2) == ' ';
        return (next == '.' || next == '-' || next == ':') && isWordByte(byteAt(end + 1)) && byteAt(end + 1) != '.';
    }

    /// Training:  45%|████▌     Receiving objects:  12% (30/250)     shards:  50% Completed
    [[nodiscard]] bool isShareDone(TextSpan number, std::size_t end) const
    {
        const std::string_view rest = m_line.substr(end);
        return !contains(number.in(m_line), ".")
            && (rest.starts_with('|') || rest.starts_with(" (") || rest.starts_with(" Complete"));
    }

    /// The end of the "/ 500" that follows a number, or None.
    [[nodiscard]] std::size_t endOfTotal(std::size_t end) const
    {
        const std::size_t slash = end + (byteAt(end) == ' ' ? 1 : 0);
        if (byteAt(slash) != '/')
            return None;
        const std::size_t total = afterBlanks(slash + 1);
        return isDigit(byteAt(total)) ? endOfWord(total) : None;
    }

    std::size_t takeNumber(TextSpan number)
    {
        const std::size_t unitBegin = number.end() + (byteAt(number.end()) == ' ' ? 1 : 0);
        const TextSpan unit = TextSpan::between(unitBegin, unitBegin + unitSize(m_line.substr(unitBegin)));
        std::size_t end = unit.size > 0 ? unit.end() : number.end();
        // 123it [00:10, 12.3it/s]
        if (m_line.substr(end).starts_with("it [")) {
            m_progress = number;
            m_bar = true;
        }
        if (goesOn(end) || isLetter(byteAt(end)) || byteAt(end) == '_') {
            while (isWordByte(byteAt(end)) || (isDigit(byteAt(end + 1)) && contains("-:", m_line.substr(end, 1))))
                ++end;
            return end;
        }
        if (unit.in(m_line) == "%" && isShareDone(number, end))
            return end;
        const std::size_t total = unit.size > 0 ? None : endOfTotal(end);
        if (total != None && byteAt(total) == '/' && isDigit(byteAt(total + 1)))
            return endOfWord(total + 1);

        const bool whole = unit.size == 0 && number.in(m_line).find_first_of(".eEnN") == None;
        const MetricField field{.number = number, .unit = unit, .whole = whole};
        const bool named = addNamed(field, total != None);
        if (!named && total != None && whole)
            noteProgress(number, total);
        else if (!named && contains(unit.in(m_line), "/") && !unit.in(m_line).starts_with('/'))
            m_candidates.push_back({{.number = number, .unit = unit, .kind = MetricKind::Rate}});
        end = total == None ? end : total;
        // micro_step=40/global_step=10
        if (named || byteAt(end) == '/')
            m_floor = end;
        return end;
    }

    //  50%|█████     | 1/2 [00:40<00:40      12/100 [==>....]      Epoch: [3][ 10/500]
    void noteProgress(TextSpan number, std::size_t end)
    {
        const std::string_view before = trimmed(m_line.substr(m_from, number.begin - m_from));
        const bool bar = before.ends_with('|') && m_line.substr(end).starts_with(" [");
        const bool placed = before.empty() || before.ends_with('[') || before.ends_with(':') || before.ends_with("━")
            || has(NumberRole::Epoch);
        if (bar || (placed && !m_progress))
            m_progress = number;
        m_bar = m_bar || bar;
    }

    bool addNamed(MetricField field, bool hasTotal)
    {
        const auto name = nameBefore(m_line, field.number.begin, m_floor);
        if (!name)
            return false;
        NameMeaning meaning = meaningOf(name->name.in(m_line));
        // Train: 3 [  50/1251 (  4%)]
        if (name->name.in(m_line) == "Train" && field.whole && m_line.substr(field.number.end()).starts_with(" ["))
            meaning = {NumberRole::Epoch};
        if (!fits(meaning, *name, field, hasTotal))
            return false;
        field.name = name->name;
        field.role = meaning.role;
        field.kind = meaning.kind;
        field.tie = name->tie;
        if (field.unit.size == 0 && name->unit.size > 0 && unitSize(name->unit.in(m_line)) == name->unit.size)
            field.unit = name->unit;
        m_candidates.push_back({field, name->startsCell, m_callDepth > 0});
        return true;
    }

    [[nodiscard]] bool fits(NameMeaning meaning, const NumberName& name, const MetricField& field, bool hasTotal) const
    {
        const std::string_view number = field.number.in(m_line);
        if (meaning.role == NumberRole::None)
            return false;
        if (meaning.role != NumberRole::Value) {
            return isDigit(number.front()) && number.size() <= 2 * MaxWholeDigits
                && (field.whole || (meaning.role == NumberRole::Epoch && field.unit.size == 0));
        }
        if ((hasTotal && field.whole) || (name.bracketed && (!showsTraining(meaning.kind) || field.whole)))
            return false;
        return meaning.kind <= MetricKind::Memory || std::min(number.find('.'), number.size()) <= MaxWholeDigits
            || contains(number, ",");
    }

    /// A bar that counts downloads or shards says nothing about the run.
    [[nodiscard]] bool isTrainingBar() const
    {
        const std::string_view title
            = trimmed(m_line.substr(m_from, m_line.find_first_of("0123456789", m_from) - m_from));
        return m_bar && (title.empty() || contains(title, "poch") || contains(title, "rain"));
    }

    [[nodiscard]] bool keeps(const Candidate& candidate) const
    {
        const MetricField& field = candidate.field;
        if (candidate.inCall && !m_trains && !m_bar)
            return false;
        if (field.role != NumberRole::Value)
            return true;
        if (field.name.size == 0)
            return m_reportsStep || (isTrainingBar() && !contains(field.unit.in(m_line), "B"));
        if (field.tie == Tie::Glued)
            return m_reportsStep || (!field.whole && field.kind != MetricKind::Other);
        if (field.tie != Tie::Adjacent)
            return true;
        if (m_reportsStep)
            return !field.whole || candidate.startsCell || field.kind != MetricKind::Other;
        return showsTraining(field.kind) ? !field.whole : field.kind != MetricKind::Other && field.unit.size > 0;
    }

    [[nodiscard]] bool repeats(const MetricField& field, const std::vector<MetricField>& earlier) const
    {
        return std::ranges::any_of(earlier, [&](const MetricField& other) {
            return other.role == field.role
                && (field.role != NumberRole::Value || other.name.in(m_line) == field.name.in(m_line));
        });
    }

    std::string_view m_line;
    std::size_t m_from;
    /// The end of the last field. No name starts before it.
    std::size_t m_floor;
    int m_callDepth = 0;
    std::vector<Candidate> m_candidates;
    /// The first part of a "10/500" without a name.
    std::optional<TextSpan> m_progress;
    bool m_bar = false;
    bool m_trains = false;
    /// It counts steps or epochs and has a loss or the like, so its other numbers are measurements too.
    bool m_reportsStep = false;
};

} // namespace

void findMetricFields(std::string_view line, std::size_t from, MetricFields& found)
{
    found.fields.clear();
    found.bar = false;
    FieldFinder(line, from).find(found);
    if (!found.fields.empty() && isTraceOrSettings(line.substr(from)))
        found.fields.clear();
}

} // namespace tracefold

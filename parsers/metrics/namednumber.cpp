// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/metrics/namednumber.h"

#include "core/text.h"

namespace tracefold {
namespace {

constexpr std::size_t MaxNameBytes = 64;
constexpr std::size_t MaxBracketBytes = 16;
constexpr int MaxNameWords = 5;

constexpr bool isNameByte(char c)
{
    return isLetter(c) || isDigit(c) || c == '_' || c == '/' || c == '.' || c == '-' || c == '@';
}

/// Takes pieces off the end of the text before a number.
class BackReader
{
public:
    BackReader(std::string_view line, std::size_t at, std::size_t floor)
        : m_text(line.substr(floor, at - floor))
        , m_floor(floor)
    {
    }

    std::optional<NumberName> read()
    {
        NumberName found;
        found.bracketed = skipOpening();
        if (!takeTie(found) || !(takeQuotedName(found) || takeBareName(found)))
            return std::nullopt;
        return found;
    }

private:
    [[nodiscard]] std::size_t position() const { return m_floor + m_text.size(); }
    [[nodiscard]] bool endsWithOneOf(std::string_view bytes) const
    {
        return !m_text.empty() && bytes.find(m_text.back()) != std::string_view::npos;
    }

    bool take(std::string_view end)
    {
        if (!m_text.ends_with(end))
            return false;
        m_text.remove_suffix(end.size());
        return true;
    }

    std::size_t skipBlanks()
    {
        std::size_t blanks = 0;
        while (take(" ") || take("\t"))
            ++blanks;
        return blanks;
    }

    [[nodiscard]] std::string_view lastWord() const
    {
        std::size_t size = 0;
        while (size < m_text.size() && size <= MaxNameBytes && isNameByte(m_text[m_text.size() - size - 1]))
            ++size;
        return m_text.substr(m_text.size() - size);
    }

    // "0.26"   tensor(0.26   np.float32(0.26   [  26
    bool skipOpening()
    {
        if (take("\"") || take("'"))
            return false;
        const std::string_view before = m_text;
        skipBlanks();
        const bool bracket = take("[");
        if (take("(")) {
            const std::string_view call = lastWord();
            if (call == "tensor" || call == "array" || call == "Array" || call.starts_with("np.")) {
                take(call);
                return false;
            }
        } else if (bracket) {
            return true;
        }
        m_text = before;
        return false;
    }

    bool takeTie(NumberName& found)
    {
        const bool spaced = skipBlanks() > 0;
        if (take("=")) {
            found.tie = Tie::Assigned;
            if (endsWithOneOf("=<>!~+-*"))
                return false;
        } else if (take(":") || take("：")) {
            found.tie = spaced ? Tie::Stated : Tie::Glued;
            take(" is");
        } else if (spaced && take(" is")) {
            found.tie = Tie::Stated;
        } else if (!spaced && !found.bracketed) {
            return false;
        }
        skipBlanks();
        return true;
    }

    bool takeQuotedName(NumberName& found)
    {
        if (found.tie == Tie::Adjacent || !endsWithOneOf("\"'"))
            return false;
        const char quote = m_text.back();
        m_text.remove_suffix(1);
        // JSON inside a JSON string.
        take("\\");
        const std::size_t opening = m_text.rfind(quote);
        if (opening == std::string_view::npos || m_text.size() - opening > MaxNameBytes)
            return false;
        found.name = TextSpan::between(m_floor + opening + 1, position());
        found.tie = Tie::Assigned;
        return true;
    }

    // elapsed time per iteration (ms)     Epoch(train)
    void takeUnit(NumberName& found)
    {
        const std::size_t opening = m_text.ends_with(')') ? m_text.rfind('(') : std::string_view::npos;
        if (opening == std::string_view::npos || m_text.size() - opening > MaxBracketBytes)
            return;
        found.unit = TextSpan::between(m_floor + opening + 1, position() - 1);
        m_text = m_text.substr(0, opening);
        take(" ");
    }

    bool takeBareName(NumberName& found)
    {
        takeUnit(found);
        std::string_view word = lastWord();
        // An option of a command, or the tail of a path.
        if (word.size() > MaxNameBytes || word.starts_with("--") || (word.starts_with('/') && word != m_text))
            return false;
        while (!word.empty() && (word.front() == '/' || word.front() == '-'))
            word.remove_prefix(1);
        if (word.empty() || !(isLetter(word.front()) || word.front() == '_') || word.ends_with('.'))
            return false;
        const std::size_t end = position();
        take(word);
        takeEarlierWords(found.tie != Tie::Assigned && found.tie != Tie::Adjacent);
        found.name = TextSpan::between(position(), end);
        skipBlanks();
        found.startsCell = endsWithOneOf("|[");
        return true;
    }

    /// All of a short phrase that fills its cell, if \a wholeCell; otherwise only the words known to qualify a name.
    void takeEarlierWords(bool wholeCell)
    {
        std::string_view qualified = m_text;
        bool qualifies = true;
        for (int words = 1; words < MaxNameWords && (qualifies || wholeCell); ++words) {
            const std::string_view before = m_text;
            const std::string_view word = take(" ") ? lastWord() : std::string_view();
            if (word.empty() || !isLetter(word.front()) || word.ends_with('.') || linksSentence(word)) {
                m_text = before;
                break;
            }
            take(word);
            qualifies = qualifies && qualifiesName(word);
            if (qualifies)
                qualified = m_text;
        }
        if (!wholeCell || !(m_text.ends_with("| ") || m_text.ends_with(", ")))
            m_text = qualified;
    }

    std::string_view m_text;
    std::size_t m_floor;
};

} // namespace

std::optional<NumberName> nameBefore(std::string_view line, std::size_t at, std::size_t floor)
{
    return BackReader(line, at, floor).read();
}

} // namespace tracefold

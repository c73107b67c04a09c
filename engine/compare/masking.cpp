// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/compare/masking.h"

#include "core/text.h"
#include "parsers/tokens/tokens.h"
#include "parsers/tokens/vocabulary.h"

#include <algorithm>
#include <utility>

namespace tracefold {
namespace {

/// Stands for whatever was taken out.
constexpr char Blank = '#';
/// A list of values is one token, but is read value by value. This keeps a long one from costing its square.
constexpr std::size_t MaxTokenBytes = 256;

/// One walk along one line.
class Masker
{
public:
    Masker(std::string_view text, MaskedText& masked)
        : m_text(text)
        , m_masked(masked)
    {
    }

    void run()
    {
        while (m_at < m_text.size()) {
            const char c = m_text[m_at];
            if (isLetter(c) || isDigit(c))
                m_twoBefore = std::exchange(m_before, take(tokenAt(0)));
            else if (static_cast<unsigned char>(c) < 0x80)
                takeSign(c);
            else if (const Token token = tokenAt(0); token.kind == TokenKind::Filler)
                m_at += token.text.size();
            else
                keep(1);
        }
    }

private:
    enum class Kept { Nowhere, InWording, InBoth };

    [[nodiscard]] std::string_view rest(std::size_t skip = 0) const { return m_text.substr(m_at + skip); }
    /// What stands between the word or value before and this one.
    [[nodiscard]] std::string_view gap() const { return m_text.substr(m_tokenEnd, m_at - m_tokenEnd); }
    [[nodiscard]] Token tokenAt(std::size_t skip) const
    {
        std::string_view text = rest(skip).substr(0, MaxTokenBytes);
        return takeToken(text);
    }
    [[nodiscard]] std::string_view wordAt(std::size_t skip) const
    {
        const Token token = !rest(skip).empty() && isLetter(rest(skip)[0]) ? tokenAt(skip) : Token{};
        return token.kind == TokenKind::Word ? token.text : "";
    }

    void takeSign(char c)
    {
        ++m_at;
        const bool pads
            = c == '=' || c == '>' || c == '#' || c == '.' || c == '-' || c == '+' || c == '*' || c == '_' || c == '|';
        if (c > ' ' && !pads)
            m_masked.shape += c;
        if (c > ' ' && !(pads && m_masked.wording.ends_with(c)))
            m_masked.wording += c;
    }

    /// Returns what the token says about the next ones.
    WordKind take(const Token& token)
    {
        const bool isPlain = !token.varies() && digitsAt(rest(), token.text.size()) == 0;
        if (m_before == WordKind::PrivateFolder && (gap() == "/" || gap() == "\\"))
            drop(std::min(rest().find_first_of("/\\ '\":,)"), rest().size()));
        else if (const std::size_t temporary = token.text.starts_with('t') ? temporaryNameLength(rest()) : 0)
            drop(temporary);
        else if (isPlain)
            return takeWord(token.text);
        // In "I1225 12:30:01" it is a date.
        else if (const std::size_t name = fixedNameLength(rest().substr(0, MaxTokenBytes)))
            rest(name).starts_with(' ') && timeLength(rest(name + 1)) > 0 ? drop(name) : keep(name);
        else
            token.varies() ? takeValue(token) : keep(token.text.size());
        return m_before = WordKind::Ordinary;
    }

    WordKind takeWord(std::string_view word)
    {
        const WordKind kind = kindOfWord(word);
        // In "03:04 min" the unit follows a time.
        const bool isTime
            = kind == WordKind::Calendar || (kind == WordKind::TimeUnit && m_masked.wording.ends_with(Blank));
        isTime ? drop(word.size()) : keep(word.size());
        m_awaitsHttpStatus = m_awaitsHttpStatus || (kind == WordKind::HttpMethod && word.back() <= 'Z');
        return kind;
    }

    void takeValue(const Token& token)
    {
        const std::string_view value = token.text.substr(0, token.text.size() - (token.text.ends_with(',') ? 1 : 0));
        const std::string_view number{
            value.begin(), std::ranges::find_if(value, [](char c) { return c == ':' || c == '+' || c == '-'; })};
        dependOnDigits(value.size() > 1 && value[1] == 'x');
        // In "main.c:12:30" they are a line and a column.
        if (const std::size_t time = gap() == ":" && !m_masked.wording.ends_with("#:") ? 0 : timeLength(rest()))
            return drop(time);
        if (isCode(number) && (!token.isOpaque() || number.starts_with("0x"))) {
            m_masked.shape += gap().ends_with('-') ? "-" : "";
            return keep(number.size());
        }
        if (m_before != WordKind::NamesVersion && isAddress(value))
            return drop(value.size());
        if (isVersion(number, token))
            return keep(number.size());
        if (token.isOpaque() || m_before == WordKind::NamesId)
            return drop(value.size());
        takeNumber(number);
    }

    void takeNumber(std::string_view number)
    {
        const std::size_t unitAt = number.size() + (rest(number.size()).starts_with(' ') ? 1 : 0);
        const std::string_view next = wordAt(unitAt);
        const std::size_t end = unitAt + next.size();
        const WordKind kind = kindOfWord(next);
        if (kind == WordKind::TimeUnit || kind == WordKind::SizeUnit)
            return kind == WordKind::TimeUnit ? drop(end) : blur(end);
        const bool counts = unitAt > number.size() && !rest(end).starts_with(':') && !rest(end).starts_with('=');
        // "GET /cart HTTP/1.1" 503
        dependOnDigits((m_awaitsHttpStatus && number.size() == 3)
                       || (number.size() == 1 && counts && next.ends_with('s')));
        const bool mayBeStatus
            = number.size() == 3 && digitsAt(number, 0) == 3 && number[0] <= '5' && contains(gap(), " ");
        if ((mayBeStatus && std::exchange(m_awaitsHttpStatus, false)) || isTellingCount(number, counts ? next : ""))
            return keep(number.size());
        blur(number.size());
        // "1 file" and "2 files" say the same.
        if (unitAt > number.size() && next.size() > 3 && next.ends_with('s') && kind == WordKind::Ordinary) {
            ++m_at;
            keep(next.size() - 1);
            m_tokenEnd = ++m_at;
        }
    }

    /// exit code 137   exited with 1   status=-9   code 0xC0000005
    [[nodiscard]] bool isCode(std::string_view number) const
    {
        const bool named = m_before == WordKind::NamesCode
            || (m_twoBefore == WordKind::NamesCode && m_before == WordKind::Ordinary && gap() == " ");
        return named && gap().find_first_of(",/") == std::string_view::npos && !contains(number, ".")
            && wordAt(number.size()).empty();
    }

    /// 10.1.243   version 12   python3.9   cuda-10.0   torch==2.1
    [[nodiscard]] bool isVersion(std::string_view number, const Token& token) const
    {
        const auto dots = std::ranges::count(number, '.');
        const bool afterName = dots == 1 && m_tokenEnd > 0 && isLetter(m_text[m_tokenEnd - 1]);
        // A checkpoint's name holds its loss in the same way, with more decimals.
        const bool isJoined = afterName && number.size() - number.find('.') <= 3
            && (gap() == "-" || gap() == "==" || gap() == "@" || gap() == "/");
        return (dots >= 2 || m_before == WordKind::NamesVersion || isJoined || (afterName && gap().empty()))
            && !contains(number, ",") && !Token{token.kind, number}.isOpaque();
    }

    /// Failures: 2   3 failed   0 GPUs
    [[nodiscard]] bool isTellingCount(std::string_view number, std::string_view counted) const
    {
        const bool labelled
            = m_before == WordKind::NamesFailures && gap().find_first_of(":=") != std::string_view::npos;
        return !contains(number, ".") && (m_at == 0 || !gap().empty())
            && (labelled || kindOfWord(counted) == WordKind::NamesFailures
                || (number == "0" && counted.ends_with('s')));
    }

    void keep(std::size_t length)
    {
        m_masked.shape += rest().substr(0, length);
        m_masked.wording += rest().substr(0, length);
        m_blankEnd = 0;
        pass(length, Kept::InBoth);
    }

    /// Takes it out of the shape only.
    void blur(std::size_t length)
    {
        m_masked.wording.append(rest().substr(0, length)) += ' ';
        blankShape(length, Kept::InWording);
    }

    void drop(std::size_t length)
    {
        if (!m_masked.wording.ends_with(Blank))
            m_masked.wording += Blank;
        blankShape(length, Kept::Nowhere);
    }

    /// Numbers with only signs between them are one blank, so that a list of them may have any length.
    void blankShape(std::size_t length, Kept kept)
    {
        m_blankEnd = m_blankEnd > 0 ? m_blankEnd : m_masked.shape.append(1, Blank).size();
        m_masked.shape.resize(m_blankEnd);
        pass(length, kept);
    }

    void noteDigit(std::size_t at, Kept kept)
    {
        const bool startsRun = at == 0 || !isDigit(m_text[at - 1]);
        m_runs += startsRun ? 1 : 0;
        dependOnDigits(!startsRun && at == m_at);
        if (kept == Kept::Nowhere)
            return;
        m_masked.digits.add(m_text[at], kept == Kept::InBoth);
        dependOnDigits(m_runs > MaskedText::MaxRuns);
        if (m_masked.keptRuns)
            *m_masked.keptRuns |= (kept == Kept::InBoth ? 1 + (1ULL << MaskedText::MaxRuns) : 1) << (m_runs - 1);
    }

    /// To be called by whatever asks which digits the text has.
    void dependOnDigits(bool depends)
    {
        if (depends)
            m_masked.keptRuns.reset();
    }

    void pass(std::size_t length, Kept kept)
    {
        for (std::size_t at = m_at; at < m_at + length; ++at) {
            if (isDigit(m_text[at]))
                noteDigit(at, kept);
        }
        m_tokenEnd = m_at += length;
        m_masked.saysSomething = true;
    }

    std::string_view m_text;
    MaskedText& m_masked;
    std::size_t m_at = 0;
    std::size_t m_tokenEnd = 0;
    /// Where the shape's last blank ends, or 0 if a word has come since.
    std::size_t m_blankEnd = 0;
    WordKind m_before = WordKind::Ordinary;
    WordKind m_twoBefore = WordKind::Ordinary;
    bool m_awaitsHttpStatus = false;
    /// The runs of digits so far.
    int m_runs = 0;
};

} // namespace

void mask(std::string_view text, MaskedText& masked)
{
    masked.shape.clear();
    masked.wording.clear();
    masked.saysSomething = false;
    masked.digits = {};
    masked.keptRuns = 0;
    Masker(text, masked).run();
}

} // namespace tracefold

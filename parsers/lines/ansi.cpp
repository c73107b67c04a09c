// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/ansi.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace tracefold {
namespace {

constexpr char EscapeByte = '\x1b';
constexpr std::size_t None = std::string_view::npos;

struct Escape
{
    /// 0 if there is none.
    std::size_t size = 0;
    /// The last byte of a control sequence, or 0 for any other escape.
    char command = 0;
    std::string_view parameters;
};

/// A sequence that starts with a real escape byte. One that is cut short ends with the text.
Escape realEscape(std::string_view text)
{
    // Jenkins hides its annotations as concealed text: ESC[8mha:////4Mx...ESC[0m
    if (text.starts_with("\x1b[8mha:")) {
        if (const std::size_t end = text.find(EscapeByte, 1); end != None)
            return {end};
    }
    if (text.starts_with("\x1b]")) {
        const std::size_t end = text.find_first_of("\a\x1b", 2);
        return {end == None ? 2 : end + (text[end] == '\a' ? 1 : 0)};
    }
    const bool control = text.starts_with("\x1b[");
    const std::size_t begin = control ? 2 : 1;
    const char lastParameter = control ? '?' : '/';
    std::size_t end = begin;
    while (end < text.size() && text[end] >= ' ' && text[end] <= lastParameter)
        ++end;
    if (end == text.size() || text[end] < ' ' || text[end] > '~')
        return {end};
    return {end + 1, control ? text[end] : '\0', text.substr(begin, end - begin)};
}

constexpr std::array<std::string_view, 6> MangledOpeners{"[", "^[[", "#033[", "\uFFFD[", "\u241B[", "\u2190["};

/// A colour whose escape byte was lost or spelled out on its way through a browser, a pager or syslog: "^[[31m".
Escape mangledEscape(std::string_view text)
{
    for (const std::string_view opener : MangledOpeners) {
        if (text.front() != opener.front() || !text.starts_with(opener))
            continue;
        const std::size_t end = text.find_first_not_of("0123456789;", opener.size());
        if (end != None && text[end] == 'm' && (end > opener.size() || opener.size() > 1))
            return {end + 1, 'm', text.substr(opener.size(), end - opener.size())};
    }
    return {};
}

/// "[5m" may be a duration, so only a line that also resets a colour is taken to have lost its escape bytes.
bool hasMangledColors(std::string_view raw)
{
    // The byte itself, and how source code and JSON write it.
    constexpr std::array<std::string_view, 8> Spellings{"\x1b", "\\u001b", "\\u001B", "\\033",
                                                        "\\33", "\\x1b",   "\\x1B",   "\\e"};
    for (std::size_t at = raw.find('['); at != None; at = raw.find('[', at + 1)) {
        if (startsWithReset(raw.substr(at)))
            return std::ranges::none_of(Spellings, [&](auto escape) { return raw.substr(0, at).ends_with(escape); });
    }
    return false;
}

std::string_view withoutByteOrderMark(std::string_view raw)
{
    constexpr std::string_view Mark = "\uFEFF";
    return raw.substr(raw.starts_with(Mark) ? Mark.size() : 0);
}

/// Calls \a onText for each stretch of text and \a onEscape for each sequence, in order.
template <typename OnText, typename OnEscape>
void splitAtEscapes(std::string_view raw, bool mangled, const OnText& onText, const OnEscape& onEscape)
{
    const auto mayOpen = [](char c) {
        return c == EscapeByte || std::ranges::any_of(MangledOpeners, [c](auto opener) { return opener[0] == c; });
    };
    const auto next = [&](std::size_t from) {
        while (mangled && from < raw.size() && !mayOpen(raw[from]))
            ++from;
        return mangled ? from : raw.find(EscapeByte, from);
    };
    std::size_t done = 0;
    for (std::size_t at = next(0); at < raw.size();) {
        const Escape escape = raw[at] == EscapeByte ? realEscape(raw.substr(at)) : mangledEscape(raw.substr(at));
        if (escape.size > 0) {
            onText(raw.substr(done, at - done));
            onEscape(escape);
            done = at + escape.size;
        }
        at = next(std::max(done, at + 1));
    }
    onText(raw.substr(done));
}

/// Takes the next number off "38;5;196". A missing one is 0.
std::uint32_t takeParameter(std::string_view& parameters)
{
    std::uint32_t value = 0;
    std::from_chars(parameters.data(), parameters.data() + parameters.size(), value);
    const std::size_t end = parameters.find_first_of(";:");
    parameters.remove_prefix(end == None ? parameters.size() : end + 1);
    // The colon form leaves a colour space empty: "38:2::255:0:0".
    if (parameters.starts_with(':'))
        parameters.remove_prefix(1);
    return value;
}

AnsiColor takeExtendedColor(std::string_view& parameters)
{
    if (takeParameter(parameters) == 5)
        return {AnsiColor::Kind::Palette, takeParameter(parameters) & 0xFFU};
    std::uint32_t rgb = 0;
    for (int channel = 0; channel < 3; ++channel)
        rgb = (rgb << 8U) | (takeParameter(parameters) & 0xFFU);
    return {AnsiColor::Kind::Rgb, rgb};
}

void applyStyle(AnsiSpan& style, std::string_view parameters)
{
    do {
        const std::uint32_t code = takeParameter(parameters);
        const std::uint32_t tens = code / 10;
        const std::uint32_t unit = code % 10;
        if (code == 0) {
            style = {};
        } else if (code == 1 || code == 22) {
            style.bold = code == 1;
        } else if (code == 3 || code == 23) {
            style.italic = code == 3;
        } else if (code == 4 || code == 24) {
            style.underline = code == 4;
        } else if (tens == 3 || tens == 4 || tens == 9 || tens == 10) {
            AnsiColor& color = tens % 3 == 0 ? style.foreground : style.background;
            if (unit < 8)
                color = {AnsiColor::Kind::Palette, tens < 9 ? unit : unit + 8};
            else
                color = unit == 8 ? takeExtendedColor(parameters) : AnsiColor{};
        }
    } while (!parameters.empty());
}

/// One row of a terminal. Text that is written after a return replaces the row instead of covering a part of it, since
/// the remains of a longer state would only mislead.
class TerminalRow
{
public:
    void write(std::string_view text)
    {
        while (!text.empty()) {
            const auto end = std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\b'; });
            const auto size = static_cast<std::size_t>(end - text.begin());
            print(text.substr(0, size));
            if (end == text.end())
                break;
            if (*end == '\r')
                m_cursor = 0;
            else
                stepBack();
            text.remove_prefix(size + 1);
        }
    }

    void apply(const Escape& escape)
    {
        if (escape.command == 'm')
            applyStyle(m_style, escape.parameters);
        else if (escape.command == 'G' && (escape.parameters.empty() || escape.parameters == "1"))
            m_cursor = 0;
        else if (escape.command == 'K')
            eraseFromCursor();
    }

    DisplayLine take() { return std::move(m_line); }

private:
    void stepBack()
    {
        while (m_cursor > 0) {
            --m_cursor;
            if ((static_cast<unsigned char>(m_line.text[m_cursor]) & 0xC0U) != 0x80U)
                break;
        }
    }

    void eraseFromCursor()
    {
        m_line.text.resize(m_cursor);
        while (!m_line.spans.empty() && m_line.spans.back().begin >= m_cursor)
            m_line.spans.pop_back();
        if (!m_line.spans.empty())
            m_line.spans.back().end = std::min(m_line.spans.back().end, m_cursor);
    }

    void print(std::string_view text)
    {
        if (text.empty())
            return;
        eraseFromCursor();
        m_style.begin = m_cursor;
        m_style.end = m_cursor = m_line.text.append(text).size();
        const AnsiColor plain;
        if (m_style.foreground != plain || m_style.background != plain || m_style.bold || m_style.italic
            || m_style.underline)
            m_line.spans.push_back(m_style);
    }

    DisplayLine m_line;
    AnsiSpan m_style;
    std::size_t m_cursor = 0;
};

} // namespace

bool startsWithReset(std::string_view text)
{
    return text.starts_with("[0m") || text.starts_with("[39m") || text.starts_with("[0;0m") || text.starts_with("[00m");
}

DisplayLine displayLine(std::string_view raw)
{
    raw = withoutByteOrderMark(raw);
    TerminalRow row;
    splitAtEscapes(
        raw, hasMangledColors(raw), [&row](std::string_view text) { row.write(text); },
        [&row](const Escape& escape) { row.apply(escape); });
    return row.take();
}

[[gnu::flatten]] std::string_view withoutAnsi(std::string_view raw, std::string& buffer)
{
    raw = withoutByteOrderMark(raw);
    const bool mangled = hasMangledColors(raw);
    if (!mangled && raw.find(EscapeByte) == None)
        return raw;
    buffer.clear();
    splitAtEscapes(
        raw, mangled, [&buffer](std::string_view text) { buffer.append(text); }, [](const Escape&) {});
    return buffer;
}

} // namespace tracefold

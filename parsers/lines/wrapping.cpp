// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/wrapping.h"

#include "core/ascii.h"
#include "core/bytes.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

namespace tracefold {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::size_t NarrowestPowerShell = 15;
constexpr std::size_t NarrowestTerminal = 40;
constexpr std::size_t WidestTerminal = 400;
// "    + CategoryInfo          : NotSpecified: (...)" goes on in lines that are indented by three.
constexpr std::string_view ErrorRecordField = "    + ";
constexpr std::size_t ErrorRecordIndent = 3;

/// Near enough: the characters of East Asian scripts take two.
std::size_t columnsOf(std::string_view text)
{
    if (findBeyondAscii(text) == text.size())
        return text.size();
    std::size_t columns = 0;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        columns += (byte & 0xC0U) == 0x80U ? 0 : byte >= 0xE3 && byte <= 0xED ? 2 : 1;
    }
    return columns;
}

std::size_t firstWordColumns(std::string_view text)
{
    return columnsOf(text.substr(0, text.find(' ')));
}

std::size_t lastWordColumns(std::string_view text)
{
    return columnsOf(text.substr(text.rfind(' ') + 1));
}

bool startsWithWord(std::string_view text)
{
    return !text.empty() && !isSpace(text.front());
}

std::string withoutNumbers(std::string_view text)
{
    std::string buffer;
    return std::string(withDigitsZeroed(text, buffer));
}

/// What lines of one kind have in common: their indentation, or else their first characters.
std::string startOf(std::string_view line)
{
    return withoutNumbers(line.substr(0, startsWithWord(line) ? 4 : indentOf(line)));
}

/// Rules, boxes and progress bars are made to fill the width.
bool fillsByDesign(std::string_view line)
{
    const bool rule = line.size() > 2 && contains("=-_*#~^.!", line.substr(line.size() - 1))
        && line.ends_with(std::string(3, line.back()));
    const bool boxDrawing = line.size() > 2 && line[line.size() - 3] == '\xE2';
    return rule || boxDrawing || line.ends_with('|') || line.ends_with("-+") || line.ends_with("%]")
        || contains(line, "%|") || line.ends_with("  ");
}

/// Paragraphs of prose are filled to a width too, but have no paths or calls.
bool looksTechnical(std::string_view line)
{
    return line.find_first_of("/\\(:=_") != std::string_view::npos;
}

/// Each break after a blank says that the width is at least its line's, and less than that with the next word.
std::optional<std::size_t> widthAtWords(Lines lines, const Wrapping::StartTest& startsRecord)
{
    std::array<int, WidestTerminal + 1> votes{};
    std::set<std::size_t> lengths;
    std::set<std::string> tails;
    int breaks = 0;
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        const std::string_view line = lines[index];
        const std::string_view next = lines[index + 1];
        if (!line.ends_with(' ') || !startsWithWord(next))
            continue;
        ++breaks;
        if (startOf(line) == startOf(next) || startsRecord(next))
            continue;
        const std::size_t columns = columnsOf(line);
        for (std::size_t width = columns; width <= std::min(columns + firstWordColumns(next), WidestTerminal); ++width)
            ++votes[width];
        lengths.insert(columns);
        tails.insert(startOf(next));
    }
    const bool powerShell
        = std::ranges::any_of(lines, [](std::string_view line) { return line.starts_with("    + CategoryInfo"); });
    const int agreeing = std::ranges::max(votes);
    if (!powerShell && (agreeing < 6 || agreeing * 10 < breaks * 9 || lengths.size() < 4 || tails.size() < 5))
        return std::nullopt;

    // Lines that were cut inside a word, and the fields of an error record, have the very width.
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        const std::string_view line = lines[index];
        const std::string_view next = lines[index + 1];
        const std::size_t columns = columnsOf(line);
        const bool cutWord = !line.ends_with(' ') && startsWithWord(next) && startOf(line) != startOf(next)
            && lastWordColumns(line) + firstWordColumns(next) > columns;
        if (columns > WidestTerminal)
            continue;
        if (line.starts_with(ErrorRecordField) && indentOf(next) == ErrorRecordIndent)
            votes[columns] += agreeing + 2;
        else if (cutWord && votes[columns] == agreeing && agreeing > 0)
            ++votes[columns];
    }
    const auto* best
        = std::max_element(votes.begin() + (powerShell ? NarrowestPowerShell : NarrowestTerminal), votes.end());
    if (*best < std::max(agreeing, 2))
        return std::nullopt;
    return static_cast<std::size_t>(best - votes.begin());
}

/// No line is wider than a terminal, unlike lines pile up at its width, and what follows them looks like no other
/// line's start. A log whose lines were cut off fails the last test, and filled paragraphs the second.
std::optional<std::size_t> widthAtColumn(Lines lines, const Wrapping::StartTest& startsRecord)
{
    std::vector<std::size_t> columns;
    std::size_t width = 0;
    for (const std::string_view line : lines) {
        width = std::max(width, columns.emplace_back(columnsOf(line)));
        if (width > WidestTerminal)
            return std::nullopt;
    }
    std::set<std::string> starts;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (index == 0 || columns[index - 1] < width)
            starts.insert(startOf(lines[index]));
    }
    std::set<std::string> cutLines;
    std::set<std::string> tails;
    int cuts = 0;
    int wholeLines = 0;
    int nearlyFull = 0;
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        const std::string_view next = lines[index + 1];
        nearlyFull += columns[index] < width && columns[index] + 2 >= width ? 1 : 0;
        if (columns[index] != width || fillsByDesign(lines[index]))
            continue;
        if (next.empty() || starts.contains(startOf(next)) || startsRecord(next)) {
            ++wholeLines;
        } else if (columns[index + 1] < width && looksTechnical(lines[index])) {
            ++cuts;
            cutLines.insert(withoutNumbers(lines[index]));
            tails.insert(startOf(next));
        }
    }
    // That the longest lines have a terminal's default width is some evidence by itself.
    const int needed = width == 80 || width == 120 ? 2 : 3;
    if (width < NarrowestTerminal || std::ssize(cutLines) < needed || std::ssize(tails) < needed
        || cuts < needed * wholeLines || cuts < (needed - 1) * nearlyFull)
        return std::nullopt;
    return width;
}

} // namespace

Wrapping::Wrapping(Style style, std::size_t width)
    : m_style(style)
    , m_width(width)
{
}

std::optional<Wrapping> Wrapping::detect(Lines lines, const StartTest& startsRecord)
{
    if (const auto width = widthAtWords(lines, startsRecord))
        return Wrapping(Style::AtWords, *width);
    if (const auto width = widthAtColumn(lines, startsRecord))
        return Wrapping(Style::AtColumn, *width);
    return std::nullopt;
}

bool Wrapping::mayContinue(std::string_view line) const
{
    const std::size_t columns = columnsOf(line);
    if (m_style == Style::AtColumn)
        return columns == m_width && !fillsByDesign(line);
    return columns == m_width || (columns < m_width && line.ends_with(' '));
}

bool Wrapping::continues(std::string_view joined, std::string_view line, std::string_view next) const
{
    if (m_style == Style::AtColumn)
        return !next.empty() && indentOf(next) < 2 && !next.starts_with('\t');
    if (joined.starts_with(ErrorRecordField) && !next.starts_with(ErrorRecordField)
        && indentOf(next) >= ErrorRecordIndent)
        return true;
    if (!startsWithWord(next) || columnsOf(next) > m_width)
        return false;
    if (line.ends_with(' '))
        return columnsOf(line) + firstWordColumns(next) >= m_width;
    // No character takes more than four bytes, so this much of a longer word already fills the width.
    const std::string_view end = joined.substr(joined.size() - std::min(joined.size(), 4 * m_width));
    return lastWordColumns(end) + firstWordColumns(next) >= m_width;
}

void Wrapping::join(std::string& joined, std::string_view next) const
{
    if (m_style == Style::AtWords && next.starts_with(' ')) {
        if (joined.ends_with(' '))
            joined.pop_back();
        next.remove_prefix(std::min(ErrorRecordIndent, next.size()));
    }
    joined.append(next);
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/report/markdownwriter.h"

#include "core/text.h"
#include "engine/export/report/report.h"
#include "engine/export/report/reporttext.h"
#include "engine/export/runnercommands.h"

#include <algorithm>

namespace tracefold {
namespace {

/// A longer section is collapsed, unless it is the diagnosis.
constexpr std::size_t MaxOpenBytes = 2'500;
constexpr std::string_view Marks = "\\`*_[]<>#|~&$";

std::string inlineCode(std::string_view text)
{
    const std::string fence = fenceFor(text, 1);
    const std::string padding = contains(text, "`") ? " " : "";
    return fence + padding + std::string(text) + padding + fence;
}

std::string codeBlock(const std::string& text)
{
    const std::string fence = fenceFor(text, 3);
    return fence + "text\n" + text + (text.ends_with('\n') ? "" : "\n") + fence + '\n';
}

std::string escapedWord(std::string_view word, bool startsLine)
{
    // No backslash stops these from notifying someone or becoming a link: @name, #12, GH-12, http://…, www.…, :smile:
    static const Pattern active(R"((?i)@\w|#\d|\bGH-\d|://|www\.|:[a-z_+-][\w+-]*:)");
    // 1.  -  +  ===
    static const Pattern startsBlock(R"(^(?:\d+(?=[.)]$)|(?=[-+=]+$)))");
    if (active.matches(word))
        return inlineCode(word);
    const Match marker = startsLine ? startsBlock.match(word) : Match();
    std::string escaped;
    for (std::size_t at = 0; at < word.size(); ++at) {
        const bool insideName = word[at] == '_' && at > 0 && at + 1 < word.size()
            && (isLetter(word[at - 1]) || isDigit(word[at - 1])) && (isLetter(word[at + 1]) || isDigit(word[at + 1]));
        if ((marker && at == marker.end()) || (!insideName && contains(Marks, word.substr(at, 1))))
            escaped += '\\';
        escaped += word[at];
    }
    return escaped;
}

std::string escaped(std::string_view text)
{
    std::string result;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(" \t\n"), text.size());
        result += escapedWord(text.substr(0, end), trimmed(result).empty() || result.ends_with('\n'));
        text.remove_prefix(end);
        const std::string_view blanks = text.substr(0, indentOf(text));
        if (!blanks.empty())
            result += contains(blanks, "\n") ? "  \n" : " ";
        text.remove_prefix(blanks.size());
    }
    return result;
}

/// Inside a link nothing else becomes one, so backslashes are enough.
std::string linkText(const Span& link)
{
    if (link.text == link.address)
        return '<' + link.address + '>';
    std::string title;
    for (const char c : link.text)
        title += (contains(Marks, {&c, 1}) ? "\\" : "") + std::string(1, c);
    return '[' + title + "](<" + link.address + ">)";
}

std::string inlineText(const Block& block)
{
    std::string text;
    for (const Span& span : block.spans) {
        // It would make the link a picture.
        if (span.style == Span::Style::Link && text.ends_with('!'))
            text.insert(text.size() - 1, 1, '\\');
        if (span.style == Span::Style::Code)
            text += inlineCode(span.text);
        else if (span.style == Span::Style::Link)
            text += linkText(span);
        else if (span.style == Span::Style::Strong)
            text += "**" + escaped(trimmed(span.text)) + "**";
        else
            text += escaped(span.text);
    }
    return text;
}

std::string cardText(const Card& card)
{
    std::string text;
    bool inList = false;
    for (const Block& block : card.blocks) {
        if (block.kind == Block::Kind::Plot)
            continue;
        const bool isItem = block.kind == Block::Kind::Item;
        if (std::exchange(inList, isItem) && isItem)
            text.pop_back();
        if (block.kind == Block::Kind::Code)
            text += codeBlock(block.spans.front().text);
        else if (block.kind == Block::Kind::Title)
            text += "#### " + inlineText(block) + '\n';
        else if (block.kind == Block::Kind::Label)
            text += "**" + inlineText(block) + "**\n";
        else
            text += (isItem ? "- " : "") + inlineText(block) + '\n';
        text += '\n';
    }
    return text;
}

std::string logText(const Report& report)
{
    const std::size_t width = std::to_string(report.lineCount).size();
    const std::string margin(width + 1, ' ');
    std::string text;
    const auto putGap = [&](const std::string& gap) { text += gap.empty() ? "" : margin + "⋮ " + gap + '\n'; };
    const auto putLine = [&](const ReportLine& line, const std::string& badge) {
        static constexpr std::array<std::string_view, 4> signs{"   ", "   ", " ! ", " ✖ "};
        const std::string number = std::to_string(oneBased(line.number));
        text.append(width - number.size(), ' ')
            .append(number)
            .append(signs.at(static_cast<std::size_t>(line.severity)));
        text += line.text + (badge.empty() ? "" : "  ⟨" + badge + "⟩") + '\n';
        for (const std::string& further : line.further)
            text.append(margin).append("    ").append(further) += '\n';
    };
    for (const ReportRow& row : report.rows) {
        putGap(row.gap);
        putLine(row.line, row.folded.empty() ? row.badge : "");
        for (const std::size_t index : row.notes)
            text += margin + "✎ " + report.notes[index].text.simplified().toStdString() + '\n';
        for (const ReportLine& line : row.folded)
            putLine(line, {});
    }
    putGap(report.finalGap);
    return codeBlock(text) + '\n';
}

} // namespace

std::string fenceFor(std::string_view text, std::size_t shortest)
{
    std::size_t run = 0;
    for (const char c : text) {
        run = c == '`' ? run + 1 : 0;
        shortest = std::max(shortest, run + 1);
    }
    std::string fence(shortest, '`');
    return fence;
}

std::string toMarkdown(const Report& report)
{
    std::string text = "## " + escaped(report.fullTitle()) + "\n\n" + escaped(report.subtitle) + "\n\n";
    for (const ReportSection& section : report.sections) {
        std::string body;
        for (const Card& card : section.cards)
            body += cardText(card);
        const bool isLog = section.part == ReportPart::Log;
        if (isLog)
            body += logText(report);
        if (!report.brief && (isLog || (body.size() > MaxOpenBytes && section.part != ReportPart::Diagnosis)))
            text += "<details>\n<summary><b>" + escapeHtml(section.title) + "</b></summary>\n\n" + body
                + "</details>\n\n";
        else
            text += "### " + escaped(section.title) + "\n\n" + body;
    }
    if (report.brief)
        return linesWithoutRunnerCommands(toQString(text + escaped(report.footer) + '\n')).toStdString();
    return text + "<sub>" + escaped(report.footer) + "</sub>\n";
}

} // namespace tracefold

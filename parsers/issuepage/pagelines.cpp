// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/issuepage/pagelines.h"

#include "core/text.h"
#include "parsers/issuepage/pagerules.h"
#include "parsers/lines/cleaning.h"

#include <algorithm>
#include <span>

namespace tracefold {
namespace {

using Kind = PageLine::Kind;
using Lines = std::span<PageLine>;

constexpr std::size_t MaxLineBytes = 2000;
constexpr std::size_t MaxCommentLines = 40;

// ```python
const Pattern Fence(R"(^(`{3,}) ?([\w+#-]*)[^`]*$)");
// ### Versions
const Pattern MarkdownHeading(R"(^#{1,6} [^\d\s])");
// 1. Read the guide
const Pattern ListItemOrMentions(R"(^(?:\d+\.|[-*]|•) |^(?:@\S+ ?)+$)");

/// An unclosed fence is ignored, and so are fences of tildes, with which Python and compilers underline.
std::vector<CodeBlock> markCode(Lines lines, const PageRules& rules)
{
    std::vector<CodeBlock> blocks;
    for (auto open = lines.begin(); open != lines.end(); ++open) {
        const Match fence = Fence.match(open->text);
        if (!fence)
            continue;
        const auto close
            = std::find_if(open + 1, lines.end(), [&](const PageLine& line) { return line.text.ends_with(fence[1]); });
        if (close == lines.end())
            break;
        const bool holdsOutput
            = std::any_of(open, close, [](const PageLine& line) { return line.text.starts_with("Traceback ("); });
        const auto language = holdsOutput ? rules.languages.end() : rules.languages.find(fence[2]);
        if (close > open + 1) {
            blocks.push_back({{{open - lines.begin() + 1}, {close - lines.begin()}},
                              language == rules.languages.end() ? std::string() : language->second});
        }
        std::for_each(open, close + 1, [](PageLine& line) { line.kind = Kind::Code; });
        open = close;
    }
    return blocks;
}

std::string_view unquoted(std::string_view text)
{
    return text.starts_with("> ") ? trimmed(text.substr(2)) : text;
}

Kind kindByItself(std::string_view text, const PageRules& rules)
{
    if (rules.post(text) || rules.opening(text))
        return Kind::Byline;
    if (rules.furniture(text) || rules.unfilledTemplate(text) || rules.endOfPost(text) || rules.automaticReply(text))
        return Kind::Furniture;
    if (rules.output(unquoted(text)))
        return Kind::Output;
    return rules.section(text) ? Kind::Heading : Kind::Unknown;
}

/// Furniture of several lines: a template's comment, and the list that an automatic reply goes on with.
void extendFurniture(Lines lines, const PageRules& rules)
{
    const auto hide = [](PageLine& line) { line.kind = line.kind == Kind::Blank ? Kind::Blank : Kind::Furniture; };
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Lines rest = lines.subspan(index);
        if (rest.front().kind == Kind::Unknown && rest.front().text.starts_with("<!--")) {
            const Lines near = rest.first(std::min(rest.size(), MaxCommentLines));
            const auto end
                = std::ranges::find_if(near, [](const PageLine& line) { return line.text.ends_with("-->"); });
            if (end != near.end())
                std::for_each(near.begin(), end + 1, hide);
        } else if (rest.front().kind == Kind::Furniture && rules.automaticReply(rest.front().text)) {
            const auto goesOn = [](const PageLine& line) {
                return line.kind == Kind::Blank
                    || (line.kind == Kind::Unknown && ListItemOrMentions.matches(line.text));
            };
            std::for_each(rest.begin(), std::find_if_not(rest.begin() + 1, rest.end(), goesOn), hide);
        } else if (index > 0 && rest.front().text.starts_with("|-") && lines[index - 1].kind == Kind::Furniture) {
            hide(rest.front());
        }
    }
}

/// Chinese, Japanese or Korean words, as opposed to a name in a path or a string.
bool isEastAsianSentence(std::string_view text)
{
    const auto characters = std::ranges::count_if(
        text, [](char c) { return static_cast<unsigned char>(c) >= 0xE3 && static_cast<unsigned char>(c) <= 0xED; });
    return characters >= 2 && characters * 16 >= std::ssize(text);
}

bool isSentence(std::string_view text)
{
    const auto blanks = std::ranges::count(text, ' ');
    const auto letters
        = std::ranges::count_if(text, [](char c) { return isLetter(c) || static_cast<unsigned char>(c) >= 0x80; });
    return (blanks >= 3 || (blanks >= 1 && text.ends_with('.'))) && !contains(text, "   ")
        && (letters + blanks) * 10 >= std::ssize(text) * 7;
}

/// Finds what people wrote. An error's message may run on over several paragraphs of good English, so once output has
/// begun, only words that no program prints end it.
class ProseFinder
{
public:
    explicit ProseFinder(const PageRules& rules)
        : m_rules(rules)
    {
    }

    /// \a paragraph is a run of Unknown and Output lines.
    void read(Lines paragraph)
    {
        const auto first = std::ranges::find(paragraph, Kind::Output, &PageLine::kind);
        if (first == paragraph.end()) {
            // Many lines that are no sentences are output of a kind that no rule knows.
            const auto odd = std::ranges::count_if(paragraph, [](const PageLine& line) {
                return !isSentence(line.text) && !isEastAsianSentence(line.text)
                    && !ListItemOrMentions.matches(line.text);
            });
            const bool written = odd < 3 || odd * 2 < std::ssize(paragraph);
            m_inOutput |= !written;
            std::ranges::for_each(paragraph, [&](PageLine& line) { judge(line, written); });
            return;
        }
        std::for_each(paragraph.begin(), first, [this](PageLine& line) { judge(line, false); });
        m_inOutput = true;
        auto last = paragraph.end() - 1;
        while (last->kind != Kind::Output)
            --last;
        std::for_each(last + 1, paragraph.end(), [this](PageLine& line) { judge(line, false); });
    }

    void endOutput() { m_inOutput = false; }

private:
    void judge(PageLine& line, bool apartFromOutput)
    {
        const std::string_view text = unquoted(line.text);
        if (line.indent >= 4 && !ListItemOrMentions.matches(text))
            return;
        if (apartFromOutput && line.indent == 0 && MarkdownHeading.matches(text)) {
            line.kind = Kind::Heading;
        } else if (m_rules.personal(text) || isEastAsianSentence(text)
                   || (apartFromOutput && !m_inOutput && isSentence(text) && !m_rules.message(text))) {
            line.kind = Kind::Prose;
        } else {
            return;
        }
        m_inOutput = false;
    }

    const PageRules& m_rules;
    bool m_inOutput = false;
};

void markProse(Lines lines, const PageRules& rules)
{
    const auto isText = [](const PageLine& line) { return line.kind == Kind::Unknown || line.kind == Kind::Output; };
    ProseFinder finder(rules);
    for (auto line = lines.begin(); line != lines.end();) {
        const auto end = std::find_if_not(line, lines.end(), isText);
        finder.read({line, end});
        if (end == lines.end())
            break;
        if (end->kind != Kind::Blank)
            finder.endOutput();
        line = end + 1;
    }
}

} // namespace

std::vector<PageLine> splitPageLines(std::string_view text, std::size_t maxLines)
{
    std::string buffer;
    std::vector<PageLine> lines;
    while (!text.empty() && lines.size() < maxLines) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const std::string_view plain = cleanedLine(line.substr(0, MaxLineBytes), buffer);
        const std::string_view words = trimmed(plain);
        lines.push_back({std::string(words), indentOf(plain), words.empty() ? Kind::Blank : Kind::Unknown});
    }
    return lines;
}

std::vector<CodeBlock> classifyPageLines(std::vector<PageLine>& lines, const PageRules& rules)
{
    std::vector<CodeBlock> code = markCode(lines, rules);
    for (PageLine& line : lines) {
        if (line.kind == Kind::Unknown)
            line.kind = kindByItself(line.text, rules);
    }
    // A word such as "Loading" between two lines of output is output too.
    for (std::size_t index = 1; index + 1 < lines.size(); ++index) {
        if (lines[index].kind == Kind::Furniture && lines[index - 1].kind == Kind::Output
            && lines[index + 1].kind == Kind::Output)
            lines[index].kind = Kind::Output;
    }
    extendFurniture(lines, rules);
    markProse(lines, rules);
    return code;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/report/markup.h"

#include "core/pattern.h"
#include "core/text.h"

namespace tracefold {
namespace {

using Style = Span::Style;

// Three or more backticks or tildes on a line of their own, up to the same again
const Pattern Fenced(R"((?ms)^ {0,3}(`{3,}+|~{3,}+)[^`\n]*\n(.*?)\n {0,3}\1[ \t]*$)");
// `pip install rich`      ``a ` b``
const Pattern InlineCode(R"((?<!`)(`++)([^\n]+?)(?<!`)\1(?!`))");
// [the fix](https://example.org/a_(b))
const Pattern TitledLink(R"(\[([^\[\]\n]+)\]\((https?://(?:[^\s()]|\([^\s()]*\))++)\))");
// <https://example.org/>      see https://example.org/a_(b), or
const Pattern BareLink(R"((?|<(https?://[^\s<>]+)>|\b(https?://(?:[!#-'*-_a-~]|\([^\s()]*\))+(?<![.,:;!?'\]]))))");

void addText(Block& block, std::string_view text)
{
    if (!text.empty())
        block.spans.push_back({std::string(text)});
}

void addInline(Block& block, std::string_view text, bool withLinks)
{
    for (;;) {
        const Match code = InlineCode.match(text);
        const Match titled = withLinks ? TitledLink.match(text) : Match();
        const Match bare = withLinks ? BareLink.match(text) : Match();
        const Match* first = std::ranges::min({&code, &titled, &bare}, {}, [](const Match* each) {
            return *each ? each->begin() : std::string_view::npos;
        });
        if (!*first)
            return addText(block, text);
        addText(block, text.substr(0, first->begin()));
        if (first == &code && trimmed(code[2]).empty())
            addText(block, code[0]);
        else if (first == &code)
            block.spans.push_back({std::string(trimmed(code[2])), Style::Code});
        else
            block.spans.push_back({.text = std::string((*first)[1]),
                                   .style = Style::Link,
                                   .address = std::string(first == &titled ? titled[2] : bare[1])});
        text = first->rest();
    }
}

/// Adds to the last of \a blocks. A fence ends that one, and what follows the fence is a paragraph.
void addMarkedUp(std::vector<Block>& blocks, std::string_view text, bool withLinks)
{
    while (const Match fenced = Fenced.match(text)) {
        addInline(blocks.back(), trimmed(text.substr(0, fenced.begin())), withLinks);
        blocks.push_back({Block::Kind::Code, {{std::string(fenced[2])}}});
        blocks.push_back({Block::Kind::Text});
        text = trimmed(fenced.rest());
    }
    addInline(blocks.back(), text, withLinks);
}

} // namespace

void expandMarkup(Card& card)
{
    std::vector<Block> blocks;
    for (Block& block : card.blocks) {
        blocks.push_back({block.kind, {}, std::move(block.svg)});
        for (Span& span : block.spans) {
            if (span.style == Style::WithCode || span.style == Style::WithCodeAndLinks)
                addMarkedUp(blocks, span.text, span.style == Style::WithCodeAndLinks);
            else
                blocks.back().spans.push_back(std::move(span));
        }
    }
    std::erase_if(blocks, [](const Block& block) { return block.spans.empty(); });
    card.blocks = std::move(blocks);
}

} // namespace tracefold

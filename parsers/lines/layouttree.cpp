// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/layouttree.h"

#include "core/text.h"

#include <algorithm>

namespace tracefold {

struct LayoutTree::Search
{
    std::string_view text;
    TextWatch watch;
    int firstFormat = 0;
    LayoutMatch best;

    /// The one at \a at, by which a child of \a node is chosen.
    unsigned char byteAfter(const Node& node, std::size_t at)
    {
        const WatchedText rest(watch, at);
        if (node.tellsDigitsApart && isDigit(rest[0]))
            rest.noteThatDigitsMatter();
        return rest.endsBy(0) ? ' ' : static_cast<unsigned char>(rest[0]);
    }

    /// \a node can start with the byte at \a at.
    void enter(const Node* node, std::size_t at, LayoutFields fields)
    {
        // The last child that fits is entered by the loop: most nodes have only one.
        while (node) {
            const std::size_t size = node->step.scan(WatchedText(watch, at), fields);
            if (size == LayoutStep::NoMatch)
                return;
            if (node->step.namesStream)
                fields.stream
                    = {fields.stream.empty() ? text.data() + at : fields.stream.data(), text.data() + at + size};
            at += size;
            for (const int format : node->formats)
                offer(format, at, fields);
            if (node->children.empty())
                return;

            const unsigned char next = byteAfter(*node, at);
            const Node* fitting = nullptr;
            for (const Node& child : node->children) {
                if (!child.firstBytes[next])
                    continue;
                if (fitting)
                    enter(fitting, at, fields);
                fitting = &child;
            }
            node = fitting;
        }
    }

    void offer(int format, std::size_t size, const LayoutFields& fields)
    {
        if (format >= firstFormat && size > 0
            && (!best || format < best.format || (format == best.format && size > best.size)))
            best = {format, size, fields};
    }
};

void LayoutTree::add(const LayoutPath& path, int format)
{
    Node* node = &m_root;
    for (const LayoutStep& step : path) {
        const auto found = std::ranges::find(node->children, step, &Node::step);
        if (found != node->children.end()) {
            node = &*found;
            continue;
        }
        node->tellsDigitsApart |= step.kind == LayoutStep::Kind::Byte && isDigit(step.byte);
        const ByteClass firstBytes = step.firstBytes();
        for (std::size_t byte = 0; node == &m_root && byte < m_starts.size(); ++byte) {
            if (firstBytes[byte])
                m_starts[byte].push_back(static_cast<std::uint32_t>(m_root.children.size()));
        }
        node = &node->children.emplace_back(Node{.step = step, .firstBytes = firstBytes});
    }
    node->formats.push_back(format);
}

LayoutMatch LayoutTree::match(std::string_view text, int firstFormat) const
{
    Search search{.text = text, .watch = TextWatch(text), .firstFormat = firstFormat};
    // The start of a JSON object is no host's or program's name.
    const bool isJson = WatchedText(search.watch).startsWith("{\"");
    for (const std::size_t index : m_starts[search.byteAfter(m_root, 0)]) {
        if (const Node& child = m_root.children[index]; !isJson || child.step.kind == LayoutStep::Kind::Byte)
            search.enter(&child, 0, {});
    }
    search.best.seen = search.watch.seen();
    search.best.digitsMatter = search.watch.digitsMatter();
    return search.best;
}

} // namespace tracefold

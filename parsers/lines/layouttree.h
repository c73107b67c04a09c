// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/lines/layout.h"

#include <array>

namespace tracefold {

struct LayoutMatch
{
    static constexpr int NoFormat = -1;

    int format = NoFormat;
    std::size_t size = 0;
    LayoutFields fields;
    /// How much of the text the search has read, found or not. The end counts as one more byte.
    std::size_t seen = 0;
    /// As in TextWatch.
    bool digitsMatter = false;

    explicit operator bool() const { return format != NoFormat; }
};

/// Matches many layouts at once. Those that start alike share their steps, so a time is read once however many formats
/// begin with one, and a step is only tried on a byte that it can start with. Matching allocates nothing.
class LayoutTree
{
public:
    void add(const LayoutPath& path, int format);

    /// Of the formats from \a firstFormat on that match the start of \a text, the lowest, by its longest path.
    [[nodiscard]] LayoutMatch match(std::string_view text, int firstFormat) const;

private:
    struct Node
    {
        LayoutStep step;
        ByteClass firstBytes;
        /// The formats that end here.
        std::vector<int> formats;
        std::vector<Node> children;
        /// Whether one of them is a particular digit.
        bool tellsDigitsApart = false;
    };
    struct Search;

    Node m_root;
    /// For each byte, the children of the root that can start with it.
    std::array<std::vector<std::uint32_t>, 256> m_starts;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsers/issuepage/issuepage.h"

namespace tracefold {

struct PageRules;

struct PageLine
{
    enum class Kind {
        Blank,
        /// Nothing shows whether it was written or pasted, so it is treated as part of the log.
        Unknown,
        Output,
        /// Inside a code fence, or the fence itself.
        Code,
        Prose,
        Heading,
        Furniture,
        /// Names the author of a post.
        Byline
    };

    /// Cleaned and trimmed, and only the start of a long line.
    std::string text;
    std::size_t indent = 0;
    Kind kind = Kind::Unknown;

    [[nodiscard]] bool pasted() const { return kind == Kind::Output || kind == Kind::Code; }
};

/// The first \a maxLines of \a text, Blank or Unknown.
[[nodiscard]] std::vector<PageLine> splitPageLines(std::string_view text, std::size_t maxLines = MaxIssuePageBytes);

/// Tells what each line is, from its own words and its neighbours. Returns the code blocks.
std::vector<CodeBlock> classifyPageLines(std::vector<PageLine>& lines, const PageRules& rules);

} // namespace tracefold

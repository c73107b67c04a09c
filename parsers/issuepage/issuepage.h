// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tracefold {

/// The description of an issue, or one comment.
struct IssuePost
{
    LineRange lines;
    /// Empty if the page does not say.
    std::string author;
};

/// A reply that says why it failed, what helps, or that it still fails.
struct IssueReply
{
    enum class Kind { Cause, Fix, StillFails };
    Kind kind = Kind::Cause;
    LineNumber line;
    std::string author;
    std::string text;
};

struct CodeBlock
{
    LineRange lines;
    /// A KSyntaxHighlighting definition's name, or empty.
    std::string language;
};

/// The structure of a saved bug report. Every list is in line order.
struct IssuePage
{
    /// "GitHub", "Gitee", "GitLab", or empty.
    std::string site;
    std::string title;
    std::optional<LineNumber> titleLine;
    /// The opening post comes first.
    std::vector<IssuePost> posts;
    std::vector<IssueReply> replies;
    /// The site's menus, automatic replies and unfilled template text.
    std::vector<LineRange> furniture;
    /// What people wrote, as opposed to what they pasted. It is never an error.
    std::vector<LineRange> prose;
    std::vector<CodeBlock> code;
};

/// A longer text is not looked at as a page.
constexpr std::size_t MaxIssuePageBytes = std::size_t{4} << 20;

/// Nothing if \a text, a whole document, is an ordinary log.
[[nodiscard]] std::optional<IssuePage> readIssuePage(std::string_view text);

} // namespace tracefold

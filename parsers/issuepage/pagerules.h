// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/pattern.h"

#include <map>
#include <vector>

namespace tracefold {

/// Several patterns for one kind of line.
class PageRule
{
public:
    PageRule() = default;
    explicit PageRule(const std::vector<std::string>& patterns);

    /// Each pattern numbers its groups from 1.
    [[nodiscard]] Match match(std::string_view line) const { return m_any.match(line); }
    [[nodiscard]] bool operator()(std::string_view line) const { return m_any.matches(line); }

private:
    Pattern m_any{"(*FAIL)"};
};

/// resources/formats/issuepages.json, which has samples of each rule. They are tried on trimmed lines.
struct PageRules
{
    struct Site
    {
        std::string name;
        /// Lines that its pages have.
        PageRule signs;
    };
    std::vector<Site> sites;

    /// Group 1 is the title.
    PageRule title;
    PageRule aboveTitle;
    PageRule belowTitle;
    /// The lines that head the description and a comment. Group 1 is the author.
    PageRule opening;
    PageRule post;
    PageRule endOfPost;
    /// For authors' names.
    PageRule bot;
    PageRule automaticReply;
    /// The first line of what the site puts below the comments.
    PageRule footer;
    PageRule furniture;
    PageRule unfilledTemplate;
    /// A heading of a bug report's template.
    PageRule section;
    /// The sentence with which a person introduces a pasted error.
    PageRule leadIn;
    /// Certainly printed by a program.
    PageRule output;
    /// A sentence that is worded like a program's.
    PageRule message;
    /// A sentence that no program prints.
    PageRule personal;
    PageRule fix;
    PageRule cause;
    /// Asks for a cause or a fix, or says that one did not work.
    PageRule unsettled;
    /// States that the failure remains.
    PageRule stillFails;

    /// From a code fence's word to a syntax definition.
    std::map<std::string, std::string, std::less<>> languages;

    /// Any thread may use them.
    [[nodiscard]] static const PageRules& builtIn();
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/issuepage/issuepage.h"

#include "core/text.h"
#include "parsers/issuepage/pagelines.h"
#include "parsers/issuepage/pagerules.h"

#include <algorithm>
#include <set>
#include <span>

namespace tracefold {
namespace {

using Kind = PageLine::Kind;
using Lines = std::span<const PageLine>;

/// A page shows what it is, and has its title, within this many lines.
constexpr std::size_t OpeningLines = 200;
constexpr std::size_t MaxPageLines = 100'000;
constexpr std::size_t MaxTitleBytes = 300;

bool isWritten(const PageLine& line)
{
    return line.kind == Kind::Prose || line.kind == Kind::Heading;
}

bool isContent(const PageLine& line)
{
    return line.kind == Kind::Prose || line.pasted();
}

/// The site with the most signs, which must be two different lines or the very first.
std::string siteOf(Lines lines, const PageRules& rules)
{
    std::string best;
    std::size_t bestScore = 1;
    for (const PageRules::Site& site : rules.sites) {
        std::set<std::string_view> signs;
        for (const PageLine& line : lines) {
            if (line.kind != Kind::Code && line.kind != Kind::Blank && site.signs(line.text))
                signs.insert(line.text);
        }
        const std::size_t score = signs.size() + (signs.contains(lines.front().text) ? 1 : 0);
        if (score > bestScore) {
            best = site.name;
            bestScore = score;
        }
    }
    return best;
}

/// A log may print an issue, or Markdown; a page is one before it shows any output.
bool opensLikeAPage(Lines lines, const PageRules& rules)
{
    const auto pasted = std::ranges::find_if(lines, &PageLine::pasted);
    // A title may well be an error's message.
    const bool titled = pasted == lines.begin() && pasted->kind == Kind::Output && rules.title(pasted->text);
    const auto end = titled ? std::find_if(pasted + 1, lines.end(), std::mem_fn(&PageLine::pasted)) : pasted;
    const Lines opening(lines.begin(), end);

    const auto count = [opening](auto fits) { return std::ranges::count_if(opening, fits); };
    if (count([](const PageLine& line) { return line.kind == Kind::Byline; }) > 0
        || (!opening.empty() && !siteOf(opening, rules).empty()))
        return true;
    const auto written = count(isWritten);
    const bool mostlyWritten
        = written > 0 && written >= count([](const PageLine& line) { return line.kind == Kind::Unknown; });
    if (count([&](const PageLine& line) { return rules.section(line.text); }) > (mostlyWritten ? 0 : 1))
        return true;
    if (!mostlyWritten || end == lines.end())
        return false;
    const auto leadsIn = [&](const PageLine& line, const PageLine& next) {
        return next.kind == Kind::Blank && rules.leadIn(line.text);
    };
    return end->kind == Kind::Code || std::ranges::adjacent_find(opening, leadsIn) != opening.end();
}

class PageReader
{
public:
    PageReader(std::string_view text, const PageRules& rules)
        : m_rules(rules)
        , m_lines(splitPageLines(text, MaxPageLines))
    {
    }

    IssuePage read()
    {
        m_page.code = classifyPageLines(m_lines, m_rules);
        m_page.site = siteOf(m_lines, m_rules);
        findTitle();
        hideHeader();
        hideFooter();
        hideEmptySections();
        findPosts();
        for (std::size_t post = 1; post < m_page.posts.size(); ++post)
            readComment(m_page.posts[post]);
        m_page.furniture = rangesOf([](const PageLine& line) { return line.kind == Kind::Furniture; });
        m_page.prose = rangesOf([](const PageLine& line) { return isWritten(line) || line.kind == Kind::Byline; });
        return std::move(m_page);
    }

private:
    using Iterator = std::vector<PageLine>::iterator;

    [[nodiscard]] LineNumber numberOf(Iterator line) { return {line - m_lines.begin()}; }
    [[nodiscard]] Iterator afterTitle()
    {
        return m_lines.begin() + (m_page.titleLine ? m_page.titleLine->value + 1 : 0);
    }

    Iterator nextWithText(Iterator line)
    {
        return std::find_if(line + 1, m_lines.end(), [](const PageLine& next) { return next.kind != Kind::Blank; });
    }

    static void hide(Iterator begin, Iterator end)
    {
        for (PageLine& line : std::span(begin, end)) {
            if (line.kind != Kind::Blank && line.kind != Kind::Byline)
                line.kind = Kind::Furniture;
        }
    }

    void setTitle(Iterator line, std::string_view title)
    {
        m_page.title = trimmed(title);
        m_page.titleLine = numberOf(line);
    }

    void findTitle()
    {
        const auto end = m_lines.begin() + std::ssize(std::span(m_lines).first(std::min(OpeningLines, m_lines.size())));
        for (auto line = m_lines.begin(); line < end && line->kind != Kind::Byline && line->kind != Kind::Code;
             line = nextWithText(line)) {
            const auto next = nextWithText(line);
            const Match title = m_rules.title.match(line->text);
            if (m_page.titleLine) {
                // A browser's title comes first, and the page's own below the menus.
                if (line->text.starts_with("# " + m_page.title))
                    m_page.titleLine = numberOf(line);
            } else if (title && !m_rules.section(line->text)) {
                setTitle(line, title[1]);
            } else if (next != m_lines.end() && m_rules.aboveTitle(line->text)) {
                setTitle(next, next->text);
            } else if (next != m_lines.end() && m_rules.belowTitle(next->text)) {
                setTitle(line, line->text);
            } else if (line->kind == Kind::Output) {
                break;
            }
        }
        const PageLine& first = m_lines.front();
        if (!m_page.titleLine && m_page.site.empty() && m_lines.size() > 1 && m_lines[1].kind == Kind::Blank
            && (first.kind == Kind::Unknown || isWritten(first)) && first.text.size() <= MaxTitleBytes
            && !first.text.ends_with(':') && !first.text.ends_with("：") && !m_rules.section(first.text))
            setTitle(
                m_lines.begin(),
                std::string_view(first.text).substr(std::min(first.text.find_first_not_of('#'), first.text.size())));
        if (m_page.titleLine)
            m_lines[m_page.titleLine->value].kind = Kind::Heading;
    }

    /// The menus above the title, and the state and labels between it and the description.
    void hideHeader()
    {
        if (!m_page.titleLine || m_page.site.empty())
            return;
        hide(m_lines.begin(), afterTitle() - 1);
        const auto first = std::find_if(afterTitle(), m_lines.end(), [](const PageLine& line) {
            return line.pasted() || line.kind == Kind::Byline;
        });
        if (first != m_lines.end() && first->kind == Kind::Byline
            && (m_rules.opening(first->text) || std::none_of(afterTitle(), first, isContent)))
            hide(afterTitle(), first);
    }

    void hideFooter()
    {
        if (m_page.site.empty())
            return;
        m_end = m_lines.size();
        for (std::size_t index = m_lines.size(); index-- > 0;) {
            const PageLine& line = m_lines[index];
            if (line.kind == Kind::Byline || line.pasted())
                break;
            if (m_rules.footer(line.text))
                m_end = index;
        }
        hide(m_lines.begin() + static_cast<std::ptrdiff_t>(m_end), m_lines.end());
    }

    void hideEmptySections()
    {
        for (auto line = afterTitle(); line != m_lines.end(); ++line) {
            if (line->kind != Kind::Heading || !m_rules.section(line->text))
                continue;
            const auto next = std::find_if(line + 1, m_lines.end(), [](const PageLine& other) {
                return other.kind != Kind::Blank && other.kind != Kind::Furniture;
            });
            if (next == m_lines.end() || next->kind == Kind::Byline || m_rules.section(next->text))
                line->kind = Kind::Furniture;
        }
    }

    void findPosts()
    {
        std::vector<IssuePost>& posts = m_page.posts;
        posts.push_back({.lines = {numberOf(afterTitle()), {}}});
        bool hasContent = false;
        bool ended = false;
        const auto end = m_lines.begin() + static_cast<std::ptrdiff_t>(std::min(m_end, m_lines.size()));
        for (auto line = afterTitle(); line < end; ++line) {
            if (line->kind == Kind::Furniture)
                ended |= m_rules.endOfPost(line->text) || m_rules.automaticReply(line->text);
            if (line->kind == Kind::Furniture || line->kind == Kind::Blank)
                continue;
            const bool byline = line->kind == Kind::Byline;
            if ((byline || ended) && (hasContent || posts.size() > 1)) {
                posts.back().lines.end = numberOf(line);
                posts.push_back({.lines = {numberOf(line), {}}});
            }
            if (byline) {
                const Match comment = m_rules.post.match(line->text);
                posts.back().author = comment ? comment[1] : m_rules.opening.match(line->text)[1];
            }
            hasContent |= isContent(*line);
            ended = false;
        }
        posts.back().lines.end = std::max(numberOf(end), posts.back().lines.begin);
    }

    void readComment(const IssuePost& post)
    {
        const auto begin = m_lines.begin() + post.lines.begin.value;
        const auto end = m_lines.begin() + post.lines.end.value;
        if (m_rules.bot(post.author)) {
            if (std::none_of(begin, end, std::mem_fn(&PageLine::pasted)))
                hide(begin, end);
            return;
        }
        std::set<IssueReply::Kind> found;
        for (auto line = begin; line != end; ++line) {
            const auto kind = line->kind == Kind::Prose ? replyKindOf(line->text) : std::nullopt;
            if (kind && found.insert(*kind).second)
                m_page.replies.push_back({*kind, numberOf(line), post.author, std::string(line->text)});
        }
    }

    [[nodiscard]] std::optional<IssueReply::Kind> replyKindOf(std::string_view text) const
    {
        if (text.starts_with('>'))
            return std::nullopt;
        if (m_rules.stillFails(text))
            return IssueReply::Kind::StillFails;
        if (m_rules.unsettled(text))
            return std::nullopt;
        if (m_rules.fix(text))
            return IssueReply::Kind::Fix;
        return m_rules.cause(text) ? std::optional(IssueReply::Kind::Cause) : std::nullopt;
    }

    /// Blank lines between two that fit belong to their range.
    template <typename Predicate>
    [[nodiscard]] std::vector<LineRange> rangesOf(Predicate fits) const
    {
        std::vector<LineRange> ranges;
        bool open = false;
        for (LineNumber number; number.value < std::ssize(m_lines); ++number) {
            const PageLine& line = m_lines[number.value];
            if (line.kind == Kind::Blank)
                continue;
            if (!fits(line))
                open = false;
            else if (std::exchange(open, true))
                ranges.back().end = number + 1;
            else
                ranges.push_back(LineRange::of(number));
        }
        return ranges;
    }

    const PageRules& m_rules;
    std::vector<PageLine> m_lines;
    /// Where the site's footer begins.
    std::size_t m_end = MaxPageLines;
    IssuePage m_page;
};

} // namespace

std::optional<IssuePage> readIssuePage(std::string_view text)
{
    if (text.size() > MaxIssuePageBytes)
        return std::nullopt;
    const PageRules& rules = PageRules::builtIn();
    std::vector<PageLine> opening = splitPageLines(text, OpeningLines);
    // The fence that ends a long block lies beyond the opening.
    if (opening.size() == OpeningLines)
        opening.push_back({.text = "```"});
    classifyPageLines(opening, rules);
    if (opening.empty() || !opensLikeAPage(opening, rules))
        return std::nullopt;
    return PageReader(text, rules).read();
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/toollead.h"

#include "core/pattern.h"
#include "core/text.h"

#include <algorithm>
#include <ranges>

namespace tracefold {
namespace {

constexpr std::size_t MaxLeadBytes = 400;

// [task 7] out:   at shop.Cart.add(Cart.java:12)
const Pattern LeadEnd(R"([-:\]|>)](?=\s+(?:at \S|#\d+ +\S|from \S+:\d|goroutine \d+ \[|\*\* \()"
                      R"(|(?:Stacktrace|stack traceback):$)))");
// [C:\src\shop\shop.csproj]
const Pattern Project(R"( \[[^\[\]]+\.\w*proj(?:::[^\[\]]*)?\]\s*$)");

/// Times, counters and their padding differ from line to line.
bool varies(char c)
{
    return isDigit(c) || isSpace(c);
}

/// \a lead has no characters that vary.
std::optional<LogLine> withoutLead(LogLine line, std::string_view lead)
{
    std::string_view rest = line.body;
    for (const char expected : lead) {
        rest.remove_prefix(static_cast<std::size_t>(std::ranges::find_if_not(rest, varies) - rest.begin()));
        if (!rest.starts_with(expected))
            return std::nullopt;
        rest.remove_prefix(1);
    }
    // MSBuild also names the project after each line.
    if (const Match project = Project.match(rest))
        rest = rest.substr(0, project.begin());
    line.text = line.body = rest.substr(rest.starts_with(' ') ? 1 : 0);
    return line;
}

class LeadParser : public CopyableParser<LeadParser>
{
public:
    LeadParser(std::string lead, std::unique_ptr<TraceParser> inner)
        : m_lead(std::move(lead))
        , m_inner(std::move(inner))
    {
    }

    Verdict feed(const LogLine& line) override
    {
        const std::optional<LogLine> inner = withoutLead(line, m_lead);
        return inner ? m_inner->feed(*inner) : Verdict::NotMine;
    }

    std::vector<TraceChain> finish() override { return m_inner->finish(); }
    [[nodiscard]] bool tentative() const override { return m_inner->tentative(); }

private:
    std::string m_lead;
    OwnedParser m_inner;
};

} // namespace

std::unique_ptr<TraceParser> startBehindLead(const LogLine& line, const LinesBefore& before, const StartTrace& start)
{
    const Match end = LeadEnd.match(line.body.substr(0, 2 * MaxLeadBytes), 1);
    std::string lead(line.body.substr(0, end.end() <= MaxLeadBytes ? end.end() : 0));
    std::erase_if(lead, varies);
    const std::optional<LogLine> inner = lead.empty() ? std::nullopt : withoutLead(line, lead);
    if (!inner)
        return nullptr;
    std::vector<LogLine> earlier;
    for (const LogLine& other : before() | std::views::reverse) {
        const std::optional<LogLine> stripped = withoutLead(other, lead);
        if (!stripped)
            break;
        earlier.push_back(*stripped);
    }
    std::ranges::reverse(earlier);
    auto parser = earlier.empty() ? nullptr : start(*inner, [&earlier] { return std::span<const LogLine>(earlier); });
    return parser ? std::make_unique<LeadParser>(std::move(lead), std::move(parser)) : nullptr;
}

} // namespace tracefold

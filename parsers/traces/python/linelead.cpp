// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/linelead.h"

#include "core/text.h"

#include <algorithm>

namespace tracefold::python {
namespace {

// Every later line is compared with it, at a cost that grows with the square of a run of blanks.
constexpr std::size_t MaxLeadBytes = 512;

/// Removes a number with the blanks that pad it, or else one character. Returns '0' for a number.
char takeToken(std::string_view& text)
{
    const std::size_t padding = indentOf(text);
    const bool number = padding < text.size() && isDigit(text[padding]);
    const char token = number ? '0' : text.front();
    text.remove_prefix(number ? std::min(text.size(), text.find_first_not_of("0123456789", padding)) : 1);
    return token;
}

} // namespace

void LineLead::learn(const LogLine& line, std::string_view mark)
{
    const std::size_t end = line.body.find(mark);
    const std::string_view lead = end == std::string_view::npos ? "" : trimmed(line.body.substr(0, end));
    if (lead.size() <= MaxLeadBytes && std::ranges::any_of(lead, [](char c) { return isLetter(c) || isDigit(c); }))
        m_lead = lead;
}

LogLine LineLead::strip(LogLine line) const
{
    if (m_lead.empty())
        return line;
    std::string_view rest = line.body.substr(indentOf(line.body));
    for (std::string_view lead = m_lead; !lead.empty();) {
        if (rest.empty() || takeToken(lead) != takeToken(rest))
            return line;
    }
    line.body = rest.substr(rest.starts_with(' ') ? 1 : 0);
    return line;
}

} // namespace tracefold::python

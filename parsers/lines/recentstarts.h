// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/text.h"
#include "parsers/lines/formattable.h"

namespace tracefold {

/// Remembers what was matched at the start of the last few kinds of line. Most lines differ from one just before only
/// in digits that no format has cared about, and comparing them costs a fraction of matching. The lines outlive it.
class RecentStarts
{
public:
    /// What \a match returns for \a line, or has returned for a line that starts alike. So a match's
    /// time and texts may be another line's.
    template <typename Matcher>
    LayoutMatch of(std::string_view line, const Matcher& match)
    {
        for (std::size_t back = 0; back < m_starts.size(); ++back) {
            const std::size_t at = (m_latest + back) % m_starts.size();
            if (m_starts[at].fits(line))
                return m_starts[m_latest = at].match;
        }
        const LayoutMatch found = match(line);
        if (!found.digitsMatter) {
            m_latest = m_made++ % m_starts.size();
            m_starts[m_latest] = {line, found};
        }
        return found;
    }

private:
    struct Start
    {
        std::string_view line;
        LayoutMatch match;

        [[nodiscard]] bool fits(std::string_view other) const
        {
            const auto alike = [](char a, char b) { return a == b || (isDigit(a) && isDigit(b)); };
            // The end counts as one more byte.
            const bool endsAlike = match.seen <= line.size() || other.size() == line.size();
            return match.seen > 0 && endsAlike
                && std::ranges::equal(line.substr(0, match.seen), other.substr(0, match.seen), alike);
        }
    };

    std::array<Start, 4> m_starts;
    std::size_t m_latest = 0;
    std::size_t m_made = 0;
};

} // namespace tracefold

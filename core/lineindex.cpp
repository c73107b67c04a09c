// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/lineindex.h"

#include <algorithm>

namespace tracefold {
namespace {

std::int64_t countNewlines(std::string_view bytes)
{
    std::int64_t count = 0;
    for (auto at = bytes.find('\n'); at != std::string_view::npos; at = bytes.find('\n', at + 1))
        ++count;
    return count;
}

} // namespace

void LineIndex::append(std::string_view bytes)
{
    while (!bytes.empty()) {
        const std::int64_t used = m_size.value % BlockSize;
        if (used == 0)
            m_newlinesBefore.push_back(m_newlines);
        const std::string_view part = bytes.substr(0, static_cast<std::size_t>(BlockSize - used));
        m_newlines += countNewlines(part);
        m_size = m_size + std::ssize(part);
        m_endsInsideLine = part.back() != '\n';
        bytes.remove_prefix(part.size());
    }
}

LineIndex::Start LineIndex::startOf(LineNumber line) const
{
    if (line.value <= 0 || m_newlinesBefore.empty())
        return {};
    // The last block that starts before the newline which ends the previous line.
    const auto block = std::ranges::lower_bound(m_newlinesBefore, line.value) - 1;
    return {{(block - m_newlinesBefore.begin()) * BlockSize}, line.value - *block};
}

} // namespace tracefold

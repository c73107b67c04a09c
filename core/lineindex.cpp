// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/lineindex.h"

#include "core/bytes.h"

#include <algorithm>

namespace tracefold {

std::vector<LineIndex::Piece> LineIndex::count(ByteOffset offset, std::string_view bytes)
{
    std::vector<Piece> pieces;
    while (!bytes.empty()) {
        const std::string_view part = bytes.substr(0, static_cast<std::size_t>(BlockSize - offset.value % BlockSize));
        pieces.push_back({std::ssize(part), countNewlines(part), part.back() != '\n'});
        offset = offset + std::ssize(part);
        bytes.remove_prefix(part.size());
    }
    return pieces;
}

void LineIndex::append(const std::vector<Piece>& pieces)
{
    for (const Piece& piece : pieces) {
        if (m_size.value % BlockSize == 0)
            m_newlinesBefore.push_back(m_newlines);
        m_newlines += piece.newlines;
        m_size = m_size + piece.size;
        m_endsInsideLine = piece.endsInsideLine;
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

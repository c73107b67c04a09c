// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/unwrapper.h"

#include "parsers/lines/cleaning.h"

#include <utility>

namespace tracefold {
namespace {

constexpr std::size_t MaxJoinedBytes = std::size_t{64} << 10;

} // namespace

Unwrapper::Unwrapper(Wrapping wrapping, Wrapping::StartTest startsRecord)
    : m_wrapping(wrapping)
    , m_startsRecord(std::move(startsRecord))
{
}

void Unwrapper::take(std::string_view line, const Visitor& visit)
{
    const std::string_view piece = hintsOf(line).dirty ? cleanedLine(line, m_buffer) : line;
    const bool mayContinue = m_wrapping.mayContinue(piece);
    if (m_span > 0 && m_joined.size() < MaxJoinedBytes && m_wrapping.continues(m_joined, m_lastPiece, piece)
        && !m_startsRecord(piece)) {
        m_wrapping.join(m_joined, piece);
    } else {
        finish(visit);
        if (!mayContinue) {
            visit(piece, 1);
            return;
        }
        m_joined = piece;
    }
    ++m_span;
    m_lastPiece = piece;
    if (!mayContinue)
        finish(visit);
}

void Unwrapper::finish(const Visitor& visit)
{
    if (m_span > 0)
        visit(m_joined, std::exchange(m_span, 0));
}

} // namespace tracefold

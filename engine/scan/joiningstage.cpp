// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/scan/joiningstage.h"

#include "core/lineblocks.h"
#include "core/sourcemap.h"

namespace tracefold {

JoiningStage::JoiningStage(const LineDecoder& decoder)
    : m_unwrapper(decoder.unwrapper())
{
}

void JoiningStage::scan(std::string_view text, LineNumber first, const SourceMap* map, LineScanner& scanner,
                        ScannedLines& scanned)
{
    std::vector<std::string> streams;
    // Only the scan tells whether there are pieces of CRI's or Docker's, which few blocks have.
    if (!m_unwrapper && heldLines() == 0) {
        scanner.scan(text, scanned);
        if (!scanned.hasPieces)
            return;
        streams = std::move(scanned.newStreams);
    }
    m_text.clear();
    const Unwrapper::Visitor visit
        = std::bind_front(m_unwrapper ? &JoiningStage::addUnwrapped : &JoiningStage::add, this);
    for (ByteSpan line = lineFrom(text, 0); line.begin < text.size(); line = lineFrom(text, line.end + 1), ++first) {
        if (m_unwrapper)
            m_unwrapper->take(textOfLine(text, line), visit);
        else
            m_joiner.take(textOfLine(text, line), map ? map->fileOf(first) : 0, visit);
    }
    scanJoined(scanner, scanned);
    // A scanner reports a stream only once.
    scanned.newStreams.insert(scanned.newStreams.begin(), streams.begin(), streams.end());
}

void JoiningStage::finish(LineScanner& scanner, ScannedLines& scanned)
{
    m_text.clear();
    if (m_unwrapper)
        m_unwrapper->finish(std::bind_front(&JoiningStage::addUnwrapped, this));
    m_joiner.finish(std::bind_front(&JoiningStage::add, this));
    scanJoined(scanner, scanned);
}

std::int64_t JoiningStage::heldLines() const
{
    return m_unwrapper ? m_unwrapper->heldLines() : m_joiner.heldLines();
}

void JoiningStage::swapHeldLines(JoiningStage& other)
{
    std::swap(m_joiner, other.m_joiner);
    std::swap(m_unwrapper, other.m_unwrapper);
}

void JoiningStage::add(std::string_view text, int span)
{
    m_text.append(text) += '\n';
    m_spans.push_back(span);
}

void JoiningStage::addUnwrapped(std::string_view text, int span)
{
    add(text, span);
    for (int piece = 1; piece < span; ++piece)
        add({}, 0);
}

void JoiningStage::scanJoined(LineScanner& scanner, ScannedLines& scanned)
{
    scanner.scan(m_text, scanned);
    for (std::size_t index = 0; index < m_spans.size(); ++index)
        scanned.lines[index].span = m_spans[index];
    m_spans.clear();
}

} // namespace tracefold

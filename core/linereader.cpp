// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/linereader.h"

#include "core/lineindex.h"
#include "core/memorysource.h"

#include <algorithm>

namespace tracefold {
namespace {

/// Walks a source block by block, one line at a time.
class LineCursor
{
public:
    LineCursor(const LogSource& source, ByteOffset from, ByteOffset end)
        : m_source(source)
        , m_next(from)
        , m_end(end)
        , m_buffer(std::make_unique_for_overwrite<char[]>(LineIndex::BlockSize))
    {
    }

    /// Fills all of \a line but its number. Returns false at the end.
    bool next(RawLine& line, std::size_t maxBytes)
    {
        line.offset = m_next - std::ssize(m_unread);
        line.size = 0;
        m_joined.clear();
        char last = 0;
        bool ended = false;
        while (!ended && (!m_unread.empty() || fill())) {
            const std::size_t newline = m_unread.find('\n');
            ended = newline != std::string_view::npos;
            const std::string_view part = m_unread.substr(0, newline);
            m_unread.remove_prefix(part.size() + (ended ? 1 : 0));
            if (ended && line.size == 0)
                line.text = part.substr(0, maxBytes);
            else
                line.text = m_joined.append(part.substr(0, maxBytes - m_joined.size()));
            line.size += std::ssize(part);
            last = part.empty() ? last : part.back();
        }
        if (!ended && line.size == 0)
            return false;
        if (last == '\r')
            line.text = line.text.substr(0, static_cast<std::size_t>(--line.size));
        return true;
    }

private:
    bool fill()
    {
        const auto wanted = static_cast<std::size_t>(std::min(LineIndex::BlockSize, m_end - m_next));
        m_unread = {m_buffer.get(), m_source.read(m_next, {m_buffer.get(), wanted})};
        m_next = m_next + std::ssize(m_unread);
        return !m_unread.empty();
    }

    const LogSource& m_source;
    ByteOffset m_next;
    ByteOffset m_end;
    std::unique_ptr<char[]> m_buffer;
    std::string_view m_unread;
    std::string m_joined;
};

} // namespace

LineReader::LineReader(std::shared_ptr<const LogSource> source, std::shared_ptr<const LineIndex> index)
    : m_source(std::move(source))
    , m_index(std::move(index))
{
}

LineReader LineReader::fromText(std::string utf8)
{
    auto index = std::make_shared<LineIndex>();
    index->append(utf8);
    return {std::make_shared<MemorySource>(std::move(utf8)), std::move(index)};
}

std::int64_t LineReader::lineCount() const
{
    return m_index ? m_index->lineCount() : 0;
}

void LineReader::forEach(LineRange range, const Visitor& visit, std::size_t maxBytes) const
{
    range = {std::max(range.begin, LineNumber{}), std::min(range.end, all().end)};
    if (range.empty())
        return;
    const LineIndex::Start start = m_index->startOf(range.begin);
    LineCursor cursor(*m_source, start.offset, m_index->size());
    RawLine line;
    for (line.number = range.begin - start.newlinesToSkip; line.number < range.end; ++line.number) {
        const bool wanted = line.number >= range.begin;
        if (!cursor.next(line, wanted ? maxBytes : 0) || (wanted && !visit(line)))
            return;
    }
}

std::string LineReader::line(LineNumber number, std::size_t maxBytes) const
{
    std::string text;
    const auto keep = [&text](const RawLine& line) {
        text = line.text;
        return true;
    };
    forEach(LineRange::of(number), keep, maxBytes);
    return text;
}

} // namespace tracefold

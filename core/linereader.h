// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/position.h"

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace tracefold {

class LineIndex;
class LogSource;

/// One line as the file has it, without its \n or \r\n.
struct RawLine
{
    LineNumber number;
    ByteOffset offset;
    /// At most as long as the reader was asked for.
    std::string_view text;
    /// The size of the whole line.
    std::int64_t size = 0;
};

/// Reads any line of the indexed part of a source. Immutable and cheap to copy, so any thread may use it.
/// A call costs one 64 KiB read before its first line, so read ranges, not line after line.
class LineReader
{
public:
    /// Parsers see this much of a line.
    static constexpr std::size_t ParsedBytes = std::size_t{64} << 10;
    static constexpr std::size_t WholeLine = std::string_view::npos;
    /// Returns whether to go on. The text is valid only during the call.
    using Visitor = std::function<bool(const RawLine&)>;

    LineReader() = default;
    LineReader(std::shared_ptr<const LogSource> source, std::shared_ptr<const LineIndex> index);
    /// Indexes \a utf8 and reads from it.
    [[nodiscard]] static LineReader fromText(std::string utf8);

    [[nodiscard]] std::int64_t lineCount() const;
    [[nodiscard]] LineRange all() const { return {{}, {lineCount()}}; }
    /// Both are null in a default-made reader.
    [[nodiscard]] const std::shared_ptr<const LogSource>& source() const { return m_source; }
    [[nodiscard]] const std::shared_ptr<const LineIndex>& index() const { return m_index; }

    /// Visits the lines of \a range that exist, in order. It stops early if the file has shrunk.
    void forEach(LineRange range, const Visitor& visit, std::size_t maxBytes = ParsedBytes) const;
    /// Empty if there is no such line.
    [[nodiscard]] std::string line(LineNumber number, std::size_t maxBytes = ParsedBytes) const;

private:
    std::shared_ptr<const LogSource> m_source;
    std::shared_ptr<const LineIndex> m_index;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/keytable.h"
#include "parsers/lines/startreader.h"

namespace tracefold {

/// A text, and its shape: the same with every digit zeroed.
struct ShapedText
{
    std::string_view text;
    std::string_view shape;
};

/// Remembers how lines start by the shape of their head: those first bytes that the reader had to see. Whatever a log
/// says after its headers, it has few such shapes, and looking one up costs a fraction of reading it.
///
/// Memory is bounded, and a copy starts empty. One thread uses it at a time.
class StartCache
{
public:
    explicit StartCache(std::shared_ptr<const StartReader> reader);
    StartCache(const StartCache& other);
    StartCache& operator=(const StartCache& other);
    StartCache(StartCache&&) = default;
    StartCache& operator=(StartCache&&) = default;
    ~StartCache() = default;

    [[nodiscard]] const StartReader& reader() const { return *m_reader; }
    /// As StartReader::startOf(), but DecodedStart::seen is left unspecified. The result is valid until the next call.
    [[nodiscard]] const DecodedStart& startOf(const ShapedText& line);
    [[nodiscard]] const DecodedStart& startOf(std::string_view line);

    /// How many starts had to be read.
    [[nodiscard]] std::int64_t misses() const { return m_misses; }

private:
    /// The first bytes of a shape. The end counts as one more.
    struct Head
    {
        std::uint64_t key = 0;
        std::size_t size = 0;

        [[nodiscard]] Head extendedTo(std::size_t longer, std::string_view shape) const;
    };
    struct Entry
    {
        /// How long a head is cannot be told from its first bytes, so it is found in steps. For a head that is too
        /// short, this is the least that the reader has had to see of a line that began with it.
        std::uint16_t longer = 0;
        /// A place in m_starts, or 0.
        std::uint16_t start = 0;
    };

    void findHead(std::string_view shape);
    void remember(std::string_view shape);

    std::shared_ptr<const StartReader> m_reader;
    KeyTable<Entry> m_entries;
    /// The first is the one that was last read. The second serves all lines that have no prefix or header.
    std::vector<DecodedStart> m_starts = std::vector<DecodedStart>(2);
    /// The last line's head, which most lines share with it, and its bytes if it has a start and stops before the end.
    Head m_head;
    std::string m_headBytes;
    std::uint16_t m_headStart = 0;
    std::string m_shape;
    std::int64_t m_misses = 0;
};

} // namespace tracefold

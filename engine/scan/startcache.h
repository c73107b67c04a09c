// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/scan/cachebackoff.h"
#include "engine/scan/keytable.h"
#include "parsers/lines/decodedstart.h"

#include <string>

namespace tracefold {

class LineDecoder;

/// A text, and its shape: the same with every digit zeroed.
struct ShapedText
{
    std::string_view text;
    std::string_view shape;
};

/// Remembers how lines start by the shape of their head: those first bytes that the decoder had to see. Whatever a log
/// says after its headers, it has few such shapes, and looking one up costs a fraction of decoding it.
///
/// Memory is bounded. One thread uses it at a time.
class StartCache
{
public:
    /// \a decoder outlives it.
    explicit StartCache(const LineDecoder& decoder)
        : m_decoder(decoder)
    {
    }

    /// As LineDecoder::startOf(). The result is valid until the next call.
    [[nodiscard]] const DecodedStart& startOf(const ShapedText& line);
    /// How many starts had to be decoded.
    [[nodiscard]] std::int64_t misses() const { return m_misses; }

private:
    /// The first bytes of a shape. The end counts as one more.
    struct Head
    {
        std::uint64_t key = 0;
        std::size_t size = 0;

        [[nodiscard]] Head extendedTo(std::size_t longer, std::string_view shape) const;
    };

    void findHead(std::string_view shape);
    void leadTo(std::size_t size, std::string_view shape);
    const DecodedStart& decode(std::string_view line);

    const LineDecoder& m_decoder;
    /// How long a head is cannot be told from its first bytes, so it is found in steps. For a head that is too short,
    /// this has the least that the decoder has had to see of a line that began with it.
    KeyTable<std::uint16_t> m_longer;
    KeyTable<std::optional<DecodedStart>> m_entries;
    CacheBackoff m_backoff;
    /// The last line's head, which most lines share with it, and its bytes if it does not reach the end.
    Head m_head;
    std::string m_headBytes;
    std::optional<DecodedStart>* m_headEntry = nullptr;
    DecodedStart m_decoded;
    std::int64_t m_misses = 0;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/cleaning.h"

#include "core/text.h"
#include "parsers/lines/ansi.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace tracefold {
namespace {

// GCC and Clang turn this into SSE2 or NEON.
using Block = unsigned char __attribute__((vector_size(16)));
constexpr std::size_t BlockSize = sizeof(Block);

Block loadBlock(const char* bytes)
{
    Block block;
    std::memcpy(&block, bytes, BlockSize);
    return block;
}

bool anyOf(Block hits)
{
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(hits);
    return (halves[0] | halves[1]) != 0;
}

constexpr std::string_view NonBreakingSpace = "\u00A0";
constexpr std::string_view ByteOrderMark = "\uFEFF";

} // namespace

LineHints hintsOf(std::string_view raw)
{
    // Each byte is looked at with the next two, so a block reads two bytes more. A short line is padded.
    std::array<char, BlockSize + 2> padded;
    if (raw.size() < padded.size()) {
        padded.fill(' ');
        std::ranges::copy(raw, padded.begin());
        raw = {padded.data(), padded.size()};
    }
    Block dirty{};
    Block glued{};
    const auto look = [&](std::size_t at) {
        const Block a = loadBlock(raw.data() + at);
        const Block b = loadBlock(raw.data() + at + 1);
        const Block c = loadBlock(raw.data() + at + 2);
        dirty |= ((a < ' ') & (a != '\t')) | ((c < ' ') & (c != '\t'));
        // The starts of a non-breaking space and of a byte-order mark.
        dirty |= (a == 0xC2) | (b == 0xC2) | (a == 0xEF);
        // A colour's reset that has lost its escape byte: "[0m", "[00m", "[0;0m", "[39m".
        dirty |= (a == '[') & (((b == '0') & ((c == 'm') | (c == '0') | (c == ';'))) | ((b == '3') & (c == '9')));
        glued |= ((a == ']') & ((b == ':') | (b == '<'))) | ((a == '%') & (b == '|'));
    };
    const std::size_t last = raw.size() - padded.size();
    for (std::size_t at = 0; at < last; at += BlockSize)
        look(at);
    look(last);
    return {.dirty = anyOf(dirty), .glued = anyOf(glued)};
}

std::string_view cleanedLine(std::string_view raw, std::string& buffer)
{
    const std::string_view text = withoutAnsi(raw, buffer);
    const auto has = [text](char c) { return text.find(c) != std::string_view::npos; };
    if (!has('\0') && !has('\b') && !contains(text, NonBreakingSpace) && !contains(text, ByteOrderMark))
        return text;
    std::string plain;
    plain.reserve(text.size());
    for (std::string_view rest = text; !rest.empty();) {
        std::size_t size = 1;
        if (rest.starts_with(NonBreakingSpace)) {
            plain += ' ';
            size = NonBreakingSpace.size();
        } else if (rest.starts_with(ByteOrderMark)) {
            size = ByteOrderMark.size();
        } else if (rest.front() != '\0' && rest.front() != '\b') {
            plain += rest.front();
        }
        rest.remove_prefix(size);
    }
    return buffer = std::move(plain);
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/cleaning.h"

#include "core/text.h"
#include "parsers/lines/ansi.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace tracefold {
namespace {

// GCC and Clang turn this into SSE2 or NEON.
using Block = unsigned char __attribute__((vector_size(16)));
constexpr std::size_t BlockSize = sizeof(Block);

/// Looks at BlockSize bytes, each with the two after it.
bool blockNeedsCleaning(const char* bytes)
{
    std::array<Block, 3> shifted;
    for (std::size_t shift = 0; shift < shifted.size(); ++shift)
        std::memcpy(&shifted[shift], bytes + shift, BlockSize);
    const auto& [a, b, c] = shifted;
    const auto hits = ((a < ' ') & (a != '\t')) | (a == 0xC2) | (a == 0xEF) | ((a == ']') & (b == ':'))
        | ((a == '%') & (b == '|')) | ((a == '[') & (b == '0') & (c == 'm'))
        | (((a == '3') | (a == ';') | (a == '0')) & ((b == '9') | (b == '0')) & (c == 'm'));
    std::array<std::uint64_t, 2> halves;
    std::memcpy(halves.data(), &hits, BlockSize);
    return (halves[0] | halves[1]) != 0;
}

constexpr std::string_view NonBreakingSpace = "\u00A0";
constexpr std::string_view ByteOrderMark = "\uFEFF";

} // namespace

bool mayNeedCleaning(std::string_view raw)
{
    for (; raw.size() >= BlockSize + 2; raw.remove_prefix(BlockSize)) {
        if (blockNeedsCleaning(raw.data()))
            return true;
    }
    std::array<char, 2 * BlockSize + 2> tail;
    tail.fill(' ');
    std::ranges::copy(raw, tail.begin());
    return blockNeedsCleaning(tail.data()) || (raw.size() > BlockSize && blockNeedsCleaning(tail.data() + BlockSize));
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

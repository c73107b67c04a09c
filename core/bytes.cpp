// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/bytes.h"

#include "core/text.h"

#include <xxhash.h>

#include <algorithm>
#include <cstring>

namespace tracefold {
namespace {

// The width that every 64-bit processor has, so nothing depends on the machine that built the program.
constexpr std::size_t Width = 16;
using Vector = unsigned char __attribute__((vector_size(Width)));

Vector load(const char* from)
{
    Vector bytes;
    std::memcpy(&bytes, from, Width);
    return bytes;
}

/// 255, which is -1, for each newline.
Vector newlinesAt(const char* from)
{
    return reinterpret_cast<Vector>(load(from) == '\n');
}

void zeroDigits(const char* from, char* to)
{
    Vector bytes = load(from);
    const Vector value = bytes - '0';
    bytes -= value & reinterpret_cast<Vector>(value < 10);
    std::memcpy(to, &bytes, Width);
}

} // namespace

std::int64_t countNewlines(std::string_view bytes)
{
    constexpr std::size_t Step = 4 * Width;
    // A byte of the sums can count to 255.
    constexpr std::size_t Round = 63 * Step;
    std::int64_t count = 0;
    while (bytes.size() >= Step) {
        const std::size_t size = std::min(Round, bytes.size() / Step * Step);
        Vector sums = {};
        for (const char *at = bytes.data(), *end = at + size; at != end; at += Step)
            sums -= newlinesAt(at) + newlinesAt(at + Width) + newlinesAt(at + 2 * Width) + newlinesAt(at + 3 * Width);
        for (std::size_t lane = 0; lane < Width; ++lane)
            count += sums[lane];
        bytes.remove_prefix(size);
    }
    return count + std::ranges::count(bytes, '\n');
}

std::string_view withDigitsZeroed(std::string_view text, std::string& buffer)
{
    if (buffer.size() < text.size())
        buffer.resize(text.size());
    char* const to = buffer.data();
    if (text.size() < Width) {
        std::ranges::transform(text, to, [](char c) { return isDigit(c) ? '0' : c; });
    } else {
        const std::size_t last = text.size() - Width;
        for (std::size_t at = 0; at < last; at += Width)
            zeroDigits(text.data() + at, to + at);
        zeroDigits(text.data() + last, to + last);
    }
    return {to, text.size()};
}

std::uint64_t hashOf(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace tracefold {

/// GCC and Clang turn work on these into SSE2 or NEON. Every 64-bit processor has that width, so nothing depends on
/// the machine that built the program. A comparison gives 255 for each byte of which it is true.
using ByteVector = unsigned char __attribute__((vector_size(16)));
constexpr std::size_t VectorBytes = sizeof(ByteVector);
static_assert(std::endian::native == std::endian::little, "Vectorscan, too, needs a little-endian processor");

[[nodiscard]] inline ByteVector loadVector(const void* from)
{
    ByteVector bytes;
    std::memcpy(&bytes, from, VectorBytes);
    return bytes;
}

/// A bit for each byte of a comparison's result, the first being the lowest.
[[nodiscard]] inline unsigned bitsOf(ByteVector truths)
{
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_epi8(reinterpret_cast<__m128i>(truths)));
#else
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(truths);
    const auto gathered = [](std::uint64_t half) { return (half & 0x8040201008040201U) * 0x0101010101010101U >> 56; };
    return static_cast<unsigned>(gathered(halves[0]) | gathered(halves[1]) << 8);
#endif
}

} // namespace tracefold

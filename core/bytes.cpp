// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/bytes.h"

#include "core/bytevector.h"
#include "core/text.h"

// A call into the shared library costs as much as hashing a line.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <QByteArrayView>

#include <algorithm>

namespace tracefold {
namespace {

/// Four vectors at a time keep the processor's units busy.
constexpr std::size_t Stride = 4 * VectorBytes;

} // namespace

std::int64_t countNewlines(std::string_view bytes)
{
    // The compiler counts a vector of bytes at a time only in a sum that is itself a byte.
    constexpr std::size_t Round = 3 * Stride;
    std::int64_t count = 0;
    for (; bytes.size() >= Round; bytes.remove_prefix(Round)) {
        unsigned char sum = 0;
        for (std::size_t at = 0; at < Round; ++at)
            sum += bytes[at] == '\n' ? 1 : 0;
        count += sum;
    }
    return count + std::ranges::count(bytes, '\n');
}

std::size_t lastLineStart(std::string_view bytes)
{
    // In an empty view, Qt 6.8 looks at the byte after its end.
    return bytes.empty() ? 0 : static_cast<std::size_t>(QByteArrayView(bytes).lastIndexOf('\n') + 1);
}

std::size_t findBytes(std::string_view text, std::string_view part, std::size_t from)
{
    if (part.size() < 2 || text.size() < from + part.size() + VectorBytes)
        return text.find(part, from);
    const std::size_t middle = part.size() / 2;
    const std::size_t last = part.size() - 1;
    const ByteVector firsts = ByteVector{} + static_cast<unsigned char>(part[0]);
    const ByteVector middles = ByteVector{} + static_cast<unsigned char>(part[middle]);
    const ByteVector lasts = ByteVector{} + static_cast<unsigned char>(part[last]);
    const auto mayStart = [&](std::size_t at) {
        const char* bytes = text.data() + at;
        return reinterpret_cast<ByteVector>((loadVector(bytes) == firsts) & (loadVector(bytes + middle) == middles)
                                            & (loadVector(bytes + last) == lasts));
    };
    const std::size_t starts = text.size() - last;
    for (std::size_t next = from; next < starts; next += VectorBytes) {
        while (next + Stride < starts
               && bitsOf(mayStart(next) | mayStart(next + VectorBytes) | mayStart(next + 2 * VectorBytes)
                         | mayStart(next + 3 * VectorBytes))
                   == 0)
            next += Stride;
        // The last vector overlaps the one before it.
        const std::size_t at = std::min(next, starts - VectorBytes);
        for (unsigned bits = bitsOf(mayStart(at)); bits != 0; bits &= bits - 1) {
            const std::size_t start = at + static_cast<std::size_t>(std::countr_zero(bits));
            if (text.substr(start, part.size()) == part)
                return start;
        }
    }
    return std::string_view::npos;
}

std::string_view withDigitsZeroed(std::string_view text, std::string& buffer)
{
    if (buffer.size() < text.size())
        buffer.resize(text.size());
    std::ranges::transform(text, buffer.data(), [](char c) { return isDigit(c) ? '0' : c; });
    return {buffer.data(), text.size()};
}

std::uint64_t hashOf(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace tracefold

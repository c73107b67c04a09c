// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/view/doubtfulbytes.h"

#include "core/bytevector.h"
#include "core/text.h"
#include "parsers/lines/ansi.h"

namespace tracefold {
namespace {

/// The end of the colour codes and erasures that follow each other from \a at on.
std::size_t endOfColours(std::string_view text, std::size_t at)
{
    // What follows a code that conceals may be no text at all.
    while (at + 2 < text.size() && text[at] == DoubtfulBytes::Escape && text[at + 1] == '[' && text[at + 2] != '8') {
        std::size_t end = at + 2;
        while (end < text.size() && (isDigit(text[end]) || text[end] == ';'))
            ++end;
        if (end == text.size() || !isLetter(text[end]))
            break;
        at = end + 1;
    }
    return at;
}

} // namespace

[[gnu::flatten]] std::size_t DoubtfulBytes::next(std::string_view text, std::size_t at) const
{
    const unsigned char other = backslashes ? '\\' : Escape;
    const unsigned char bits = beyondAscii ? 0x80 : 0;
    const auto mayJoin = [this](char c) { return aroundColours[static_cast<unsigned char>(c)]; };
    std::size_t coloursEnd = 0;
    const auto coloursCount = [&](std::size_t place, char before) {
        // Unless a code's own last byte may join, the codes after it can be left to themselves.
        if (place < coloursEnd || (!mayJoin(before) && !mayJoin('m')))
            return false;
        coloursEnd = endOfColours(text, place);
        return mayJoin(before)
            && (coloursEnd == text.size() || text[coloursEnd] == Escape || mayJoin(text[coloursEnd]));
    };
    const auto counts = [&](std::size_t place) {
        const auto byte = static_cast<unsigned char>(text[place]);
        const char before = place > 0 ? text[place - 1] : '\n';
        if (byte == Escape)
            return coloursCount(place, before);
        if (byte != '[')
            return byte == other || (byte & bits) != 0;
        return before != Escape
            && (startsWithReset(text.substr(place)) || text.substr(0, place + 1).ends_with(SpelledMessage));
    };
    const auto suspects = [&](std::size_t place) {
        const ByteVector before = loadVector(&text[place - 1]);
        const ByteVector bytes = loadVector(&text[place]);
        // Every reset goes on with 0 or 3.
        const auto bracket
            = (bytes == '[') & (before != Escape) & ((before == ':') | ((loadVector(&text[place + 1]) | 3) == '3'));
        return bitsOf(reinterpret_cast<ByteVector>((bytes == Escape) | (bytes == other) | bracket) | (bytes & bits));
    };
    constexpr std::size_t Stride = 4 * VectorBytes;
    for (; at < text.size(); ++at) {
        for (; at > 0 && at + Stride < text.size(); at += Stride) {
            std::uint64_t found = 0;
#pragma GCC unroll 4
            for (std::size_t lane = 0; lane < Stride; lane += VectorBytes)
                found |= std::uint64_t{suspects(at + lane)} << lane;
            for (; found != 0; found &= found - 1) {
                if (const std::size_t place = at + std::countr_zero(found); counts(place))
                    return place;
            }
        }
        if (counts(at))
            return at;
    }
    return std::string_view::npos;
}

} // namespace tracefold

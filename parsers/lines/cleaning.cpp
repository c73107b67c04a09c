// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/cleaning.h"

#include "core/bytevector.h"
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/lines/ansi.h"

#include <algorithm>

namespace tracefold {
namespace {

/// Each byte's successor, and NUL for the last.
ByteVector following(ByteVector bytes)
{
    return __builtin_shufflevector(bytes, ByteVector{}, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

constexpr std::string_view NonBreakingSpace = "\u00A0";
constexpr std::string_view ByteOrderMark = "\uFEFF";

} // namespace

// Without the attribute GCC calls the lambda, which takes three times as long.
[[gnu::flatten]] LineHints hintsOf(std::string_view raw)
{
    std::array<char, VectorBytes> padded;
    if (raw.size() < padded.size()) {
        padded.fill(' ');
        std::ranges::copy(raw, padded.begin());
        raw = {padded.data(), padded.size()};
    }
    ByteVector dirty{};
    ByteVector glued{};
    // Each byte is looked at with the next three.
    const auto look = [&](ByteVector a, ByteVector b, ByteVector c, ByteVector d) {
        dirty |= (a < ' ') & (a != '\t');
        // The starts of a non-breaking space and of a byte-order mark.
        dirty |= ((a == 0xC2) & (b == 0xA0)) | ((a == 0xEF) & (b == 0xBB));
        // A colour's reset that has lost its escape byte: "[0m", "[00m", "[0;0m", "[39m".
        dirty |= (a == '[') & (b - '0' < 10) & ((c == 'm') | (c == ';') | (d == 'm'));
        glued |= ((a == ']') & ((b == ':') | (b == '<'))) | ((a == '%') & (b == '|'));
    };
    for (std::size_t next = 0; next < raw.size(); next += VectorBytes) {
        // The last vector overlaps the one before it.
        const std::size_t at = std::min(next, raw.size() - VectorBytes);
        const ByteVector a = loadVector(&raw[at]);
        const auto unusual
            = reinterpret_cast<ByteVector>((a - ' ' > 0x7F - ' ') | (a == '[') | (a == ']') | (a == '%'));
        if (bitsOf(unusual) == 0)
            continue;
        if (at + VectorBytes + 3 <= raw.size()) {
            look(a, loadVector(&raw[at + 1]), loadVector(&raw[at + 2]), loadVector(&raw[at + 3]));
        } else {
            const ByteVector b = following(a);
            const ByteVector c = following(b);
            look(a, b, c, following(c));
        }
    }
    return {.dirty = bitsOf(dirty) != 0, .glued = bitsOf(glued) != 0};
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

bool digitsSteerCleaning(std::string_view raw)
{
    // Jenkins' concealed text, or what may be a colour that has lost its escape byte.
    static const Pattern doubtful(R"(mha:|(?<!\x1b)\[\d[\d;]*+m)");
    return doubtful.matches(raw);
}

} // namespace tracefold

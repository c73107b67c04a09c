// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/shapetable.h"
#include "engine/compare/masking.h"
#include "parsers/logline.h"

namespace tracefold {

/// The hashes of a line's masked text and of how severe its header calls it.
struct LineHashes
{
    std::uint64_t shape = 0;
    /// Lines of one wording are of one shape.
    std::uint64_t wording = 0;
};

/// How the lines that differ only in digits are masked.
using MaskMemo = ShapeTable<3>;

/// Gives the hashes of a line's body, or nothing if that says nothing. One thread uses it at a time.
class LineHasher
{
public:
    [[nodiscard]] std::optional<LineHashes> hashesOf(std::string_view body, Level level);
    /// The same, and it adds to \a memo what recall() needs for another line of the shape that \a key stands for. In
    /// each of those, \a body must begin at \a bodyBegin and have this \a level.
    [[nodiscard]] std::optional<LineHashes> hashesOf(std::string_view body, Level level, std::size_t bodyBegin,
                                                     std::uint64_t key, MaskMemo& memo);

    struct Recalled
    {
        std::string_view body;
        std::optional<LineHashes> hashes;
    };
    [[nodiscard]] static std::optional<Recalled> recall(std::string_view line, std::uint64_t key, const MaskMemo& memo);

private:
    [[nodiscard]] LineHashes maskBlindly(std::string_view body);

    MaskedText m_masked;
    std::string m_zeroed;
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/bytes.h"
#include "parsers/logline.h"

#include <QVarLengthArray>

namespace tracefold {

/// What the prefixes and headers of a line say, and where they end. Offsets count from the start of the line.
struct DecodedStart
{
    /// A prefix or a header. What it lacks is empty.
    struct Part
    {
        std::uint32_t begin = 0;
        std::uint32_t streamBegin = 0;
        std::uint32_t timeBegin = 0;
        std::uint16_t format = 0;
        std::uint16_t streamSize = 0;
        std::uint16_t timeSize = 0;

        [[nodiscard]] std::string_view streamIn(std::string_view line) const
        {
            return line.substr(streamBegin, streamSize);
        }
        [[nodiscard]] std::string_view timeIn(std::string_view line) const { return line.substr(timeBegin, timeSize); }
    };

    /// streamOf() the line.
    std::uint64_t stream = 0;
    /// Every line that begins with as many of the same bytes starts like this one. The end counts as one more byte.
    std::uint32_t seen = 0;
    std::uint32_t textBegin = 0;
    /// Of the first header; one that carries another program's line may be followed by more.
    std::uint32_t headerEnd = 0;
    std::uint32_t bodyBegin = 0;
    Level level = Level::None;
    /// The format, if the level lies in the body as a request's status. See LineDecoder::levelOf().
    std::int16_t requestFormat = -1;
    bool hasGluingPrefix = false;
    bool quotesValues = false;
    bool escapesInOctal = false;
    bool isPiece = false;
    /// Unless they do, a line with other digits starts like this one too, but for the names of its streams.
    bool digitsMatter = false;
    /// So many of the parts come before textBegin.
    std::uint8_t prefixes = 0;
    /// From the outside in.
    QVarLengthArray<Part, 3> parts;

    /// Whether every line of this one's shape has its offsets and its level.
    [[nodiscard]] bool followsFromShape() const { return !digitsMatter && requestFormat < 0; }

    /// A hash of the names of streams in a \a line that starts like this; 0 without any.
    [[nodiscard]] std::uint64_t streamOf(std::string_view line) const
    {
        std::uint64_t hash = 0;
        for (const Part& part : parts) {
            if (part.streamSize > 0)
                hash = mixed(hash + part.format, hashOf(part.streamIn(line)));
        }
        return hash;
    }
};

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/bytes.h"
#include "parsers/logline.h"

#include <array>
#include <span>

namespace tracefold {

/// What the prefixes and headers of a line say, and where they end. Offsets count from the start of the line.
struct DecodedStart
{
    static constexpr std::size_t MaxLabels = 4;

    /// A part of the stream's name.
    struct Label
    {
        std::uint16_t format = 0;
        std::uint16_t size = 0;
        std::uint32_t begin = 0;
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
    std::uint8_t labelCount = 0;
    std::array<Label, MaxLabels> labels{};

    /// A hash of the labels of a \a line that starts like this; 0 without any.
    [[nodiscard]] std::uint64_t streamOf(std::string_view line) const
    {
        std::uint64_t hash = 0;
        for (const Label& label : std::span(labels).first(labelCount))
            hash = mixed(hash + label.format, hashOf(line.substr(label.begin, label.size)));
        return hash;
    }
};

} // namespace tracefold

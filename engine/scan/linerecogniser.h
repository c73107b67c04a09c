// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/scan/shapememo.h"
#include "parsers/lines/jsonline.h"
#include "parsers/lines/startcache.h"

namespace tracefold {

class LineDecoder;

/// Finds the traits of a line without decoding it. Unless its shape has been met before, the start of a plain line is
/// looked up and the rest is searched for triggers. A coloured line, each state of a progress bar and the message of a
/// JSON record are treated as the plain lines that they hold. Memory is bounded. One thread uses it at a time.
class LineRecogniser
{
public:
    struct Result
    {
        LineTraits traits;
        /// Lines with the same value have the same streams. 0 if there are none.
        std::uint64_t streams = 0;
        /// Every line of its shape has these traits.
        bool followsFromShape = true;
    };

    /// The references outlive it. All who share \a memo have the same other arguments.
    LineRecogniser(const Prefilter& prefilter, LineDecoder& decoder, ShapeMemo& memo, bool wantsTemplate);

    /// Returns false if \a line must be decoded. \a key is the hashOf() its shape.
    [[nodiscard]] bool recognise(const ShapedText& line, std::uint64_t key, Result& result)
    {
        return recall(line, key, result) || learn(line, key, {}, result);
    }

private:
    /// An application's JSON inside Docker's.
    static constexpr std::size_t MaxDepth = 2;

    /// What the records and prefixes around a text say about it.
    struct Surround
    {
        /// The level that it has whatever its header says, and the one that it has if that says none.
        Level imposed = Level::None;
        Level fallback = Level::None;
        bool hasGluingPrefix = false;
        /// It has been cleaned, and what still looks dirty in it is left to the decoder.
        bool isCleaned = false;
        std::uint8_t depth = 0;

        /// 0 for none.
        [[nodiscard]] std::uint64_t key() const
        {
            return (static_cast<unsigned>(imposed) << 8 | static_cast<unsigned>(fallback) << 4 | unsigned{depth} << 2
                    | (isCleaned ? 2U : 0U) | (hasGluingPrefix ? 1U : 0U))
                * 0x9e3779b97f4a7c15U;
        }
    };

    struct Buffers
    {
        std::string clean;
        std::string cleanShape;
        JsonLine record;
        std::string messageShape;
    };

    bool recall(const ShapedText& line, std::uint64_t key, Result& result)
    {
        const std::optional<LineTraits> known = m_memo.find(key);
        if (known)
            result = {*known, known->labelled ? m_starts.startOf(line).stream : 0};
        return known.has_value();
    }
    bool recogniseInside(const ShapedText& text, const Surround& surround, Result& result);
    bool learn(const ShapedText& line, std::uint64_t key, const Surround& surround, Result& result);
    bool readDirty(std::string_view line, Surround surround, Result& result);
    bool readRecord(std::string_view line, const DecodedStart& start, Surround surround, Result& result);
    bool readPlain(const ShapedText& line, const DecodedStart& start, const Surround& surround, Result& result);

    const Prefilter& m_prefilter;
    const LineDecoder& m_decoder;
    ShapeMemo& m_memo;
    bool m_wantsTemplate;
    StartCache& m_starts;
    std::array<Buffers, MaxDepth + 1> m_buffers;
};

} // namespace tracefold

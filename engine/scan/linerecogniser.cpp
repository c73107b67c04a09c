// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/scan/linerecogniser.h"

#include "core/bytes.h"
#include "core/text.h"
#include "parsers/lines/cleaning.h"
#include "parsers/lines/linedecoder.h"
#include "parsers/tokens/tokens.h"

namespace tracefold {
namespace {

Level orElse(Level level, Level fallback)
{
    return level == Level::None ? fallback : level;
}

} // namespace

LineRecogniser::LineRecogniser(const Prefilter& prefilter, LineDecoder& decoder, ShapeMemo& memo, bool wantsTemplate)
    : m_prefilter(prefilter)
    , m_decoder(decoder)
    , m_memo(memo)
    , m_wantsTemplate(wantsTemplate)
    , m_starts(decoder.starts())
{
}

bool LineRecogniser::recogniseInside(const ShapedText& text, const Surround& surround, Result& result)
{
    const std::uint64_t key = hashOf(text.shape) ^ surround.key();
    return recall(text, key, result) || learn(text, key, surround, result);
}

bool LineRecogniser::learn(const ShapedText& line, std::uint64_t key, const Surround& surround, Result& result)
{
    result = {};
    const LineHints hints = hintsOf(line.text);
    if (hints.dirty && !surround.isCleaned) {
        if (!readDirty(line.text, surround, result))
            return false;
    } else {
        DecodedStart start = m_starts.startOf(line);
        start.hasGluingPrefix |= surround.hasGluingPrefix;
        const bool isRecord = line.text.ends_with('}') && mayBeJsonLine(line.text.substr(start.bodyBegin));
        if (!m_decoder.isWhole(line.text, start, hints)
            || !(isRecord ? readRecord(line.text, start, surround, result) : readPlain(line, start, surround, result)))
            return false;
    }
    if (result.followsFromShape)
        m_memo.add(key, result.traits);
    return true;
}

bool LineRecogniser::readDirty(std::string_view line, Surround surround, Result& result)
{
    Buffers& buffers = m_buffers[surround.depth];
    const std::string_view text = cleanedLine(line, buffers.clean);
    const std::string_view shape = withDigitsZeroed(text, buffers.cleanShape);
    surround.isCleaned = true;
    int states = 0;
    bool hasStreams = false;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find('\r', begin), text.size());
        if (end == begin)
            continue;
        const ShapedText state{text.substr(begin, end - begin), shape.substr(begin, end - begin)};
        Result one;
        if (!recogniseInside(state, surround, one))
            return false;
        ++states;
        result.followsFromShape &= one.followsFromShape;
        result.traits.templateHash = one.traits.templateHash;
        result.traits.interest |= one.traits.interest;
        result.traits.level = std::max(result.traits.level, one.traits.level);
        if (one.streams == 0 && !one.traits.labelled)
            continue;
        // A blank state is dropped when another follows, and its stream with it.
        const DecodedStart& start = m_starts.startOf(state);
        surround.hasGluingPrefix |= start.hasGluingPrefix;
        const bool isBlank = trimmed(state.text.substr(start.textBegin)).empty();
        result.streams
            = mixed(result.streams + (isBlank ? 1 : 0) + 2 * static_cast<std::uint64_t>(states), one.streams);
        hasStreams = true;
    }
    result.streams = hasStreams ? mixed(result.streams, static_cast<unsigned>(states)) : 0;
    result.followsFromShape &= !hasStreams && !digitsSteerCleaning(line);
    if (states == 0)
        result.traits.templateHash = m_wantsTemplate ? static_cast<std::uint32_t>(templateOf({})) : 0;
    return (states == 0 && surround.depth == 0) || states == 1 || (states > 1 && result.traits.level == Level::None);
}

bool LineRecogniser::readRecord(std::string_view line, const DecodedStart& start, Surround surround, Result& result)
{
    Buffers& buffers = m_buffers[surround.depth];
    JsonLine& record = buffers.record;
    if (surround.depth == MaxDepth || !glanceAtJsonLine(line.substr(start.bodyBegin), record) || !record.trace.empty()
        || !record.failedRequest.empty())
        return false;

    const Level level = orElse(record.level, m_decoder.levelOf(line, start));
    if (record.wrapsOutput)
        surround.fallback = orElse(level, surround.fallback);
    else
        surround.imposed = orElse(surround.imposed, level);
    surround.hasGluingPrefix = start.hasGluingPrefix;
    surround.isCleaned = false;
    ++surround.depth;
    if (!recogniseInside({record.message, withDigitsZeroed(record.message, buffers.messageShape)}, surround, result))
        return false;
    result.traits.bare = false;
    result.traits.labelled |= start.hasGluingPrefix;
    // A number may be its level or its status.
    result.followsFromShape = false;
    if (!record.stream.empty())
        result.streams = mixed(hashOf(record.stream), result.streams);
    if (start.stream != 0)
        result.streams = mixed(start.stream, result.streams);
    return true;
}

bool LineRecogniser::readPlain(const ShapedText& line, const DecodedStart& start, const Surround& surround,
                               Result& result)
{
    if (!m_decoder.isPlain(line.text, start))
        return false;
    const std::string_view body = line.shape.substr(start.bodyBegin);
    LineTraits& traits = result.traits;
    traits.level = orElse(surround.imposed, orElse(m_decoder.levelOf(line.text, start), surround.fallback));
    traits.templateHash = m_wantsTemplate ? static_cast<std::uint32_t>(templateOf(body)) : 0;
    traits.interest = m_prefilter.interestIn(line.shape.substr(start.textBegin), body, traits.level);
    traits.bare = start.headerEnd == 0;
    traits.labelled = start.stream != 0 || start.hasGluingPrefix;
    result.streams = start.stream;
    result.followsFromShape = start.followsFromShape();
    return true;
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/scan/linerecogniser.h"

#include "core/bytes.h"
#include "core/text.h"
#include "parsers/lines/cleaning.h"
#include "parsers/lines/linedecoder.h"

namespace tracefold {
namespace {

constexpr std::size_t FewPlainLines = 256;
// Half a megabyte, once a log has shown that it needs it.
constexpr std::size_t ManyPlainLines = 16384;
constexpr int LinesAfterDirt = 16;

Level orElse(Level level, Level fallback)
{
    return level == Level::None ? fallback : level;
}

} // namespace

LineRecogniser::LineRecogniser(const Prefilter& prefilter, const LineDecoder& decoder, bool wantsTemplate)
    : m_prefilter(prefilter)
    , m_decoder(decoder)
    , m_wantsTemplate(wantsTemplate)
    , m_starts(decoder)
    , m_plainLines(FewPlainLines)
{
}

bool LineRecogniser::recognise(const ShapedText& line, const Surround& surround, Result& result)
{
    // Looking for colours costs as much as recalling a line, so it comes first only where they are common.
    if (m_expectsDirt > 0) {
        --m_expectsDirt;
        if (line.text.find('\x1b') != std::string_view::npos || hintsOf(line.text).dirty)
            return recogniseDirty(line.text, surround, result);
    }
    return recogniseClean(line, m_starts.startOf(line), surround, result)
        || (hintsOf(line.text).dirty && recogniseDirty(line.text, surround, result));
}

bool LineRecogniser::recogniseDirty(std::string_view line, Surround surround, Result& result)
{
    m_expectsDirt = LinesAfterDirt;
    Buffers& buffers = m_buffers[surround.depth];
    const std::string_view text = cleanedLine(line, buffers.clean);
    const std::string_view shape = withDigitsZeroed(text, buffers.cleanShape);
    result = {};
    int states = 0;
    bool hasStreams = false;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find('\r', begin), text.size());
        if (end == begin)
            continue;
        const ShapedText state{text.substr(begin, end - begin), shape.substr(begin, end - begin)};
        const DecodedStart start = m_starts.startOf(state);
        Result one;
        if (!recogniseClean(state, start, surround, one))
            return false;
        ++states;
        surround.hasGluingPrefix |= start.hasGluingPrefix;
        result.traits.templateHash = one.traits.templateHash;
        result.traits.interest |= one.traits.interest;
        result.traits.level = std::max(result.traits.level, one.traits.level);
        // A blank state is dropped when another follows, and its stream with it.
        const bool isBlank = trimmed(state.text.substr(start.textBegin)).empty();
        result.streams = mixed(result.streams + (isBlank ? 1 : 0), one.streams);
        hasStreams |= one.streams != 0;
    }
    result.streams = hasStreams ? result.streams : 0;
    return states == 1 || (states > 1 && result.traits.level == Level::None);
}

bool LineRecogniser::recogniseClean(const ShapedText& line, const DecodedStart& start, const Surround& surround,
                                    Result& result)
{
    if (line.text.ends_with('}') && mayBeJsonLine(line.text.substr(start.bodyBegin)))
        return recogniseRecord(line.text, start, surround, result);
    result.streams = start.stream;
    if (surround.depth == 0 && !surround.hasGluingPrefix && start.requestFormat < 0)
        return recallPlain(line, start, result.traits);
    DecodedStart surrounded = start;
    surrounded.level = orElse(surround.imposed, orElse(m_decoder.levelOf(line.text, start), surround.fallback));
    surrounded.hasGluingPrefix |= surround.hasGluingPrefix;
    return recallPlain(line, surrounded, result.traits);
}

bool LineRecogniser::recogniseRecord(std::string_view line, DecodedStart start, Surround surround, Result& result)
{
    start.hasGluingPrefix |= surround.hasGluingPrefix;
    Buffers& buffers = m_buffers[surround.depth];
    JsonLine& record = buffers.record;
    if (surround.depth == MaxDepth || !m_decoder.isWhole(line, start)
        || !glanceAtJsonLine(line.substr(start.bodyBegin), record) || !record.trace.empty()
        || !record.failedRequest.empty())
        return false;
    const Level level = orElse(record.level, m_decoder.levelOf(line, start));
    if (record.wrapsOutput)
        surround.fallback = orElse(level, surround.fallback);
    else
        surround.imposed = orElse(surround.imposed, level);
    surround.hasGluingPrefix = start.hasGluingPrefix;
    ++surround.depth;
    if (!recognise({record.message, withDigitsZeroed(record.message, buffers.messageShape)}, surround, result))
        return false;
    result.traits.bare = false;
    if (!record.stream.empty())
        result.streams = mixed(hashOf(record.stream), result.streams);
    if (start.stream != 0)
        result.streams = mixed(start.stream, result.streams);
    return true;
}

bool LineRecogniser::recallPlain(const ShapedText& line, const DecodedStart& start, LineTraits& traits)
{
    if (!m_backoff.allowsLook())
        return readPlain(line.text, start, {.digits = Prefilter::Digits::Real, .from = quietBytes(line, start)},
                         traits);
    const std::uint64_t key = mixed(start.layoutKey(), hashOf(line.shape));
    PlainLine& known = m_plainLines[(key >> 40) & (m_plainLines.size() - 1)];
    m_backoff.noteLook(known.key == key);
    if (known.key == key) {
        traits = known.traits;
        return true;
    }
    if (!readPlain(line.shape, start, {.digits = Prefilter::Digits::Zeroed}, traits))
        return false;
    known = {key, traits};
    if (++m_plainMisses == FewPlainLines)
        m_plainLines.resize(ManyPlainLines);
    return true;
}

/// The size of the header if no line has a trigger in one of its shape, and otherwise 0.
std::size_t LineRecogniser::quietBytes(const ShapedText& line, const DecodedStart& start)
{
    const std::string_view header = line.shape.substr(start.textBegin, start.bodyBegin - start.textBegin);
    if (m_quietHeaders.isFull())
        m_quietHeaders.startAfresh();
    std::optional<bool>& quiet = m_quietHeaders[hashOf(header)];
    if (!quiet)
        quiet = !m_prefilter.hasTrigger(header);
    return *quiet ? header.size() : 0;
}

bool LineRecogniser::readPlain(std::string_view line, const DecodedStart& start, Prefilter::Manner manner,
                               LineTraits& traits) const
{
    if (!m_decoder.isPlain(line, start))
        return false;
    const std::string_view body = line.substr(start.bodyBegin);
    traits.templateHash = m_wantsTemplate ? templateOf(body) : 0;
    traits.interest = m_prefilter.interestIn(line.substr(start.textBegin), body, start.level, manner);
    traits.level = start.level;
    traits.bare = start.headerEnd == 0;
    return true;
}

} // namespace tracefold

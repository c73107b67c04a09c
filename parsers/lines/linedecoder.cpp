// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/linedecoder.h"

#include "core/text.h"
#include "parsers/lines/cleaning.h"
#include "parsers/lines/linesplitter.h"
#include "parsers/lines/survey.h"
#include "parsers/lines/unwrapper.h"

#include <map>

namespace tracefold {
namespace {

/// Bounds the survey of a head that is all short lines.
constexpr std::size_t MaxHeadLines = 5000;
/// So many lines tell a log's style, in well under a millisecond.
constexpr std::size_t StyleLines = 300;

/// The first lines of a log, cleaned.
class Head
{
public:
    explicit Head(std::string_view text)
    {
        while (!text.empty() && m_lines.size() < MaxHeadLines) {
            std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            line = line.substr(0, line.find_last_not_of('\r') + 1);
            m_lines.push_back(hintsOf(line).dirty ? cleanedLine(line, m_buffers.emplace_back()) : line);
        }
    }

    [[nodiscard]] std::span<const std::string_view> lines() const { return m_lines; }

private:
    std::deque<std::string> m_buffers;
    std::vector<std::string_view> m_lines;
};

const Pattern CellType(R"re(\n[ \t]*+"cell_type": ?")re");

bool isNotebook(std::string_view head)
{
    return trimmed(head).starts_with('{') && CellType.matches(head);
}

/// "WARNING: " is as likely to be the next word of a sentence.
bool startsRecord(const LineFormats& formats, std::string_view line)
{
    const LayoutMatch match = formats.match(line);
    return match && !formats[match.format].staysInBody;
}

LogStyle styleOf(LineSplitter& splitter, std::span<const std::string_view> lines)
{
    std::map<std::string_view, std::size_t> counts;
    std::size_t unindented = 0;
    std::size_t headed = 0;
    std::size_t wrapped = 0;
    LogStyle style;
    LineParts parts;
    // A log may begin with a banner, so the lines are spread over its head.
    for (std::size_t index = 0; index < lines.size(); index += lines.size() / StyleLines + 1) {
        parts.clear();
        splitter.clear();
        splitter.split({}, 1, lines[index], &parts);
        const LogLine& line = splitter.lines().front();
        const LineFormat* header
            = parts.parts.empty() || parts.parts.back().format->isPrefix ? nullptr : parts.parts.back().format;
        wrapped += !parts.json.empty() && !parts.isJsonRecord ? 1 : 0;
        if (header && header->takesAllLines)
            return {.format = header->name, .recordsTakeAllLines = true};
        if (!header && !parts.isJsonRecord
            && (line.text.empty() || isSpace(line.text.front()) || line.text.starts_with('#')))
            continue;
        ++unindented;
        headed += header || parts.isJsonRecord ? 1 : 0;
        if (!parts.format().empty())
            ++counts[parts.format()];
    }
    splitter.clear();
    style.wrappedInJson = wrapped > 0;
    const auto most = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
    if (most != counts.end() && 2 * std::max(headed, wrapped) >= unindented)
        style.format = most->first;
    return style;
}

} // namespace

struct LineDecoder::State
{
    std::shared_ptr<const LineFormats> formats;
    LineSplitter splitter;
    std::optional<Wrapping> wrapping;
    std::optional<Unwrapper> unwrapper;
    LogStyle style;
    /// The first line that the unwrapper has not given back.
    LineNumber first;

    Unwrapper::Visitor splitting()
    {
        return [this](std::string_view text, int span) {
            splitter.split(std::exchange(first, first + span), span, splitter.buffer().assign(text));
        };
    }
};

LineDecoder::LineDecoder(std::shared_ptr<const LineFormats> formats, std::string_view head)
{
    const Head start(head.substr(0, HeadBytes));
    const Wrapping::StartTest starts = [formats](std::string_view line) { return startsRecord(*formats, line); };
    std::optional<Unwrapper> unwrapper;
    const auto wrapping = Wrapping::detect(start.lines(), starts);
    if (wrapping)
        unwrapper.emplace(*wrapping, starts);
    LineSplitter splitter(formats,
                          {.confirmed = confirmedFormats(*formats, start.lines()), .notebook = isNotebook(head)});
    const LogStyle style = styleOf(splitter, start.lines());
    m_state = std::make_unique<State>(State{.formats = std::move(formats),
                                            .splitter = std::move(splitter),
                                            .wrapping = wrapping,
                                            .unwrapper = std::move(unwrapper),
                                            .style = style});
}

LineDecoder::LineDecoder(const LineDecoder& other)
    : m_state(std::make_unique<State>(*other.m_state))
{
}

LineDecoder& LineDecoder::operator=(const LineDecoder& other)
{
    if (this != &other)
        *m_state = *other.m_state;
    return *this;
}

LineDecoder::~LineDecoder() = default;

bool LineDecoder::readsLike(const LineDecoder& other) const
{
    const auto ways = [](const State& state) {
        return std::tie(state.formats, state.splitter.habits(), state.wrapping, state.style);
    };
    return ways(*m_state) == ways(*other.m_state);
}

const LogStyle& LineDecoder::style() const
{
    return m_state->style;
}

Calendar LineDecoder::calendar() const
{
    return m_state->splitter.habits().calendar;
}

void LineDecoder::setCalendar(Calendar calendar)
{
    m_state->splitter.setCalendar(calendar);
}

std::span<const LogLine> LineDecoder::decode(LineNumber number, std::string_view raw)
{
    std::optional<Unwrapper>& unwrapper = m_state->unwrapper;
    if (!unwrapper)
        return decodeWhole(number, raw);
    m_state->splitter.clear();
    if (number != m_state->first + unwrapper->heldLines()) {
        unwrapper->finish(m_state->splitting());
        m_state->first = number;
    }
    unwrapper->take(raw, m_state->splitting());
    return m_state->splitter.lines();
}

std::span<const LogLine> LineDecoder::decodeWhole(LineNumber number, std::string_view raw, int span)
{
    m_state->splitter.clear();
    m_state->splitter.split(number, span, raw);
    return m_state->splitter.lines();
}

std::span<const LogLine> LineDecoder::decodeAlone(std::string_view raw, LineParts* parts)
{
    if (parts)
        parts->clear();
    m_state->splitter.clear();
    m_state->splitter.split({}, 1, raw, parts);
    return m_state->splitter.lines();
}

std::string LineDecoder::timeTextOf(std::string_view raw)
{
    LineParts parts;
    return decodeAlone(raw, &parts).front().time ? parts.timeText : std::string();
}

std::span<const LogLine> LineDecoder::flush()
{
    m_state->splitter.clear();
    if (m_state->unwrapper)
        m_state->unwrapper->finish(m_state->splitting());
    return m_state->splitter.lines();
}

bool LineDecoder::joinsLines() const
{
    return m_state->unwrapper.has_value();
}

std::optional<Unwrapper> LineDecoder::unwrapper() const
{
    return m_state->unwrapper;
}

DecodedStart LineDecoder::startOf(std::string_view line) const
{
    return m_state->splitter.starts().reader().startOf(line);
}

StartCache& LineDecoder::starts()
{
    return m_state->splitter.starts();
}

Level LineDecoder::levelOf(std::string_view line, const DecodedStart& start) const
{
    return m_state->splitter.levelOf(line, start);
}

bool LineDecoder::isWhole(std::string_view line, const DecodedStart& start, LineHints hints) const
{
    return m_state->splitter.isWhole(line, start, hints);
}

bool LineDecoder::isPlain(std::string_view line, const DecodedStart& start) const
{
    return m_state->splitter.isPlain(line, start);
}

} // namespace tracefold

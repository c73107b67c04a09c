// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/linedecoder.h"

#include "core/pattern.h"
#include "parsers/lines/ansi.h"

#include <vector>

namespace tracefold {
namespace {

// [rank3]: text
const Pattern Prefix(R"(^(?:\d{4}-\d\d-\d\dT[\d:.]+Z )?(?:\[((?:rank|default)\d+)\]: ?)?)");
// 2024-05-01 12:00:01,123 - ERROR - text
const Pattern
    Header(R"(^\[?\d{4}-\d\d-\d\d[ T][\d:.,]+\]?[ |-]+\[?(DEBUG|INFO|WARN|ERROR|FATAL)(?:ING)?\]?(?: -|:)? )");

LogLine split(LineNumber number, std::string_view text)
{
    const Match prefix = Prefix.match(text);
    LogLine line{.number = number, .text = prefix.rest(), .body = prefix.rest(), .stream = prefix[1]};
    if (const Match header = Header.match(line.text)) {
        line.body = header.rest();
        line.level = static_cast<Level>(std::string_view(" DIWEF").find(header[1].front()));
    }
    return line;
}

} // namespace

struct LineDecoder::State
{
    std::shared_ptr<const LineFormats> formats;
    std::string plain;
    std::vector<LogLine> lines;
};

LineDecoder::LineDecoder(std::shared_ptr<const LineFormats> formats, std::string_view)
    : m_state(std::make_unique<State>(State{std::move(formats)}))
{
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

std::span<const LogLine> LineDecoder::decode(LineNumber number, std::string_view raw)
{
    m_state->lines.clear();
    std::string_view text = withoutAnsi(raw, m_state->plain);
    for (std::size_t end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
        if (end > 0)
            m_state->lines.push_back(split(number, text.substr(0, end)));
        text.remove_prefix(end + 1);
    }
    if (!text.empty() || m_state->lines.empty())
        m_state->lines.push_back(split(number, text));
    return m_state->lines;
}

std::span<const LogLine> LineDecoder::flush()
{
    m_state->lines.clear();
    return m_state->lines;
}

bool LineDecoder::joinsLines() const
{
    return false;
}

} // namespace tracefold

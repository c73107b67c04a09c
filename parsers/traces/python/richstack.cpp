// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/richstack.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/python/chaindraft.h"

namespace tracefold::python {
namespace {

// ╰────────╯
const Pattern Edge(R"(^(?:╭|╰|┌|└|\+)(?:─|-){3})");
// │ /home/dev/app/store.py:10 in settings    │
const Pattern Row(R"(^(?:│|\|) ?(.*?) ?(?:│|\|)?$)");
// ❱ 10 │   │   return load(text)
const Pattern Source(R"(^(❱|>|\\u2771)?\s*\d+(?:$|\s(?:\s|│|\|)*(.*)))");
// The box of local variables, or: ... 12 frames hidden ...
const Pattern Remark(R"(^(?:│|\||╭|╰|┌|└|\+-|\.\.\. \d+ frames hidden))");
// /home/dev/app/store.py:10 in settings
// A row may end at either blank, which is then lost.
const Pattern Location(R"(^(.+):(\d+) ?in ?(\S+)$)");
// in _run_code:88
const Pattern LocationWithoutFile(R"(^in (\S+):(\d+)$)");
constexpr std::size_t MaxLocationSize = 4096;

} // namespace

void RichStack::readRow(std::string_view row, LineRange lines, Trace& trace)
{
    const std::string_view content = trimmed(row);
    const Match source = m_location.empty() ? Source.match(content) : Match();
    if (content.empty() || source || Remark.matches(content) || m_location.size() > MaxLocationSize) {
        m_location.clear();
        if (trace.frames.empty())
            return;
        trace.frames.back().lines.end = lines.end;
        if (!source[1].empty())
            trace.frames.back().code = source[2];
        return;
    }

    if (m_location.empty())
        m_locationStart = lines.begin;
    m_location += content;
    lines.begin = m_locationStart;
    if (const Match at = Location.match(m_location)) {
        addInnerFrame(
            trace, {.function = std::string(at[3]), .file = std::string(at[1]), .line = at.number(2), .lines = lines});
        m_location.clear();
    } else if (const Match in = LocationWithoutFile.match(m_location)) {
        addInnerFrame(trace, {.function = std::string(in[1]), .line = in.number(2), .lines = lines});
        m_location.clear();
    } else if (row.ends_with(' ')) {
        // A row that does not fill the box was broken between words.
        m_location += ' ';
    }
}

StackLine RichStack::read(std::string_view text, LineRange lines, Trace& trace)
{
    const std::string_view content = trimmed(text);
    if (Edge.matches(content))
        return StackLine::Own;
    if (const Match row = Row.match(content)) {
        readRow(row[1], lines, trace);
        return StackLine::Own;
    }
    return exceptionOf(content) ? StackLine::Exception : StackLine::Foreign;
}

} // namespace tracefold::python

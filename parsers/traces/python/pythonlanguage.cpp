// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/pythonlanguage.h"

#include "core/pattern.h"
#include "core/text.h"

#include <algorithm>

namespace tracefold {
namespace {

//   File "train.py", line 3, in main
const Pattern PythonFrame(R"re(^File "(.+)", line (\d+)(?:, in (.+))?$)re");
// # 0 In file /home/dev/app/net.py:37
const Pattern ConstructFrame(R"(^# \d+ In file (.+):(\d+))");
// ValueError: bad shape
const Pattern ExceptionLine(R"(^([\w.]+)(?:: (.*))?$)");

class FrameListParser : public TraceParser
{
public:
    FrameListParser(TraceKind kind, const LogLine& header)
        : m_trace{.kind = kind, .messageLine = header.number, .lines = {header.lines()}}
    {
    }

    Verdict feed(const LogLine& line) override
    {
        const bool python = m_trace.kind == TraceKind::Python;
        const std::string_view text = trimmed(line.body);
        if (const Match frame = (python ? PythonFrame : ConstructFrame).match(text)) {
            m_trace.frames.push_back({.function = std::string(frame[3]),
                                      .file = std::string(frame[1]),
                                      .line = frame.number(2),
                                      .lines = line.lines()});
        } else if (const Match exception = ExceptionLine.match(text); exception && python && !indentOf(line.body)) {
            m_trace.type = exception[1];
            m_trace.message = exception[2];
            m_trace.messageLine = line.number;
            m_trace.take(line.lines());
            return Verdict::Done;
        } else if (text.empty() || m_trace.frames.empty()) {
            return text.empty() ? Verdict::EndedBefore : Verdict::NotMine;
        } else {
            Frame& last = m_trace.frames.back();
            if (last.code.empty())
                last.code = text;
            last.lines.end = line.lines().end;
        }
        m_trace.take(line.lines());
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override
    {
        std::ranges::reverse(m_trace.frames);
        return {TraceChain{.traces = {m_trace}}};
    }

    [[nodiscard]] std::unique_ptr<TraceParser> clone() const override
    {
        return std::make_unique<FrameListParser>(*this);
    }

private:
    Trace m_trace;
};

template <TraceKind Kind>
std::unique_ptr<TraceParser> start(const LogLine& line, std::span<const LogLine>)
{
    return std::make_unique<FrameListParser>(Kind, line);
}

} // namespace

TraceLanguage pythonLanguage()
{
    return {{"Traceback (most recent call last)"}, start<TraceKind::Python>};
}

TraceLanguage constructLanguage()
{
    return {{"The Traceback of Net Construct Code"}, start<TraceKind::Construct>};
}

} // namespace tracefold

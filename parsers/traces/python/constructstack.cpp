// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/constructstack.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/python/chaindraft.h"
#include "parsers/traces/python/pythonlines.h"

namespace tracefold::python {
namespace {

// # 0 In file /home/dev/app/net.py:18, 23~41
// # 0 In file /home/dev/app/net.py(18)
const Pattern ConstructFrame(R"(^# ?\d+ In file (.+?)[:(](\d+))");

class ConstructParser : public CopyableParser<ConstructParser>
{
public:
    explicit ConstructParser(const LogLine& first)
    {
        m_draft.current().kind = TraceKind::Construct;
        read(first);
    }

    Verdict feed(const LogLine& line) override
    {
        if (trimmed(line.body).empty())
            return Verdict::NotMine;
        if (read(line))
            return Verdict::More;
        return line.hasHeader() ? Verdict::NotMine : Verdict::EndedBefore;
    }

    std::vector<TraceChain> finish() override { return m_draft.finish(Disposition::Unknown); }

private:
    bool read(const LogLine& line)
    {
        const bool own = readConstructLine(line.body, line.lines(), m_draft.current());
        if (own)
            m_draft.current().take(line.lines());
        return own;
    }

    ChainDraft m_draft;
};

} // namespace

bool isConstructFrame(std::string_view text)
{
    return text.starts_with('#') && ConstructFrame.matches(text);
}

bool readConstructLine(std::string_view text, LineRange lines, Trace& trace)
{
    const std::string_view content = trimmed(text);
    if (const Match frame = ConstructFrame.match(content)) {
        addInnerFrame(trace, {.file = std::string(frame[1]), .line = frame.number(2), .lines = lines});
        return true;
    }
    if (content.starts_with("(See file ")) {
        addMessageLine(trace, lines.begin, content);
        return true;
    }
    if (trace.frames.empty())
        return isRule(content);

    Frame& frame = trace.frames.back();
    if (!trace.moreMessage.empty() || isRule(content))
        return false;
    if (!frame.code.empty() && !isAnnotation(content) && indentOf(text) < 2)
        return false;
    if (frame.code.empty())
        frame.code = content;
    frame.lines.end = lines.end;
    return true;
}

std::unique_ptr<TraceParser> startConstruct(const LogLine& line, const LinesBefore&)
{
    return isConstructFrame(trimmed(line.body)) ? std::make_unique<ConstructParser>(line) : nullptr;
}

} // namespace tracefold::python

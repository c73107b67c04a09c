// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/opening.h"
#include "parsers/traces/signalnames.h"

#include <algorithm>

namespace tracefold {
namespace {

// C++ Traceback (most recent call last):
const Pattern
    StackTitle(R"(^C\+\+ (?:(Traceback \(most recent call last\))|Call Stacks \(More useful to developers\)):$)");
// 1   paddle::platform::GetCurrentTraceBackString[abi:cxx11]()
const Pattern StackFrame(R"(^(\d+) +(\S.*))");
// --------------------------------------
const Pattern Rule(R"(^-{20,}$)");
// FatalError: `Termination signal` is detected by the operating system.
const Pattern Summary(R"(^(?:(\w*Error): *)?(.*))");
// [SignalInfo: *** SIGTERM (@0x492a) received by PID 18851 ***]
const Pattern Note(R"(^\[(?:\w+Info: |Hint: |operator < ))");

/// Reads Paddle's report, in which the stack comes before the message.
class PaddleParser : public CopyableParser<PaddleParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.body);
        if (m_chain.empty())
            m_chain.open(line);
        if (const Match title = StackTitle.match(text)) {
            if (m_part != Part::Title)
                return Verdict::EndedBefore;
            m_outermostFirst = !title[1].empty();
            m_part = Part::Stack;
        } else if (text == "Error Message Summary:" && m_part == Part::Stack) {
            m_part = Part::Summary;
        } else if (m_part == Part::Notes) {
            return readNote(line, text);
        } else if (!Rule.matches(text)) {
            return m_part == Part::Summary ? readSummary(line, text) : readFrame(line, text);
        }
        m_chain.take(line);
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override
    {
        Trace& trace = m_chain.current();
        if (m_outermostFirst)
            std::ranges::reverse(trace.frames);
        if (trace.frames.empty() && trace.message.empty())
            return {};
        return m_chain.finish(trace.type.starts_with("SIG") ? Disposition::Uncaught : Disposition::Unknown);
    }

private:
    enum class Part { Title, Stack, Summary, Notes };

    Verdict readFrame(const LogLine& line, std::string_view text)
    {
        const Match frame = StackFrame.match(text);
        if (!frame || static_cast<std::size_t>(frame.number(1)) != m_chain.current().frames.size())
            return m_chain.decline(line, ChainBuilder::AnyLines);
        m_chain.addFrame(line, makeFrame(frame[2]));
        return Verdict::More;
    }

    Verdict readSummary(const LogLine& line, std::string_view text)
    {
        if (text.empty())
            return m_chain.decline(line, 0);
        const Match summary = Summary.match(text);
        if (m_chain.current().type.empty())
            m_chain.state(line, summary[1], summary[2]);
        else
            m_chain.state(line, m_chain.current().type, text);
        if (!m_chain.current().message.empty())
            m_part = Part::Notes;
        return Verdict::More;
    }

    Verdict readNote(const LogLine& line, std::string_view text)
    {
        if (!Note.matches(text))
            return m_chain.decline(line, 0);
        if (text.starts_with("[SignalInfo: ") && !signalIn(text).empty())
            m_chain.current().type = signalIn(text);
        m_chain.addMessage(line, text);
        return Verdict::More;
    }

    ChainBuilder m_chain{TraceKind::Native};
    Part m_part = Part::Title;
    bool m_outermostFirst = false;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& before)
{
    return StackTitle.matches(trimmed(line.body)) ? startParser<PaddleParser>(line, fromLast(before(), Rule, 0))
                                                  : nullptr;
}

} // namespace

TraceLanguage paddleLanguage()
{
    return {{"C++ Traceback (", "C++ Call Stacks ("}, start};
}

} // namespace tracefold

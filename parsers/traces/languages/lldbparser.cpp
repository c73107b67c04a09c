// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/signalnames.h"

namespace tracefold {
namespace {

// * thread #1, name = 'app', stop reason = signal SIGSEGV: invalid address (fault address: 0x8)
const Pattern Thread(R"(^(\* )?thread #(\d+)(?:[,:].*?)??(?:,? stop reason = (.*))?$)");
// frame #1: 0x0000000100003f6c app`parse(text="a") + 28 at parse.c:12:5 [opt]
const Pattern StackFrame(R"(^(?:\* )?frame #(\d+): 0x[0-9a-f]+(?: ([^`]+)`(.*?)(?:\(\w+=.*\)(?: const)?)?(?: \+ \d+)?)"
                         R"((?: at (\S+?):(\d+)(?::\d+)?)?(?: \[\w+\])*| \S+)?$)");
// EXC_BAD_ACCESS (code=1, address=0x0)
const Pattern MachException(R"(^EXC_\w+|^(?=Fatal error|hit program assert))");

// Source or assembly, and the user's commands, lie between the stop and the stack.
constexpr int MaxGap = 30;

std::string_view messageOf(std::string_view reason)
{
    // signal SIGSEGV: invalid address
    static const Pattern Signal(R"(^signal SIG\w+: )");
    const Match signal = Signal.match(reason);
    return signal ? signal.rest() : reason;
}

/// Reads lldb's backtraces.
class LldbParser : public CopyableParser<LldbParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.body);
        if (const Match thread = Thread.match(text))
            return beginThread(line, thread);
        const Match frame = StackFrame.match(text);
        if (!frame)
            return m_chain.decline(line, MaxGap);
        if (m_chain.empty())
            m_chain.open(line);
        // "up" and "frame select" show one frame again.
        if (m_chain.hasFrames() && frame.number(1) <= m_number)
            return m_chain.decline(line, MaxGap);
        m_number = frame.number(1);
        m_chain.addFrame(
            line,
            makeFrame(frame[3].starts_with("___lldb_unnamed") ? "" : frame[3], frame[4], frame.number(5), frame[2]));
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override
    {
        if (!m_crashed && !m_chain.hasFrames() && m_chain.traces().size() < 2)
            return {};
        if (m_crashed)
            m_chain.putFirst(*m_crashed);
        return m_chain.finish(m_crashed ? Disposition::Uncaught : Disposition::Dump);
    }

private:
    Verdict beginThread(const LogLine& line, const Match& thread)
    {
        const std::string_view reason = thread[3];
        if (m_crashed && m_chain.traces()[*m_crashed].thread == thread[2]) {
            Trace& crashed = m_chain.traces()[*m_crashed];
            if (crashed.message != messageOf(reason))
                return Verdict::EndedBefore;
            // The backtrace repeats the header and the frame that were shown on stopping.
            if (crashed.frames.size() <= 1) {
                crashed.frames.clear();
                m_chain.resume(*m_crashed);
                m_chain.take(line);
                return Verdict::More;
            }
        }
        const Match mach = MachException.match(reason);
        const std::string_view type = mach ? mach[0] : signalIn(reason);
        m_chain.open(line, TraceLink::Detail, type, messageOf(reason)).thread = thread[2];
        if (!m_crashed && (mach || !type.empty()) && type != "SIGINT")
            m_crashed = m_chain.currentIndex();
        return Verdict::More;
    }

    ChainBuilder m_chain{TraceKind::Gdb};
    std::optional<std::size_t> m_crashed;
    int m_number = 0;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& /*before*/)
{
    return startParser<LldbParser>(line);
}

} // namespace

TraceLanguage lldbLanguage()
{
    return {{"thread #", "frame #0: 0x"}, start};
}

} // namespace tracefold

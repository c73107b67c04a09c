// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/opening.h"

#include <algorithm>

namespace tracefold {
namespace {

// Thread 8 "worker" received signal SIGSEGV, Segmentation fault.
const Pattern
    Stop(R"(^(?:Program|Thread (?:\d+\.)?(\d+)(?: ".*")?) (?:received|terminated with) signal (SIG\w+), (.*?)\.?$)");
// [Current thread is 1 (Thread 0x7f3c (LWP 4021))]
const Pattern Switch(R"(^\[(?:Current thread is (\d+) |Switching to ))");
// Thread 3 (Thread 0x7f3c2d1e4700 (LWP 4023) "worker"):
const Pattern Thread(R"(^Thread (?:\d+\.)?(\d+) \((?:Thread|LWP|process) .*\):$)");
// #1  0x00007fffd42735f5 in Filter::apply (this=0x0) at filter.cc:81
const Pattern
    FrameStart(R"(^#(\d+) +(0x[0-9a-f]+ in .*|<(?:signal handler|function) called.*|(?!0x)\S.* \(.*|0x[0-9a-f]+ in))");
// 0x00007fffd42735f5 in Filter::apply (this=0x0) at filter.cc:81
const Pattern
    Call(R"(^(?:0x[0-9a-f]+ in +)?(.*?)(?: \((?:\.\.\.|[\w@$#]+=.*)?\))??(?: at (\S+):(\d+)| (?:from|at) (\S+))?$)");
// main () at app.c:7
const Pattern StopPlace(R"(^(?:0x[0-9a-f]+ in .* \(|\S+ \(.*\) at \S+:\d+$))");
// 81	    return *buffer;
const Pattern Source(R"(^(\d+)\s+(.*))");
// count = 3
const Pattern Local(R"(^(?:[\w$]+ = |No locals\.|No symbol table info available\.|\}|<\w.*> = |Backtrace stopped: )"
                    R"(|-+Type <(?:return|RET)>|\(More stack frames follow))");

// The user may type a few commands before asking for the stack.
constexpr int MaxGap = 30;
constexpr std::size_t MaxFrameBytes = 8'192;

void readCall(std::string_view text, Frame& frame)
{
    const Match call = Call.match(text);
    frame.function = call[1] == "??" ? "" : call[1];
    frame.file = call[2];
    frame.line = call.number(3);
    frame.module = call[4];
}

bool handlesSignal(const Trace& trace)
{
    return std::ranges::any_of(trace.frames, [](const Frame& frame) {
        return frame.function == "<signal handler called>" || frame.function == "abort"
            || frame.function == "__GI_abort";
    });
}

/// Reads what gdb prints about a signal, and the backtraces after it.
class GdbParser : public CopyableParser<GdbParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.body);
        if (const Match stop = Stop.match(text))
            return m_chain.empty() ? begin(line, stop) : Verdict::EndedBefore;
        if (const Match frame = FrameStart.match(text))
            return addFrame(line, frame.number(1), frame[2]);
        if (const Match thread = Thread.match(text))
            return beginThread(line, thread[1]);
        if (m_chain.empty())
            return Verdict::EndedBefore;
        if (const Match current = Switch.match(text)) {
            if (!current[1].empty())
                m_crashed = current[1];
            m_chain.take(line);
            return Verdict::More;
        }
        if (m_stopped && m_chain.unbroken() && !m_chain.hasFrames() && StopPlace.matches(text))
            return addFrame(line, 0, text);
        if (m_chain.unbroken() && m_chain.hasFrames() && continueFrame(line, text))
            return Verdict::More;
        return m_chain.decline(line, MaxGap);
    }

    std::vector<TraceChain> finish() override
    {
        std::vector<Trace>& traces = m_chain.traces();
        if (m_stopped) {
            const bool interrupted = traces.front().type == "SIGINT" || traces.front().type == "SIGTSTP";
            return m_chain.finish(interrupted ? Disposition::Dump : Disposition::Uncaught);
        }
        if (traces.size() == 1 && traces.front().frames.size() < 2)
            return {};
        const auto crashed = std::ranges::find_if(traces, handlesSignal);
        if (crashed == traces.end())
            return m_chain.finish(traces.size() > 1 ? Disposition::Dump : Disposition::Unknown);
        m_chain.putFirst(static_cast<std::size_t>(crashed - traces.begin()));
        return m_chain.finish(Disposition::Uncaught);
    }

private:
    Verdict begin(const LogLine& line, const Match& stop)
    {
        m_chain.open(line, TraceLink::None, stop[2], stop[3]).thread = stop[1];
        m_crashed = stop[1].empty() ? "1" : stop[1];
        m_stopped = true;
        return Verdict::More;
    }

    Verdict beginThread(const LogLine& line, std::string_view number)
    {
        if (m_stopped && number == m_crashed && m_chain.traces().front().frames.size() <= 1)
            m_chain.resume(0);
        else
            m_chain.open(line, TraceLink::Detail);
        m_chain.take(line);
        m_chain.current().thread = number;
        return Verdict::More;
    }

    Verdict addFrame(const LogLine& line, int number, std::string_view text)
    {
        if (m_chain.empty())
            m_chain.open(line);
        std::vector<Frame>& frames = m_chain.current().frames;
        std::string code;
        if (number == 0 && frames.size() == 1) {
            // The backtrace repeats the frame that was shown on stopping.
            code = std::move(frames.front().code);
            frames.clear();
        } else if (!frames.empty() && number <= m_number) {
            // "up" and "frame" show one frame again.
            if (number > 0)
                return m_chain.decline(line, MaxGap);
            m_chain.open(line, TraceLink::Detail);
        }
        Frame frame{.code = std::move(code)};
        m_number = number;
        m_frameText = text;
        readCall(text, frame);
        m_chain.addFrame(line, std::move(frame));
        return Verdict::More;
    }

    bool continueFrame(const LogLine& line, std::string_view text)
    {
        const bool unclosed = std::ranges::count(m_frameText, '(') > std::ranges::count(m_frameText, ')');
        const bool wrapped = unclosed || m_frameText.ends_with(" in") || text.starts_with("at ")
            || text.starts_with("from ")
            || (text.starts_with('(') && !text.starts_with("(gdb)") && !Local.matches(text));
        if (wrapped && !text.empty() && m_frameText.size() < MaxFrameBytes) {
            m_frameText.append(m_frameText.ends_with('(') ? "" : " ").append(text);
            if (Frame* frame = m_chain.extendFrame(line))
                readCall(m_frameText, *frame);
        } else if (const Match source = Source.match(text);
                   source && source.number(1) == m_chain.current().frames.back().line) {
            if (Frame* frame = m_chain.extendFrame(line);
                frame && !contains(text, "No such file") && !source[2].starts_with("in "))
                frame->code = source[2];
        } else if (Local.matches(text)) {
            m_chain.extendFrame(line);
        } else {
            return false;
        }
        return true;
    }

    ChainBuilder m_chain{TraceKind::Gdb};
    /// The last frame, with its wrapped lines joined.
    std::string m_frameText;
    std::string m_crashed;
    int m_number = 0;
    bool m_stopped = false;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& before)
{
    const std::string_view text = trimmed(line.body);
    if (Stop.matches(text))
        return startParser<GdbParser>(line);
    // gdb pads a frame's number to two columns; the sanitizers and LLVM do not.
    if (!text.starts_with("#0  ") && !text.starts_with("#1  "))
        return nullptr;
    return FrameStart.matches(text) ? startParser<GdbParser>(line, fromLast(before(), Thread, 0)) : nullptr;
}

} // namespace

TraceLanguage gdbLanguage()
{
    return {{" signal SIG", "#0  ", "#1  "}, start};
}

} // namespace tracefold

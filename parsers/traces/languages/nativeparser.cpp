// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/nativeframe.h"
#include "parsers/traces/languages/opening.h"
#include "parsers/traces/languages/symbols.h"
#include "parsers/traces/signalnames.h"

#include <algorithm>
#include <utility>

namespace tracefold {
namespace {

// terminate called after throwing an instance of 'c10::Error'
const Pattern Terminate(R"(terminate called (?:after throwing an instance of '(.+?)'|without an active exception))");
// what():  Tried to register an operator twice
const Pattern What(R"(^what\(\):\s*(.*))");
// libc++abi: terminating due to uncaught exception of type std::out_of_range: vector
const Pattern LibcxxTerminate(
    R"(^libc\+\+abi(?:\.dylib)?: terminating (?:with|due to) uncaught exception of type (.+?)(?:: (.*))?$)");
// RuntimeError: Connection reset by peer
const Pattern PythonException(R"(^([\w.]+Error): (.*))");
// Caught segfault at address 0x65, flush log...
// *** SIGSEGV (@0x0) received by PID 4021 (TID 0x7f3c) from PID 0; stack trace: ***
const Pattern SignalReport(R"(^(?:Caught segfault at address |Caught signal \d+ \(|\*\*\* SIG[A-Z]+ .*received )"
                           R"(|Signal: [A-Z][\w ]+ \(\d+\)$))");
// Signal code: Address not mapped (1)
const Pattern SignalDetail(R"(^(?:Signal code: |Failing at address: |Associated errno: ))");
// Exception raised from registerDef at Dispatcher.cpp:213 (most recent call first):
// ==== backtrace (tid:  4021) ====
const Pattern Banner(
    R"(^(?:Exception raised from .*\(most recent call first\):|\[bt\] Execution path:|PC: @ .*)"
    R"(|C\+\+ CapturedTraceback:|\*\*\* (?:Aborted at .*|Process received signal|Check failure .*) \*\*\*)"
    R"(|[-=* ]*(?i:(?:native )?(?:back|stack ?)trace(?: returned \d+ entries| \(tid: *\d+\)| \(most recent call last\).*| of thread \d+)?)[-=*: ]*)$)");
// <omitting python frames>
const Pattern Omission(R"(^(?:<omitting python frames>|@ \.\.\. and at least \d+ more frames)$)");
// ?? ??:0
// 7f2c4a000000-7f2c4a021000 rw-p 00000000 00:00 0
const Pattern
    Noise(R"(^(?:\?\? \?\?:[0?]|\?\?:[0?]|\?\?$|\S*addr2line: |={7} Memory map: |[0-9a-f]+-[0-9a-f]+ [-rwxps]{4} ))");
// jittor::Executor::run_sync() at /src/executor.cc:512
const Pattern SymbolisedPlace(R"(^(?:\(inlined by\) )?\S.* at (\S+):(\d+|\?)(?: \(discriminator \d+\))?$)");
// Segfault, exit
const Pattern Trailer(R"(^(?:Segfault, exit|={10,}|\*\*\* End of error message \*\*\*)$)");
// FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory
const Pattern Complaint(R"((?i)(?:error|exception)\b|\b(?:fatal|failed|failure|assertion|signal|segfault|segmentation)"
                        R"(|abort(?:ed|ing)?|crash(?:ed)?|detected|out of memory|dumped core|SIG[A-Z]{3,4})\b)");
// *** Error in `./app': free(): invalid pointer: 0x0000000001c3e010 ***
const Pattern Fatal(R"(^\*\*\* .* \*\*\*|FATAL ERROR|Fatal error|Check failed|Assertion .*failed)");
// mysqld got signal 11 ;
const Pattern Announcement(
    R"(\b(?:got|crashed by|[Cc]aught|[Rr]eceived(?: fatal)?) signal:? \(?(?:SIG(?:SEGV|ABRT|BUS|ILL|FPE)|4|6|7|8|11)\b)");
// Segmentation fault (Address not mapped to object [(nil)])
const Pattern
    ClosingSignal(R"(^(?:Segmentation fault|Aborted|Bus error|Floating point exception|Illegal instruction) \([A-Z])");
// >  52:   node->spin();
const Pattern Excerpt(R"(^(?:\| +)?(?:(?:> +)?\d+:(?: |$)|Source "))");
// [node12:40211] [ 0] /lib/libc.so.6(+0x3efd0)[0x7faa747d7fd0]
const Pattern MpiLabel(R"(^\[[\w.-]+:\d+ *(?::\d+ *)*\] +)");

// A message may go on for a few lines before its stack.
constexpr int MessageReach = 8;
// The numbers of frames show whether they belong together, so more may lie between them.
constexpr int NumberedMaxGap = 8;

std::string_view textOf(const LogLine& line)
{
    const std::string_view text = trimmed(line.body);
    const Match label = MpiLabel.match(text);
    return label ? label.rest() : text;
}

/// Reads an uncaught C++ exception or a signal handler's report, and the stack under it.
class NativeParser : public CopyableParser<NativeParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = textOf(line);
        if (m_chain.empty())
            return begin(line, text);
        if (m_debugger)
            return m_debugger->feed(line);
        if (m_thrown && !m_chain.hasFrames() && contains(text, " received signal SIGABRT, ")) {
            m_debugger = OwnedParser(gdbLanguage().start(line, {}));
            if (m_debugger)
                return Verdict::More;
        }
        if (auto frame = readNativeFrame(text))
            return addFrame(line, std::move(*frame));
        if (Terminate.matches(text) || LibcxxTerminate.matches(text))
            return Verdict::EndedBefore;
        if (SignalReport.matches(text))
            return addSignal(line, text);
        return m_chain.hasFrames() ? afterFrame(line, text) : beforeFrames(line, text);
    }

    std::vector<TraceChain> finish() override
    {
        if (m_chain.empty())
            return {};
        Trace& first = m_chain.traces().front();
        if (m_outermostFirst)
            std::ranges::reverse(first.frames);
        const bool described = !first.type.empty() || !first.message.empty();
        if (m_handedOver || (m_disposition != Disposition::Uncaught && first.frames.size() < 2))
            return {};
        if (m_debugger)
            adoptDebuggersStacks();
        return m_chain.finish(described ? m_disposition : Disposition::Dump);
    }

private:
    /// Under gdb an uncaught exception ends in SIGABRT, whose stack is the exception's.
    void adoptDebuggersStacks()
    {
        std::vector<Trace> stacks = std::move(m_debugger->finish().front().traces);
        Trace& thrown = m_chain.traces().front();
        Trace& aborted = stacks.front();
        for (const LineRange lines : aborted.lines)
            thrown.take(lines);
        aborted.type = thrown.type;
        aborted.message = thrown.message;
        aborted.messageLine = thrown.messageLine;
        aborted.moreMessage = thrown.moreMessage;
        aborted.lines = thrown.lines;
        m_chain.traces() = std::move(stacks);
    }

    Verdict begin(const LogLine& line, std::string_view text)
    {
        m_chain.open(line);
        m_disposition = Disposition::Uncaught;
        if (const Match thrown = Terminate.match(text)) {
            m_chain.state(line, demangled(thrown[1]), thrown[1].empty() ? thrown[0] : "");
            m_awaitsWhat = m_thrown = true;
        } else if (const Match libcxx = LibcxxTerminate.match(text)) {
            m_chain.state(line, libcxx[1], libcxx[2]);
        } else if (const Match what = What.match(text)) {
            m_chain.state(line, {}, what[1]);
        } else if (auto frame = readNativeFrame(text)) {
            m_disposition = Disposition::Unknown;
            return addFrame(line, std::move(*frame));
        } else if (Banner.matches(text)) {
            m_disposition = Disposition::Unknown;
        } else if (const Match raised = PythonException.match(text)) {
            m_chain.state(line, raised[1], raised[2]);
            m_disposition = Disposition::Unknown;
        } else {
            m_chain.state(line, signalIn(text), text);
            if (m_chain.current().type.empty() && line.level != Level::Fatal && !Fatal.matches(line.text))
                m_disposition = Disposition::Unknown;
        }
        return Verdict::More;
    }

    Verdict addFrame(const LogLine& line, NativeFrame frame)
    {
        if (m_chain.hasFrames()) {
            // backward-cpp and TVM count down to the innermost frame.
            if (m_chain.traces().size() == 1 && m_chain.current().frames.size() == 1)
                m_outermostFirst = frame.number >= 0 && frame.number == m_number - 1 && m_chain.gap() == 0;
            if (!follows(frame.number))
                return Verdict::EndedBefore;
        } else {
            m_chain.adoptAsMessage();
            m_number = -1;
        }
        if (frame.number >= 0)
            m_number = frame.number;
        m_symbolised = textOf(line).starts_with("[bt]");
        m_chain.addFrame(line, std::move(frame.frame));
        return Verdict::More;
    }

    [[nodiscard]] bool follows(int number) const
    {
        // Among numbered frames, it is the second half of a line that was broken.
        if (number < 0)
            return m_chain.gap() <= ChainBuilder::StrayLines;
        if (m_number < 0)
            return false;
        // LLVM may give an inlined frame its caller's number.
        return m_outermostFirst ? number < m_number : number > 0 && number >= m_number;
    }

    Verdict addSignal(const LogLine& line, std::string_view text)
    {
        const std::string_view signal = signalIn(text);
        const Trace& trace = m_chain.current();
        if (trace.type.empty() && trace.message.empty() && trace.frames.empty()) {
            m_chain.state(line, signal, text);
            m_disposition = Disposition::Uncaught;
            return Verdict::More;
        }
        // An uncaught exception or a failed check ends in abort(), which a handler then reports.
        const bool echo = signal == "SIGABRT" && !trace.type.starts_with("SIG") && m_chain.gap() <= 1;
        if (!echo)
            return Verdict::EndedBefore;
        if (m_chain.hasFrames())
            m_chain.open(line, TraceLink::Detail, signal, text);
        else
            m_chain.take(line);
        m_disposition = Disposition::Uncaught;
        return Verdict::More;
    }

    Verdict beforeFrames(const LogLine& line, std::string_view text)
    {
        if (const Match what = What.match(text)) {
            if (!std::exchange(m_awaitsWhat, false))
                return Verdict::EndedBefore;
            m_chain.state(line, m_chain.current().type, what[1]);
        } else if (SignalDetail.matches(text)) {
            m_chain.addMessage(line, text);
        } else if (Banner.matches(text)) {
            m_chain.adoptAsMessage();
            m_chain.take(line);
        } else if (Trailer.matches(text) && m_chain.unbroken()) {
            m_chain.take(line);
        } else if (m_chain.current().message.empty() && text.starts_with("C++ ")) {
            // Paddle's what() is a whole report, which has a parser of its own.
            m_handedOver = true;
            return Verdict::EndedBefore;
        } else {
            return m_chain.decline(line, MessageReach);
        }
        return Verdict::More;
    }

    Verdict afterFrame(const LogLine& line, std::string_view text)
    {
        if (m_chain.gap() > 0)
            return m_chain.decline(line, NumberedMaxGap);
        if (Noise.matches(text)) {
            if (m_symbolised)
                m_chain.extendFrame(line);
            m_chain.addNoise(line);
        } else if (Omission.matches(text) || text.starts_with("*** Aborted at ") || text.starts_with("PC: @ ")) {
            m_chain.take(line);
        } else if (Trailer.matches(text)) {
            m_chain.take(line);
            return Verdict::Done;
        } else if (const Match place = m_symbolised ? SymbolisedPlace.match(text) : Match()) {
            if (Frame* frame = m_chain.extendFrame(line); frame && frame->file.empty() && place.number(2) > 0) {
                frame->file = place[1];
                frame->line = place.number(2);
            }
        } else if (m_outermostFirst && Excerpt.matches(text)) {
            m_chain.extendFrame(line);
        } else if (m_outermostFirst && ClosingSignal.matches(text)) {
            m_chain.state(line, signalIn(text.substr(0, text.find('(') + 1)), text);
            m_disposition = Disposition::Uncaught;
            return Verdict::Done;

        } else {
            return m_chain.decline(line, NumberedMaxGap);
        }
        return Verdict::More;
    }

    ChainBuilder m_chain{TraceKind::Native};
    Disposition m_disposition = Disposition::Unknown;
    OwnedParser m_debugger;
    int m_number = -1;
    bool m_thrown = false;
    bool m_outermostFirst = false;
    bool m_awaitsWhat = false;
    /// addr2line's output may follow each frame.
    bool m_symbolised = false;
    bool m_handedOver = false;
};

/// The message above a stack's first frame; failing that, its banners.
std::span<const LogLine> openingOfStack(std::span<const LogLine> before)
{
    // Servers print pages of advice between the signal and the stack.
    if (const auto announced = fromLast(before, Announcement, ChainBuilder::AnyLines); !announced.empty())
        return announced;
    std::size_t first = before.size();
    int reach = MessageReach;
    for (std::size_t at = first; at-- > 0 && reach > 0;) {
        const std::string_view text = textOf(before[at]);
        if (text.empty())
            continue;
        if (Banner.matches(text) || readNativeFrame(text)) {
            if (reach < MessageReach)
                break;
            first = at;
        } else if (before[at].level >= Level::Error || Complaint.matches(text)) {
            return before.subspan(at);
        } else if (before[at].hasHeader()) {
            break;
        } else {
            --reach;
        }
    }
    return before.subspan(first);
}

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& before)
{
    const std::string_view text = textOf(line);
    if (Terminate.matches(text) || LibcxxTerminate.matches(text) || What.matches(text))
        return startParser<NativeParser>(line);
    if (SignalReport.matches(text)) {
        std::size_t banners = 0;
        while (banners < before().size() && Banner.matches(textOf(before()[before().size() - banners - 1])))
            ++banners;
        return startParser<NativeParser>(line, before().last(banners));
    }
    return readNativeFrame(text) ? startParser<NativeParser>(line, openingOfStack(before())) : nullptr;
}

} // namespace

TraceLanguage nativeLanguage()
{
    return {{"terminate called ",
             "uncaught exception of type",
             "what():",
             "Caught s",
             "*** SIG",
             "Signal: ",
             "frame #",
             "[bt]",
             ") [0x",
             ")[0x",
             "@     0x",
             "@ 0x",
             "   0x0000",
             " node::",
             "#0 0x",
             "#0  0x",
             "   Object \"",
             "   Source \"",
             "#00 pc ",
             " from ??:0"},
            start};
}

} // namespace tracefold

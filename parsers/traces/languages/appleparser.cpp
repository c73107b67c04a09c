// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/nativeframe.h"
#include "parsers/traces/signalnames.h"

namespace tracefold {
namespace {

// Exception Type:  EXC_BAD_ACCESS (SIGSEGV)
const Pattern ExceptionType(R"(^Exception Type:\s+((EXC_\w+|SIG\w+).*))");
// Termination Reason: SIGNAL 11 Segmentation fault: 11
const Pattern Explanation(R"(^(?:Exception (?:Codes|Subtype|Note|Reason)|Termination (?:Reason|Signal|Description)): )"
                          R"(|^\*\*\* Terminating app |^abort\(\) called|^Library not loaded: |Fatal error: )");
// Thread 7 Crashed:: Dispatch queue: com.apple.main-thread
const Pattern Thread(R"(^Thread (\d+)( Crashed)?(?::$|::))");
// Thread 7 name:  Dispatch queue: com.apple.main-thread
const Pattern ThreadName(R"(^Thread \d+ name:)");
// Last Exception Backtrace:
const Pattern ExceptionStack(R"(^(?:Last Exception Backtrace|Application Specific Backtrace \d+):)");
// Thread 7 crashed with ARM Thread State (64-bit):
// 0x100000000 - 0x100ffffff App arm64  <3c1e> /var/App.app/App
const Pattern
    Dump(R"(^(?:Thread \d+ crashed with |\w{2,6}: 0x[0-9a-f]{8}|Binary Images:|0x[0-9a-f]+ +- +0x[0-9a-f]+ ))");
// *** Terminating app due to uncaught exception 'NSRangeException', reason: 'index 3 beyond bounds'
const Pattern Uncaught(R"(\*\*\* Terminating app due to uncaught exception '(\w+)', reason: '(.*?)'?$)");
// *** First throw call stack:
const Pattern ThrowStack(R"(^(?:\*\*\* First throw call stack:|[()]|libc\+\+abi.* NSException)$)");

/// Reads the crash report of macOS and iOS, and the console's report of an uncaught Objective-C exception.
class AppleParser : public CopyableParser<AppleParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.body);
        if (m_chain.empty())
            return begin(line, text);
        if (ExceptionType.matches(text) || (m_console && Uncaught.matches(text)))
            return Verdict::EndedBefore;
        if (const Match thread = Thread.match(text)) {
            if (thread[2].empty() || !m_chain.traces().front().frames.empty())
                m_chain.open(line, TraceLink::Detail);
            else
                m_chain.resume(0);
            m_chain.take(line);
            m_chain.current().thread = thread[1];
        } else if (ExceptionStack.matches(text)) {
            m_chain.open(line, TraceLink::Detail, {}, text);
        } else if (Dump.matches(text)) {
            m_chain.addNoise(line);
        } else if (auto frame = readNativeFrame(text)) {
            m_chain.addFrame(line, std::move(frame->frame));
        } else if (ThreadName.matches(text) || ThrowStack.matches(text)) {
            m_chain.take(line);
        } else if (m_chain.currentIndex() == 0 && !m_chain.hasFrames() && Explanation.matches(text)) {
            m_chain.addMessage(line, text);
        } else {
            return m_chain.decline(line, m_console ? ChainBuilder::StrayLines : ChainBuilder::AnyLines);
        }
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override { return m_chain.finish(Disposition::Uncaught); }

private:
    Verdict begin(const LogLine& line, std::string_view text)
    {
        if (const Match type = ExceptionType.match(text)) {
            const std::string_view signal = signalIn(type[1]);
            m_chain.open(line, TraceLink::None, signal.empty() ? type[2] : signal, type[1]);
        } else if (const Match uncaught = Uncaught.match(text)) {
            m_chain.open(line, TraceLink::None, uncaught[1], uncaught[2]);
            m_console = true;
        }
        return m_chain.empty() ? Verdict::EndedBefore : Verdict::More;
    }

    ChainBuilder m_chain{TraceKind::Native};
    bool m_console = false;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& /*before*/)
{
    return startParser<AppleParser>(line);
}

} // namespace

TraceLanguage appleLanguage()
{
    return {{"Exception Type:", "*** Terminating app "}, start};
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/symbols.h"

namespace tracefold {
namespace {

// # A fatal error has been detected by the Java Runtime Environment:
const Pattern Title(R"(^# (?:A fatal error has been detected by|There is insufficient memory for) the Java Runtime)");
// #  SIGSEGV (0xb) at pc=0x00007f3c2d1e4a10, pid=4021, tid=4022
const Pattern
    Cause(R"(^# +((?:(SIG[A-Z]+|EXCEPTION_\w+) \(0x|Internal Error|Native memory allocation |Out of Memory Error).*))");
// #  fatal error: OutOfMemory encountered: Java heap space
const Pattern Remark(R"(^# +((?:fatal error: |guarantee\(|assert\(|Error: |Out of Memory Error).*))");
// Current thread (0x00007f3c28016000):  JavaThread "main" [_thread_in_native, id=4022]
const Pattern Thread(R"re(^Current thread \(0x\w+\):[^"]*(?:"(.*?)")?)re");
// Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
const Pattern StackTitle(R"(^(?:Native|Java) frames: \()");
// C  [libc.so.6+0x18b6e5]  __strlen_avx2+0x15
const Pattern CompiledFrame(R"(^[CV] +(?:\[(.+?)\+0x\w+\](?: +(.*?)(?:\+0x\w+)?(?: +\((\S+):(\d+)\))?)?|0x\w+)$)");
// J 812 c2 java.lang.String.hashCode()I java.base@17 (49 bytes) @ 0x00007f3c1d
// v  ~StubRoutines::call_stub
const Pattern ManagedFrame(R"(^(?:[jJA] +(?:\d+%? +)?(?:(?i:c[12]|jvmci) +)?([^\s(]+)\(|v +(~.*?)(?: 0x\w+)?$))");

/// Reads the JVM's own crash report, hs_err_pid*.log, or the head of it that goes to the console.
class HotspotParser : public CopyableParser<HotspotParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.body);
        if (Title.matches(text)) {
            if (!m_chain.empty())
                return Verdict::EndedBefore;
            m_chain.open(line, TraceLink::None, {}, text.substr(2));
        } else if (text.starts_with('#') && !m_inStack && m_chain.gap() == 0) {
            readHead(line, text);
        } else if (const Match thread = Thread.match(text)) {
            m_chain.current().thread = thread[1];
            m_chain.take(line);
        } else if (StackTitle.matches(text)) {
            if (m_chain.hasFrames())
                m_chain.open(line, TraceLink::Detail);
            m_chain.take(line);
            m_inStack = true;
        } else if (auto frame = m_inStack ? readFrame(text) : std::nullopt) {
            m_chain.addFrame(line, std::move(*frame));
        } else {
            return m_chain.decline(line, m_inStack ? 1 : ChainBuilder::AnyLines);
        }
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override
    {
        if (Trace& crash = m_chain.traces().front(); crash.frames.empty() && m_problematic)
            crash.frames.push_back(std::move(*m_problematic));
        return m_chain.finish(Disposition::Uncaught);
    }

private:
    static std::optional<Frame> readFrame(std::string_view text)
    {
        if (const Match compiled = CompiledFrame.match(text))
            return makeFrame(demangled(compiled[2]), compiled[3], compiled.number(4), compiled[1]);
        if (const Match managed = ManagedFrame.match(text))
            return makeFrame(managed[1].empty() ? managed[2] : managed[1]);
        return std::nullopt;
    }

    void readHead(const LogLine& line, std::string_view text)
    {
        if (const Match cause = m_stated ? Match() : Cause.match(text)) {
            m_chain.state(line, cause[2], cause[1]);
            m_stated = true;
        } else if (const Match remark = Remark.match(text)) {
            m_chain.addMessage(line, remark[1]);
        } else if (auto frame = readFrame(trimmed(text.substr(1)))) {
            frame->lines = line.lines();
            m_problematic = std::move(frame);
        }
        m_chain.take(line);
    }

    ChainBuilder m_chain{TraceKind::Java};
    /// The one frame that the head names.
    std::optional<Frame> m_problematic;
    bool m_stated = false;
    bool m_inStack = false;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& /*before*/)
{
    return Title.matches(trimmed(line.body)) ? startParser<HotspotParser>(line) : nullptr;
}

} // namespace

TraceLanguage hotspotLanguage()
{
    return {{" the Java Runtime Environment"}, start};
}

} // namespace tracefold

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/opening.h"
#include "parsers/traces/signalnames.h"

namespace tracefold {
namespace {

// ==4021==
const Pattern Pid(R"(^==(?:[\d:.]+ )?\d+== *)");
// by 0x109182: parse (parse.c:12)
// at 0x48407B4: malloc (in /usr/libexec/valgrind/vgpreload_memcheck-amd64-linux.so)
const Pattern StackFrame(R"(^(at|by) 0x[0-9A-F]+: (.*?)(?: \((?:in (.+)|([^()]+):(\d+))\))?$)");
// Invalid read of size 4
// 40 bytes in 1 blocks are definitely lost in loss record 1 of 1
const Pattern
    Kind(R"(^(?|(Invalid (?:read|write|free))|(Mismatched free)|.*(uninitialised (?:value|byte))|(Possible data race))"
         R"(|.* are (\w+ lost|still reachable) in loss record))");
// Process terminating with default action of signal 11 (SIGSEGV)
const Pattern Termination(R"(^(?:==.*== )?Process terminating with default action of signal )");
// Address 0x4a3d068 is 0 bytes after a block of size 40 alloc'd
const Pattern
    Explanation(R"(^(?:Address 0x|Block was alloc'd at|Uninitialised value was |This conflicts with |Locks held: ))");

std::string_view withoutPid(std::string_view text)
{
    const Match pid = Pid.match(text);
    return pid ? pid.rest() : text;
}

std::string_view textOf(const LogLine& line)
{
    return withoutPid(trimmed(line.body));
}

/// Reads one error of Valgrind, with the stacks that explain it.
class ValgrindParser : public CopyableParser<ValgrindParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = textOf(line);
        if (const Match frame = StackFrame.match(text)) {
            if (m_chain.empty() || (frame[1] == "at" && m_chain.hasFrames()))
                m_chain.open(line, TraceLink::Detail);
            m_chain.addFrame(line, makeFrame(frame[2] == "???" ? "" : frame[2], frame[4], frame.number(5), frame[3]));
        } else if (m_chain.empty()) {
            m_chain.open(line, TraceLink::None, Termination.matches(text) ? signalIn(text) : Kind.match(text)[1], text);
        } else if (text.empty() || Kind.matches(text)) {
            return Verdict::EndedBefore;
        } else if (!m_chain.hasFrames()) {
            m_chain.addMessage(line, text);
        } else if (Explanation.matches(text)) {
            m_chain.open(line, TraceLink::Detail, {}, text);
        } else {
            return m_chain.decline(line, 1);
        }
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override
    {
        const std::string& type = m_chain.traces().front().type;
        const bool harmless = type == "still reachable" || type == "possibly lost";
        return m_chain.finish(harmless ? Disposition::Ignored : Disposition::Uncaught);
    }

private:
    ChainBuilder m_chain{TraceKind::Valgrind};
};

Opening classify(std::string_view text)
{
    return StackFrame.matches(withoutPid(text)) ? Opening::Frame : Opening::Other;
}

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& before)
{
    if (!StackFrame.matches(textOf(line)))
        return nullptr;
    std::span<const LogLine> opening = fromLast(before(), Termination, 1);
    if (opening.empty())
        opening = openingOf(line, before(), classify);
    // Helgrind lists the locks between the message and the stack.
    if (!opening.empty() && opening.size() < before().size() && textOf(opening.front()).starts_with("Locks held: "))
        opening = before().last(opening.size() + 1);
    return startParser<ValgrindParser>(line, opening);
}

} // namespace

TraceLanguage valgrindLanguage()
{
    return {{"   at 0x", "= at 0x"}, start};
}

} // namespace tracefold

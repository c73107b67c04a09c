// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/javaframe.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/opening.h"

#include <algorithm>

namespace tracefold {
namespace {

// Exception in thread "main" java.lang.IllegalStateException: closed
const Pattern InThread(R"re(Exception in thread "(.*?)":? *)re");
// Caused by: java.net.ConnectException: Connection refused
const Pattern
    Link(R"(^(?:(Caused by|Cause|Nested exception)|(Suppressed)|(Wrapped by)):(?: +|$)(?:\[CIRCULAR REFERENCE: ?)?)");
// java.lang.IllegalStateException: closed
// : org.apache.spark.SparkException: Job aborted, as Py4J passes it on
const Pattern Throwable(
    R"(^(?:: )?((?:[\w$]++\.)*+(?:[A-Z][\w$]*)?(?:Exception|Error|Throwable|Failure)[\w$]*+)(?:[:;] ?(.*))?$)");
// kotlinx.coroutines.Cancelled: job was cancelled
const Pattern ClassName(R"(^((?:[a-z_$][\w$]*\.)+[\w$]+)(?:: ?(.*))?$)");
// Lost task 0.0 in stage 0.0: java.io.IOException: Broken pipe
const Pattern
    Mention(R"((?<![\w$.])((?:[a-z][\w$]*\.)+[A-Z][\w$]*(?:Exception|Error|Throwable|Failure))(?:: ?(.*))?$)");
// java.lang.AssertionError at CartTest.java:17, as Gradle sums up a failed test
const Pattern Brief(R"(^((?:[a-z][\w$]*\.)+[A-Z][\w$]*) at (\w+\.\w+):(\d+)$)");
// ... 12 common frames omitted
const Pattern Omission(R"(^(?:\.\.\. ?(?:\d+ (?:more|common frames omitted|trimmed|elided)|suppressed \d+|\(\d+ ))"
                       R"(|\.\.\.$|\[\.\.\.\]$|at .*[(.]))");
// Original Stack Trace:
const Pattern ReactorStack(R"(^(?:Original Stack Trace|Stack trace):$)");
// FATAL EXCEPTION: main
const Pattern AndroidCrash(R"(^(?:\*\*\* )?FATAL EXCEPTION(?: IN SYSTEM PROCESS)?: (.*))");
// "pool-1-thread-2" #14 prio=5 os_prio=0 tid=0x00007f nid=0x5e03 waiting on condition
const Pattern DumpedThread(R"re(^"(.*?)"(?::$| .*\b(?:prio|tid|Id)=))re");
// - locked <0x000000076ab62208> (a java.lang.Object)
const Pattern
    ThreadState(R"(^(?:java\.lang\.Thread\.State: |- (?:locked|waiting|parking|sleeping|blocked|eliminated|None|<0x))"
                R"(|Locked ownable synchronizers:|No compile task|\| \w+=|native: #\d|\(no managed stack))");

/// Mention takes microseconds to fail on an ordinary line, and each trace has several of those around it.
bool mentionsThrowable(std::string_view text)
{
    const bool possible = contains(text, "Exception") || contains(text, "Error") || contains(text, "Throwable")
        || contains(text, "Failure");
    return possible && Mention.matches(text);
}

Opening classify(std::string_view text)
{
    if (readJavaFrame(text) || ThreadState.matches(text))
        return Opening::Frame;
    if (Link.matches(text))
        return Opening::Cause;
    if (Throwable.matches(text) || Brief.matches(text) || DumpedThread.matches(text))
        return Opening::Header;
    return mentionsThrowable(text) ? Opening::Mention : Opening::Other;
}

/// Where indentation is lost, finds the causes that are a suppressed exception's. \a traces are as printed. A cause's
/// outermost frame is in the method that caught and wrapped it, so it tells whose cause it is if only one ran there.
void markCausesOfSuppressed(std::vector<Trace>& traces)
{
    const Trace* owner = &traces.front();
    for (auto trace = traces.begin() + 1; trace != traces.end(); ++trace) {
        const auto ranThere = [&trace](const Trace& wrapper) {
            return std::ranges::count(wrapper.frames, trace->frames.back().function, &Frame::function) > 0;
        };
        if (trace[-1].link == TraceLink::Detail && !trace->frames.empty() && ranThere(trace[-1]) && !ranThere(*owner))
            trace->link = TraceLink::Detail;
        if (trace->link != TraceLink::Detail)
            owner = &*trace;
    }
}

/// Reads a throwable with its causes, or a thread dump.
class JavaParser : public CopyableParser<JavaParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.body);
        if (const auto frame = readJavaFrame(text))
            return addFrame(line, *frame);
        if (m_chain.empty())
            return begin(line, text);
        if (m_disposition == Disposition::Dump)
            return readDump(line, text);
        if (const Match link = Link.match(text))
            return addLink(line, link);
        if (m_awaitsThrowable && classify(text) != Opening::Other) {
            m_awaitsThrowable = false;
            describe(line, text);
            return Verdict::More;
        }
        if (m_chain.gap() == 0 && Omission.matches(text)) {
            m_chain.take(line);
            m_inMessage = false;
            return Verdict::More;
        }
        return decline(line, text);
    }

    std::vector<TraceChain> finish() override
    {
        // It was some other tool's "Caused by:".
        if (m_awaitsThrowable && m_chain.traces().size() > 1)
            m_chain.traces().pop_back();
        if (m_suppressedIsFlat)
            markCausesOfSuppressed(m_chain.traces());
        if (m_disposition != Disposition::Dump && !m_rootFirst)
            m_chain.putLastCauseFirst();
        return m_chain.finish(m_disposition);
    }

private:
    Verdict begin(const LogLine& line, std::string_view text)
    {
        Trace& trace = m_chain.open(line);
        m_headed = line.hasHeader();
        if (const Match thread = InThread.match(text)) {
            trace.thread = thread[1];
            m_disposition = trace.thread == "main" ? Disposition::Uncaught : Disposition::ThreadDied;
            m_awaitsThrowable = thread.rest().empty();
            describe(line, thread.rest());
        } else if (const Match crash = AndroidCrash.match(text)) {
            trace.thread = crash[1];
            m_disposition = Disposition::Uncaught;
            m_awaitsThrowable = true;
        } else if (const Match dumped = DumpedThread.match(text)) {
            trace.thread = dumped[1];
            m_disposition = Disposition::Dump;
        } else {
            const Match link = Link.match(text);
            describe(line, link ? link.rest() : text);
            // Thread.dumpStack()
            if (trace.type == "java.lang.Exception" && trace.message == "Stack trace")
                m_disposition = Disposition::Ignored;
        }
        return Verdict::More;
    }

    void describe(const LogLine& line, std::string_view text)
    {
        if (const Match brief = Brief.match(text)) {
            m_chain.state(line, brief[1], {});
            addFrame(line, {.file = brief[2], .line = brief.number(3)});
            return;
        }
        for (const Pattern* form : {&Throwable, &ClassName, &Mention}) {
            if (const Match thrown = form->match(text)) {
                m_chain.state(line, thrown[1], thrown[2]);
                return;
            }
        }
        m_chain.state(line, {}, text);
    }

    Verdict addFrame(const LogLine& line, const JavaFrame& frame)
    {
        if (m_chain.empty())
            m_chain.open(line);
        if (m_inMessage)
            m_chain.adoptAsMessage();
        m_inMessage = m_awaitsThrowable = false;
        m_chain.addFrame(line, makeFrame(frame.function, frame.file, frame.line, frame.module));
        return Verdict::More;
    }

    Verdict addLink(const LogLine& line, const Match& link)
    {
        // Other tools say "Caused by:" too.
        if (m_chain.gap() > 0 && !m_inMessage && !ClassName.matches(link.rest()))
            return Verdict::EndedBefore;
        if (m_inMessage)
            m_chain.adoptAsMessage();
        const std::size_t indent = indentOf(line.body);
        const bool suppressed = !link[2].empty();
        if (m_chain.current().link != TraceLink::Detail)
            m_suppressedIndent = suppressed ? indent : 0;
        m_suppressedIsFlat = m_suppressedIsFlat || (suppressed && indent == 0);
        // Its indentation tells a suppressed exception's cause from that of the exception above it.
        const bool detail = suppressed || (m_suppressedIndent > 0 && indent >= m_suppressedIndent);
        m_rootFirst = m_rootFirst || !link[3].empty();
        m_chain.open(line, detail ? TraceLink::Detail : TraceLink::Wraps);
        // Gradle puts the cause on the next line.
        m_awaitsThrowable = link.rest().empty();
        m_inMessage = true;
        describe(line, link.rest());
        return Verdict::More;
    }

    Verdict decline(const LogLine& line, std::string_view text)
    {
        if (m_chain.current().link == TraceLink::Detail && ReactorStack.matches(text)) {
            // Reactor prints an exception's own frames after the note that it has added to it.
            m_chain.adoptAsMessage();
            std::size_t owner = m_chain.currentIndex();
            while (owner > 0 && m_chain.traces()[owner].link == TraceLink::Detail)
                --owner;
            m_chain.resume(owner);
            m_chain.take(line);
            m_inMessage = false;
            return Verdict::More;
        }
        if (InThread.matches(text) || AndroidCrash.matches(text))
            return Verdict::EndedBefore;
        if (m_inMessage) {
            const bool nextRecord = line.time && line.hasHeader() && !m_headed;
            const bool another = !m_awaitsThrowable
                && (nextRecord ? mentionsThrowable(text) : m_chain.gap() > 0 && Throwable.matches(text));
            return another ? Verdict::EndedBefore : m_chain.decline(line, ChainBuilder::AnyLines);
        }
        if (classify(text) != Opening::Other)
            return Verdict::EndedBefore;
        return m_chain.decline(line, ChainBuilder::StrayLines);
    }

    Verdict readDump(const LogLine& line, std::string_view text)
    {
        if (const Match thread = DumpedThread.match(text))
            m_chain.open(line, TraceLink::Detail).thread = thread[1];
        else if (ThreadState.matches(text))
            m_chain.extendFrame(line);
        else if (classify(text) != Opening::Other)
            return Verdict::EndedBefore;
        else
            return m_chain.decline(line, 1);
        m_inMessage = false;
        return Verdict::More;
    }

    ChainBuilder m_chain{TraceKind::Java};
    Disposition m_disposition = Disposition::Unknown;
    std::size_t m_suppressedIndent = 0;
    bool m_suppressedIsFlat = false;
    /// The current trace has neither a frame nor "... 12 more" yet.
    bool m_inMessage = true;
    /// The trace has begun, but its throwable is on a later line.
    bool m_awaitsThrowable = false;
    /// The first line has a logger's header, so the rest may have one too, as in logcat.
    bool m_headed = false;
    /// Logback's "Wrapped by" order.
    bool m_rootFirst = false;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& before)
{
    const std::string_view text = trimmed(line.body);
    const auto frame = readJavaFrame(text);
    if (!frame) {
        const Match thread = InThread.match(text);
        const bool uncaught = thread && (thread.rest().empty() || classify(thread.rest()) != Opening::Other);
        return uncaught || AndroidCrash.matches(text) || Brief.matches(text) ? startParser<JavaParser>(line) : nullptr;
    }
    if (!frame->certain)
        return nullptr;
    const std::span<const LogLine> opening = openingOf(line, before(), classify);
    const bool believed
        = text.starts_with("at ") || (!opening.empty() && classify(trimmed(opening.front().body)) != Opening::Other);
    return believed ? startParser<JavaParser>(line, opening) : nullptr;
}

} // namespace

TraceLanguage javaLanguage()
{
    return {{"\tat ", ".java:", ".kt:", ".scala:", ".groovy:", ".clj:", "(Native Method)", "(Unknown Source",
             "(SourceFile:", "Exception in thread \"", "FATAL EXCEPTION"},
            start};
}

} // namespace tracefold

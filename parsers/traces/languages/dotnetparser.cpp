// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/opening.h"

#include <algorithm>
#include <utility>

namespace tracefold {
namespace {

// The words around a frame are in the user's language.
// at Shop.Cart.Add(Item item) in C:\src\Cart.cs:line 31
// bei Shop.Cart.Add(Item item) in C:\src\Cart.cs:Zeile 31.
// at Shop.Cart.Add (Shop.Item item) [0x00012] in /src/Cart.cs:31
const Pattern
    StackFrame(R"(^(?:at|bei|à|en|em|in|w|v|vid|ved|bij|в|在|於|于|場所|위치:|konum:) )"
               R"((?:\(wrapper [\w-]+\) |(?:async )?[\w<>\[\],?]+ (?=[\w.]+\.))?)"
               R"(([\w<][^\s(]*\.[^(]*?|lambda_method\d*) ?\((?:[^():]|\([^()]*\))*\)(?:\+[^\s(]+(?:\(.*?\))?)?)"
               R"((?: ?[<\[]0x[\w +]+[>\]])?(?: \S+ (.+):(?:\S+ )?(\d+)\.?)?(?: x \d+)?$)");
// Unhandled exception. System.InvalidOperationException: Sequence contains no elements
const Pattern Unhandled(R"(^(?:Unhandled [Ee]xception[.:]|Fatal error\.|Process terminated\.|Exception Info:)"
                        R"(|(?=Stack overflow\.$)) *)");
// Npgsql.PostgresException (0x80004005): 42P01: relation "orders" does not exist
const Pattern Exception(R"((?<![\w.])((?:\w+\.)*[\w+]*Exception(?:`\d\[.*?\])?)(?: \([\w -]+\))?(?: ?: ?(.*))?$)");
// Shop.OrderMissing: no order 7
const Pattern AnyClass(R"(^((?:[A-Za-z_]\w*\.)+[A-Z][\w+]*)(?: \([\w -]+\))?(?:: (.*))?$)");
// Repeated 19273 times:
const Pattern Repeat(R"(^Repeat(?:ed)? (\d+) times:$)");
// ---> (Inner Exception #1) System.TimeoutException: The operation has timed out.
const Pattern Inner(R"(^-{3,}> (\(Inner Exception #\d+\) )?)");
// --- End of inner exception stack trace ---
const Pattern Separator(R"(^(?:--- .*?(?:(inner|intern|内部|內部|внутрен|내부|wewn).*)?---|<---|-{32})$)");
// Error Message:
const Pattern TestMessage(R"(^Error Message:$)");
// Repeat 19273 times:
const Pattern
    Caption(R"(^(?:Stack ?[Tt]race:|Repeat(?:ed)? \d+ times:|Server stack trace:|Exception rethrown at \[\d+\]:)$)");
// SqlState: 42P01
const Pattern Datum(R"(^(?:Exception data:$|[A-Z]\w+: \S))");

constexpr std::string_view Arrow = " ---> ";

std::optional<Frame> readFrame(std::string_view text)
{
    const Match frame = StackFrame.match(text);
    if (!frame)
        return std::nullopt;
    // Mono has <9f0df102fe6e4cfea29d2e46f585d8a5>:0 for an unknown place.
    return makeFrame(frame[1], frame[2].starts_with('<') ? "" : frame[2], frame.number(3));
}

Opening classify(std::string_view text)
{
    if (readFrame(text) || Separator.matches(text))
        return Opening::Frame;
    if (Inner.matches(text))
        return Opening::Cause;
    if (Unhandled.matches(text) || TestMessage.matches(text))
        return Opening::Header;
    const Match exception = Exception.match(text);
    if (!exception)
        return Opening::Other;
    return exception.begin() == 0 ? Opening::Header : Opening::Mention;
}

/// Reads a .NET exception. The messages come from the outermost inwards, and then the stacks from the innermost out.
class DotnetParser : public CopyableParser<DotnetParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        std::string_view text = trimmed(line.body);
        if (text.size() > 4 && text.ends_with("<---"))
            text.remove_suffix(4);
        if (auto frame = readFrame(text))
            return addFrame(line, std::move(*frame));
        if (m_chain.empty())
            return begin(line, text);
        if (const Match inner = Inner.match(text)) {
            endMessage();
            m_inDetail = m_inDetail || !inner[1].empty();
            openEach(line, inner.rest());
        } else if (const Match separator = Separator.match(text)) {
            endMessage();
            m_chain.addNoise(line);
            if (m_chain.hasFrames() && m_chain.current().frames.back().repeats == m_repeats)
                m_repeats = 1;
            if (!separator[1].empty() && m_chain.currentIndex() > 0)
                m_chain.resume(m_chain.currentIndex() - 1);
        } else if (Caption.matches(text)) {
            endMessage();
            m_chain.take(line);
            m_repeats = std::max(1, Repeat.match(text).number(1));
        } else if (m_inMessage) {
            return readMessage(line, text);
        } else if (classify(text) != Opening::Other) {
            return Verdict::EndedBefore;
        } else if (m_chain.unbroken() && (m_inData || text == "Exception data:") && Datum.matches(text)) {
            m_inData = true;
            m_chain.addMessage(line, text);
        } else {
            return m_chain.decline(line, ChainBuilder::StrayLines);
        }
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override
    {
        m_chain.putLastCauseFirst();
        return m_chain.finish(m_disposition);
    }

private:
    Verdict begin(const LogLine& line, std::string_view text)
    {
        if (const Match unhandled = Unhandled.match(text)) {
            m_disposition = Disposition::Uncaught;
            text = unhandled.rest();
        } else if (const Match inner = Inner.match(text)) {
            text = inner.rest();
        }
        openEach(line, TestMessage.matches(text) ? "" : text);
        return Verdict::More;
    }

    /// The .NET Framework prints all the messages on one line.
    void openEach(const LogLine& line, std::string_view text)
    {
        for (bool more = true; more;) {
            const std::size_t arrow = text.find(Arrow);
            m_chain.open(line, m_inDetail ? TraceLink::Detail : TraceLink::Wraps);
            describe(line, text.substr(0, arrow));
            more = arrow != std::string_view::npos;
            text.remove_prefix(more ? arrow + Arrow.size() : 0);
        }
        m_inMessage = true;
    }

    void describe(const LogLine& line, std::string_view text)
    {
        // Where the runtime prints a class for certain, its name need not end in "Exception".
        const bool certain = m_disposition == Disposition::Uncaught || m_chain.traces().size() > 1;
        const Match named = certain ? AnyClass.match(text) : Match();
        const Match exception = named ? named : Exception.match(text);
        m_chain.state(line, exception[1], exception ? exception[2] : text);
    }

    Verdict readMessage(const LogLine& line, std::string_view text)
    {
        if (const Trace& trace = m_chain.current(); trace.type.empty() && trace.message.empty() && !text.empty()) {
            describe(line, text.substr(0, text.find(Arrow)));
            if (!contains(text, Arrow))
                return Verdict::More;
        }
        const std::size_t arrow = text.find(Arrow);
        if (arrow == std::string_view::npos)
            return m_chain.decline(line, ChainBuilder::AnyLines);
        m_chain.adoptAsMessage();
        if (m_chain.current().messageLine != line.number)
            m_chain.addMessage(line, text.substr(0, arrow));
        openEach(line, text.substr(arrow + Arrow.size()));
        return Verdict::More;
    }

    void endMessage()
    {
        if (std::exchange(m_inMessage, false))
            m_chain.adoptAsMessage();
    }

    Verdict addFrame(const LogLine& line, Frame frame)
    {
        if (m_chain.empty())
            m_chain.open(line);
        endMessage();
        m_inData = false;
        frame.repeats = m_repeats;
        m_chain.addFrame(line, std::move(frame));
        return Verdict::More;
    }

    ChainBuilder m_chain{TraceKind::Dotnet};
    Disposition m_disposition = Disposition::Unknown;
    /// How often the frames between two rules of a stack overflow recur.
    int m_repeats = 1;
    bool m_inMessage = true;
    bool m_inData = false;
    /// Among the further exceptions of an AggregateException.
    bool m_inDetail = false;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& before)
{
    if (!readFrame(trimmed(line.body)))
        return nullptr;
    const std::span<const LogLine> opening = openingOf(line, before(), classify);
    // Mono and the Windows event log announce a crash on a line of its own.
    const std::size_t announcement = fromLast(before().first(before().size() - opening.size()), Unhandled, 0).size();
    return startParser<DotnetParser>(line, before().last(opening.size() + announcement));
}

} // namespace

TraceLanguage dotnetLanguage()
{
    return {{"   at ", " System.", "at Microsoft.", ".cs:", ".vb:", ".fs:"}, start};
}

} // namespace tracefold

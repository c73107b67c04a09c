// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/opening.h"
#include "parsers/traces/languages/rubyframe.h"

#include <algorithm>

namespace tracefold {
namespace {

// divided by 0 (ZeroDivisionError)
const Pattern TrailingClass(R"(^(.*?) ?\(([A-Z]\w*(?:::[A-Z]\w*)*)\)$)");
// ActiveRecord::RecordNotFound (Couldn't find Order with 'id'=7):
// Errno::ENOENT: No such file or directory
const Pattern Header(
    R"(^(?:# )?(?:Caused by: )?((?:[A-Z]\w*::)+[A-Z]\w*|[A-Z]\w*(?:Error|Exception)|Exception|Interrupt|SystemExit))"
    R"((?|: (.*)|:()| \((.*?)(?:\):?)?| - (.*?):?)$)");
// Failure/Error: expect(cart.total).to eq(3)
const Pattern Expectation(R"(^Failure/Error:(?: (.*))?$)");
// # --- Caused by: ---
const Pattern CauseTitle(R"(^(?:# --- Caused by: ---|Caused by:|Causes:)$)");
// ... 10066 levels...
const Pattern Filler(R"(^(?:\.\.\. \d+ levels\.\.\.|# -{10,})$)");
// ^^^^^
const Pattern Carets(R"(^\^+$)");
// rake aborted!
const Pattern Aborted(R"(^(?:rake|rails|bin/rails) aborted!$)");

constexpr int MessageReach = 24;

Opening classify(std::string_view text)
{
    if (readRubyFrame(text))
        return Opening::Frame;
    if (Expectation.matches(text))
        return Opening::Header;
    // RSpec has the class on a line of its own, and the message under it may start with another.
    if (const Match header = Header.match(text))
        return header[2].empty() ? Opening::Header : Opening::Mention;
    return Opening::Other;
}

/// Reads a Ruby exception as the interpreter, Rails, Rake, RSpec and Minitest print it.
class RubyParser : public CopyableParser<RubyParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.body);
        if (auto frame = readRubyFrame(text))
            return frame->message ? addRaise(line, std::move(*frame)) : addFrame(line, std::move(*frame));
        if (m_chain.empty() || (m_awaitsHeader && !text.empty())) {
            describe(line, text);
        } else if (m_inMessage) {
            return readMessage(line, text);
        } else if (m_chain.gap() == 0 && Filler.matches(text)) {
            m_chain.take(line);
        } else if (m_chain.gap() == 0 && CauseTitle.matches(text)) {
            m_chain.open(line, TraceLink::Wraps);
            m_awaitsHeader = true;
        } else if (m_chain.gap() == 0 && text.starts_with("Caused by: ")) {
            m_chain.open(line, TraceLink::Wraps);
            describe(line, text);
        } else {
            return m_chain.decline(line, m_chain.unbroken() && classify(text) == Opening::Other ? 1 : 0);
        }
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override
    {
        if (m_reversed) {
            for (Trace& trace : m_chain.traces())
                std::ranges::reverse(trace.frames);
        } else {
            m_chain.putLastCauseFirst();
        }
        return m_chain.finish(m_disposition);
    }

private:
    void describe(const LogLine& line, std::string_view text)
    {
        if (m_chain.empty())
            m_chain.open(line);
        m_awaitsHeader = Aborted.matches(text);
        m_inMessage = true;
        if (m_awaitsHeader)
            m_disposition = Disposition::Uncaught;
        else if (const Match header = Header.match(text))
            m_chain.state(line, header[1], header[2]);
        else if (!Expectation.matches(text))
            m_chain.state(line, {}, text);
    }

    Verdict readMessage(const LogLine& line, std::string_view text)
    {
        Trace& trace = m_chain.current();
        // Before Ruby 2.5, the class follows the message's last line.
        const Match end = m_raised && trace.type.empty() ? TrailingClass.match(text) : Match();
        if (end) {
            m_chain.adoptAsMessage();
            m_chain.addMessage(line, end[1]);
            trace.type = end[2];
        } else if (m_raised && m_chain.gap() == 1 && Carets.matches(text)) {
            m_chain.adoptAsMessage();
            m_chain.addMessage(line, text);
            m_highlighted = true;
        } else if (trace.link == TraceLink::Wraps && text.starts_with("# ")) {
            m_chain.addMessage(line, text.substr(2));
        } else {
            return m_chain.decline(line, m_raised ? MessageReach : ChainBuilder::AnyLines);
        }
        return Verdict::More;
    }

    /// The interpreter puts the message on the innermost frame's line.
    Verdict addRaise(const LogLine& line, RubyFrame raise)
    {
        const bool endsStack = m_reversed && !m_raised;
        if (!endsStack) {
            // A cause follows without a gap, after its exception's callers or highlighted source.
            if (!m_chain.empty() && (!m_raised || !m_chain.unbroken() || (m_inMessage && !m_highlighted)))
                return Verdict::EndedBefore;
            m_chain.open(line, TraceLink::Wraps);
        }
        const Match typed = TrailingClass.match(*raise.message);
        m_chain.state(line, typed[2], typed ? typed[1] : *raise.message);
        m_chain.addFrame(line, std::move(raise.frame));
        if (m_disposition == Disposition::Unknown)
            m_disposition = Disposition::Uncaught;
        m_raised = m_inMessage = true;
        m_highlighted = false;
        return Verdict::More;
    }

    Verdict addFrame(const LogLine& line, RubyFrame frame)
    {
        if (m_chain.empty()) {
            m_chain.open(line);
        } else if (m_reversed && m_raised) {
            if (!frame.numbered || !m_chain.unbroken())
                return Verdict::EndedBefore;
            m_chain.open(line, TraceLink::Wraps);
            m_raised = false;
        } else if (m_inMessage) {
            m_chain.adoptAsMessage();
        }
        m_reversed = m_reversed || frame.numbered;
        m_inMessage = m_awaitsHeader = false;
        m_chain.addFrame(line, std::move(frame.frame));
        return Verdict::More;
    }

    ChainBuilder m_chain{TraceKind::Ruby};
    Disposition m_disposition = Disposition::Unknown;
    bool m_inMessage = false;
    bool m_awaitsHeader = false;
    /// The current trace has its message on a frame's line.
    bool m_raised = false;
    /// Its message ends in a line of source and carets.
    bool m_highlighted = false;
    /// Ruby 2.5 to 2.7 on a terminal: the innermost frame and the outermost exception come last.
    bool m_reversed = false;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& before)
{
    const auto frame = readRubyFrame(trimmed(line.body));
    if (!frame || (frame->message && frame->message->starts_with("warning: ")))
        return nullptr;
    if (frame->message || frame->numbered)
        return startParser<RubyParser>(line);
    const std::span<const LogLine> opening = openingOf(line, before(), classify);
    const std::size_t announcement = fromLast(before().first(before().size() - opening.size()), Aborted, 0).size();
    return startParser<RubyParser>(line, before().last(opening.size() + announcement));
}

} // namespace

TraceLanguage rubyLanguage()
{
    return {{":in `", ":in '"}, start};
}

} // namespace tracefold

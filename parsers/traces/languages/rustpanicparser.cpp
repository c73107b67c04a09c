// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/languages.h"
#include "parsers/traces/languages/opening.h"
#include "parsers/traces/languages/rustbacktrace.h"

#include <algorithm>

namespace tracefold {
namespace {

// thread 'main' (59814) panicked at src/main.rs:4:5:
const Pattern Panic(R"(thread '(.*?)'(?: \(\d+\))? (?:panicked at |(has overflowed its stack)))");
// src/main.rs:4:5:
const Pattern NewPlace(R"(^([^'].*?):(\d+):\d+:(?: (.*))?$)");
// 'index out of bounds', src/main.rs:4:5
const Pattern OldPlace(R"(^(.*)', (.+?):(\d+)(?::\d+)?$)");
// memory allocation of 35184372088832 bytes failed
const Pattern Allocation(R"(^memory allocation of \d+ bytes failed$)");
// left: 4
const Pattern Operand(R"(^(?:left|right): |^fatal runtime error: )");
// note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
const Pattern Note(R"(^note: (?:[Rr]un with `RUST_BACKTRACE|Some details are omitted))");

constexpr int MessageReach = 24;

bool lacksOwnPlace(const Frame& frame)
{
    return frame.file.empty() || frame.file.starts_with("/rustc/");
}

/// Reads a panic in the form of Rust 1.73 and later, or the quoted one before that.
class RustPanicParser : public CopyableParser<RustPanicParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = trimmed(line.body);
        if (const Match panic = Panic.match(text))
            return m_chain.empty() ? begin(line, panic) : Verdict::EndedBefore;
        if (m_chain.empty() && Allocation.matches(text)) {
            m_chain.open(line, TraceLink::None, {}, text);
            return Verdict::More;
        }
        if (m_chain.empty())
            return Verdict::EndedBefore;
        if (Note.matches(text)) {
            endMessage();
            m_chain.take(line);
        } else if (m_part != Part::Backtrace && isRustBacktraceTitle(text)) {
            endMessage();
            m_chain.take(line);
            m_part = Part::Backtrace;
        } else if (m_part == Part::Backtrace) {
            return readRustBacktrace(line, m_chain) ? Verdict::More : m_chain.decline(line, ChainBuilder::StrayLines);
        } else {
            return readMessage(line, text);
        }
        return Verdict::More;
    }

    std::vector<TraceChain> finish() override
    {
        if (m_chain.empty())
            return {};
        std::vector<Frame>& frames = m_chain.current().frames;
        if (m_place && frames.empty()) {
            frames.push_back(*m_place);
        } else if (m_place && std::ranges::all_of(frames, lacksOwnPlace)) {
            // Without debug information, only the header and the standard library have places.
            m_chain.traces().push_back({.kind = TraceKind::Rust,
                                        .link = TraceLink::Detail,
                                        .messageLine = m_place->lines.begin,
                                        .frames = {*m_place},
                                        .lines = {m_place->lines}});
        }
        return m_chain.finish(m_disposition);
    }

private:
    enum class Part { AwaitingMessage, InQuotes, Message, AfterMessage, Backtrace };

    Verdict begin(const LogLine& line, const Match& panic)
    {
        m_chain.open(line).thread = panic[1];
        const bool main = panic[1] == "main" || panic[1] == "<main>";
        m_disposition = main || !panic[2].empty() ? Disposition::Uncaught : Disposition::ThreadDied;
        const std::string_view rest = panic.rest();
        if (!panic[2].empty()) {
            m_chain.state(line, "stack overflow", panic[0]);
        } else if (const Match place = NewPlace.match(rest)) {
            m_chain.state(line, "panic", place[3]);
            notePlace(line, place[1], place.number(2));
            m_part = place[3].empty() ? Part::AwaitingMessage : Part::Message;
        } else if (const Match quoted = OldPlace.match(rest); quoted && rest.starts_with('\'')) {
            m_chain.state(line, "panic", quoted[1].substr(std::min<std::size_t>(1, quoted[1].size())));
            notePlace(line, quoted[2], quoted.number(3));
            m_part = Part::AfterMessage;
        } else {
            m_chain.state(line, "panic", rest.substr(rest.starts_with('\'') ? 1 : 0));
            m_part = Part::InQuotes;
        }
        return Verdict::More;
    }

    Verdict readMessage(const LogLine& line, std::string_view text)
    {
        if (m_part == Part::AwaitingMessage && !text.empty()) {
            m_chain.state(line, "panic", text);
            m_part = Part::Message;
        } else if (const Match end = m_part == Part::InQuotes ? OldPlace.match(text) : Match()) {
            m_chain.adoptAsMessage();
            m_chain.addMessage(line, end[1]);
            notePlace(line, end[2], end.number(3));
            m_part = Part::AfterMessage;
        } else if (m_part == Part::Message && m_chain.unbroken() && Operand.matches(text)) {
            m_chain.addMessage(line, text);
        } else {
            return m_chain.decline(line, m_part == Part::AfterMessage ? ChainBuilder::StrayLines : MessageReach);
        }
        return Verdict::More;
    }

    void endMessage()
    {
        if (m_part != Part::Message)
            return;
        m_chain.adoptAsMessage();
        m_part = Part::AfterMessage;
    }

    void notePlace(const LogLine& line, std::string_view file, int fileLine)
    {
        m_place = makeFrame({}, file, fileLine);
        m_place->lines = line.lines();
    }

    ChainBuilder m_chain{TraceKind::Rust};
    Disposition m_disposition = Disposition::Uncaught;
    Part m_part = Part::Message;
    /// Where the header says that it panicked.
    std::optional<Frame> m_place;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& before)
{
    const std::span<const LogLine> failed
        = isRustBacktraceTitle(trimmed(line.body)) ? fromLast(before(), Allocation, 0) : std::span<const LogLine>();
    return Allocation.matches(trimmed(line.body)) ? nullptr : startParser<RustPanicParser>(line, failed);
}

} // namespace

TraceLanguage rustPanicLanguage()
{
    return {{" panicked at ", " has overflowed its stack", "tack backtrace:"}, start};
}

} // namespace tracefold

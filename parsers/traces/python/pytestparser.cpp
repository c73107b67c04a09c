// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/pytestparser.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/python/chaindraft.h"
#include "parsers/traces/python/messagereader.h"
#include "parsers/traces/python/pythonlines.h"

#include <algorithm>
#include <utility>

namespace tracefold::python {
namespace {

// _________ test_total _________
const Pattern Title(R"(^_+ [^_ ].* _+$)");
// --------- Captured stdout call ---------
const Pattern Banner(R"(^[=!-]{3,} .+ [=!-]{3,}$)");
// What a failure's first line can be: self = <Store>
const Pattern Opening(R"(^(?:[\w.]+ = |@|(?:async )?def |class |> |\[gw\d+\] |\w+ while importing |\S+:\d+: in ))");
// The short style names a frame before its source: store.py:5: in load
const Pattern ShortFrame(R"(^(\S.*?):(\d+): in (\S+)$)");
// The long style names it after: store.py:16: ZeroDivisionError
const Pattern LongFrame(R"(^((?:[A-Za-z]:)?[^\s:=(]+(?: [^\s:=(]+)*\.\w+|<[^>]+>):(\d+):(?: ([\w.]+))?$)");
// E       assert 3 == 4
const Pattern ErrorLine(R"(^E(?:$|\s+(.*)))");
//     def price(order):
const Pattern Definition(R"(^(?:async )?def (\w+))");

constexpr std::string_view FrameSeparator = "_ _ _ _ ";
// A function's listing runs from its first line to the one that failed, documentation and all.
constexpr std::size_t MaxListingLines = 1'000;

class PytestParser : public CopyableParser<PytestParser>
{
public:
    explicit PytestParser(const LogLine& first)
        : m_hasHeaders(first.hasHeader())
    {
        if (Title.matches(trimmed(first.body)))
            m_draft.current().take(first.lines());
        else
            read(first);
    }

    Verdict feed(const LogLine& line) override
    {
        const std::string_view content = trimmed(line.body);
        if (Title.matches(content) || Banner.matches(content) || m_held.size() > MaxListingLines)
            return Verdict::EndedBefore;
        if (line.hasHeader() && !m_hasHeaders && indentOf(line.text) == 0)
            return Verdict::NotMine;
        if (!m_opened && !content.empty() && !Opening.matches(content) && !ErrorLine.matches(content))
            return Verdict::EndedBefore;
        return read(line);
    }

    std::vector<TraceChain> finish() override { return m_draft.finish(Disposition::Unknown); }

private:
    Verdict read(const LogLine& line)
    {
        const std::string_view content = trimmed(line.body);
        if (content.empty()) {
            m_held.add(line.lines());
            return Verdict::NotMine;
        }
        m_opened = true;
        Trace& trace = m_draft.current();
        if (const auto link = chainMarkerOf(content)) {
            m_held.moveTo(trace);
            m_draft.addEffect(*link);
            m_listing = {};
            m_failed = m_inShortFrame = m_inSyntaxError = false;
        } else if (const Match error = ErrorLine.match(content)) {
            readError(line, error[1]);
        } else if (const Match location = LongFrame.match(content)) {
            endLongFrame(line, location);
        } else if (m_failed) {
            // Local variables may follow, and then the location; anything else is the next output.
            return Opening.matches(content) && !ShortFrame.matches(content) ? hold(line) : Verdict::EndedBefore;
        } else if (const Match frame = ShortFrame.match(content)) {
            addInnerFrame(trace,
                          {.function = std::string(frame[3]),
                           .file = std::string(frame[1]),
                           .line = frame.number(2),
                           .lines = line.lines()});
            m_listing = {};
            m_inShortFrame = true;
        } else if (content.starts_with(FrameSeparator)) {
            m_listing = {};
            m_inShortFrame = false;
        } else if (m_inShortFrame) {
            Frame& last = trace.frames.back();
            if (headerOf(content) != Header::None || last.lines.size() > std::int64_t{MaxListingLines})
                return Verdict::EndedBefore;
            last.lines.end = line.lines().end;
            if (last.code.empty())
                last.code = content;
        } else {
            readListing(line, content);
            return hold(line);
        }
        m_held.moveTo(m_draft.current());
        m_draft.current().take(line.lines());
        return Verdict::More;
    }

    Verdict hold(const LogLine& line)
    {
        m_held.add(line.lines());
        return Verdict::More;
    }

    void readListing(const LogLine& line, std::string_view content)
    {
        if (m_listing.lines.empty()) {
            m_listing.lines = line.lines();
            m_marked = false;
        }
        m_listing.lines.end = line.lines().end;
        if (m_listing.function.empty())
            m_listing.function = Definition.match(content)[1];
        // In a quoted mail the mark of the failing line passes for a quote's; that line is the listing's last.
        const bool marked = content.starts_with("> ");
        if (marked || (!m_marked && !isAnnotation(content)))
            m_listing.code = trimmed(content.substr(marked ? 1 : 0));
        m_marked = m_marked || marked;
    }

    void endLongFrame(const LogLine& line, const Match& location)
    {
        Trace& trace = m_draft.current();
        Frame frame = std::exchange(m_listing, {});
        frame.file = location[1];
        frame.line = location.number(2);
        // The message stands between the last frame's listing and its location, and must not fold with the frame.
        if (frame.lines.empty())
            frame.lines = line.lines();
        else if (!m_failed)
            frame.lines.end = line.lines().end;
        addInnerFrame(trace, std::move(frame));
        if (trace.type.empty() && m_failed)
            trace.type = location[3];
    }

    void readError(const LogLine& line, std::string_view text)
    {
        Trace& trace = m_draft.current();
        const auto exception = exceptionOf(text);
        if (std::optional<Frame> frame = m_failed ? std::nullopt : frameOf(text)) {
            // A SyntaxError's place and source come before its name.
            frame->lines = line.lines();
            addInnerFrame(trace, std::move(*frame));
            m_inSyntaxError = true;
        } else if (m_inSyntaxError && !(exception && exception->sure)) {
            if (trace.frames.back().code.empty())
                trace.frames.back().code = text;
            trace.frames.back().lines.end = line.lines().end;
        } else if (m_failed) {
            addMessageLine(trace, line.number, text);
        } else {
            trace.type = exception ? exception->type : text.starts_with("assert ") ? "AssertionError" : "";
            trace.message = exception ? exception->message : text;
            trace.messageLine = line.number;
            m_failed = true;
            m_inSyntaxError = false;
        }
    }

    ChainDraft m_draft;
    HeldLines m_held;
    /// The frame in the long style that is being listed.
    Frame m_listing;
    bool m_marked = false;
    bool m_hasHeaders;
    bool m_opened = false;
    bool m_inShortFrame = false;
    bool m_inSyntaxError = false;
    /// The exception's line has been read.
    bool m_failed = false;
};

/// Where a failure began whose title is too long to be noticed, or was not pasted.
std::span<const LogLine> failureSoFar(std::span<const LogLine> before)
{
    const auto matching = [](const Pattern& pattern) {
        return [&pattern](const LogLine& line) { return pattern.matches(trimmed(line.body)); };
    };
    const auto title = std::find_if(before.rbegin(), before.rend(), matching(Title));
    if (title != before.rend())
        return {title.base() - 1, before.end()};
    const auto banner = std::find_if(before.rbegin(), before.rend(), matching(Banner));
    return {std::find_if(banner.base(), before.end(), matching(Opening)), before.end()};
}

} // namespace

std::unique_ptr<TraceParser> startPytest(const LogLine& line, const LinesBefore& before)
{
    const std::string_view content = trimmed(line.body);
    if (content.starts_with("___") && Title.matches(content))
        return std::make_unique<PytestParser>(line);
    if (!content.starts_with("E   ") && !content.starts_with(FrameSeparator))
        return nullptr;

    const std::span<const LogLine> earlier = failureSoFar(before());
    if (earlier.empty())
        return nullptr;
    auto parser = std::make_unique<PytestParser>(earlier.front());
    const auto goesOn = [&](const LogLine& each) { return parser->feed(each) != Verdict::EndedBefore; };
    return std::ranges::all_of(earlier.subspan(1), goesOn) && goesOn(line) ? std::move(parser) : nullptr;
}

} // namespace tracefold::python

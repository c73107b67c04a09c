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

// at async Server.handle [as _handle] (/app/server.js:115:5) {
// at file:///app/index.js:3699:18
const Pattern V8Frame(R"(^at (?:async )?(?|(.*?) \((?:eval at .*, )?(?:(.+?):(\d+)(?::\d+)?(?: <- .*)?)"
                      R"(|<anonymous>|native|index \d+|unknown location|(?:wasm|node):.*)\))"
                      R"(|()(?!\d\d?:\d\d)(\S+?|[A-Z]:\\.+?|/.+?):(\d+):\d+|()<anonymous>)( \{|,)?$)");
// render@https://example.org/app.js:10:5
// ❯ total src/cart.ts:12:9
const Pattern
    OtherFrame(R"(^(?|([^\s@]*|global code|module code)@((?:[\w-]+:/|/)\S+?)|❯ (?:(\S.*?) )?(\S+?)):(\d+):\d+$)");
// TypeError [ERR_INVALID_ARG_TYPE]: The "path" argument must be of type string
const Pattern
    Header(R"(^(?:\(node:\d+\) (?:\[\w+\] )?)?(?:UnhandledPromiseRejectionWarning: |(Uncaught) (?:\(in promise\) )?)?)"
           R"(((?:[A-Z][\w$.]*)?(?:Error|Exception|Warning)|Trace)(?: \[[^\]]+\])?(?:: ?(.*))?$)");
// Failed to save: TypeError: order is undefined
const Pattern Mention(R"((?<![\w$.])((?:[A-Z][\w$]*)?(?:Error|Exception))(?: \[[^\]]+\])?: (.*))");
// ● Cart › adds an item
// console.warn
const Pattern JestTitle(R"(^(?:● .+|(console\.(?:log|info|warn|error|debug))(?: \S+:\d+)?)$)");
// -   "total": 3,
const Pattern DiffLine(R"(^(?:[-+](?: |$)|@@ ))");
// > 182 |       .single();
const Pattern CodeFrame(R"(^(>)? *\d* ?\|(?: (.*))?$)");
// [cause]: Error: connect ECONNREFUSED 127.0.0.1:5432
const Pattern Cause(R"(^(?:\[cause\]|cause|[Cc]aused [Bb]y): +\[?)");
// Emitted 'error' event on Server instance at:
const Pattern FurtherStack(R"(^(?:Emitted '\w+' event (?:on \w+ instance )?at:|From previous event:)$)");
// ... 4 lines matching cause stack trace ...
const Pattern Omission(R"(^(?:\.\.\. \d+ lines matching cause stack trace \.\.\.|-{4,} ?(?:Async|async).*)$)");
// errno: -111,
const Pattern Property(R"(^(?:[\w$]+: |\[.+\]: |['"`\[\]{}<]|\.\.\. \d+ more |.*[,{\[]$|[\w.-]+$))");
// /app/index.js:12
const Pattern ThrowSite(R"(^((?:[A-Z]:\\|/|file:|node:)\S.*|\S+\.[cm]?[jt]s|\[\w+\]):(\d+)$)");
// ^^^^^
const Pattern Caret(R"(^\^+$)");

constexpr std::string_view Version = "Node.js v";
// From the place of a throw to the version, over a printed object.
constexpr int ThrownValueReach = 24;

std::string_view withoutLabel(std::string_view text)
{
    // gyp ERR! stack Error: not found: make
    static const Pattern Label(
        R"(^(?:npm (?:ERR!|error) +)?(?:(?:gyp|node-pre-gyp|npm|\d+) (?:ERR!|error|verb|verbose) stack +)?)");
    return Label.match(text).rest();
}

std::optional<Frame> readFrame(std::string_view text)
{
    const Match frame = (text.starts_with("at ") ? V8Frame : OtherFrame).match(text);
    if (!frame)
        return std::nullopt;
    return makeFrame(frame[1], frame[2], frame.number(3));
}

Opening classify(std::string_view text)
{
    text = withoutLabel(text);
    if (readFrame(text))
        return Opening::Frame;
    if (Header.matches(text) || JestTitle.matches(text))
        return Opening::Header;
    if (CodeFrame.matches(text))
        return Opening::Other;
    return Mention.matches(text) ? Opening::Mention : Opening::Other;
}

/// Reads a JavaScript error as V8, browsers and test runners print it.
class NodeParser : public CopyableParser<NodeParser>
{
public:
    Verdict feed(const LogLine& line) override
    {
        const std::string_view text = withoutLabel(trimmed(line.body));
        if (auto frame = readFrame(text))
            return addFrame(line, text, std::move(*frame));
        if (m_chain.empty())
            return begin(line, text);
        if (m_part == Part::Excerpt)
            return readExcerpt(line, text);
        if (m_part == Part::Message && m_depth == 0)
            return readMessage(line, text);
        return afterFrames(line, text);
    }

    std::vector<TraceChain> finish() override
    {
        if (m_chain.traces().size() == 1 && !m_chain.hasFrames()) {
            if (!m_site || m_part != Part::Frames)
                return {};
            // What was thrown is no Error, so it has no stack.
            m_chain.current().frames.push_back(*m_site);
        }
        placeThrowSite();
        m_chain.putLastCauseFirst();
        return m_chain.finish(m_disposition);
    }

private:
    enum class Part { Excerpt, Message, Frames };

    Verdict begin(const LogLine& line, std::string_view text)
    {
        m_chain.open(line);
        if (const Match site = ThrowSite.match(text)) {
            m_site = makeFrame({}, site[1], site.number(2));
            m_site->lines = line.lines();
            m_disposition = Disposition::Uncaught;
            m_part = Part::Excerpt;
        } else if (const Match title = JestTitle.match(text)) {
            m_inJest = true;
            if (!title[1].empty())
                m_disposition = Disposition::Ignored;
        } else {
            describe(line, text);
        }
        return Verdict::More;
    }

    Verdict readExcerpt(const LogLine& line, std::string_view text)
    {
        if (!m_pastCaret) {
            m_pastCaret = Caret.matches(text);
            if (!m_pastCaret)
                m_site->code = text;
            m_site->lines.end = line.lines().end;
        } else if (!text.empty()) {
            describe(line, text);
            m_part = Part::Message;
        }
        m_chain.take(line);
        return Verdict::More;
    }

    void describe(const LogLine& line, std::string_view text)
    {
        if (const Match header = Header.match(text)) {
            m_chain.state(line, header[2], header[3]);
            if (!header[1].empty())
                m_disposition = Disposition::Uncaught;
            else if (m_chain.traces().size() == 1 && (header[2].ends_with("Warning") || header[2] == "Trace"))
                m_disposition = Disposition::Ignored;
        } else if (const Match mention = Mention.match(text)) {
            m_chain.state(line, mention[1], mention[2]);
        } else {
            m_chain.state(line, {}, text);
        }
    }

    Verdict readMessage(const LogLine& line, std::string_view text)
    {
        if (JestTitle.matches(text))
            return Verdict::EndedBefore;
        if (m_site && text.starts_with(Version)) {
            m_chain.adoptAsMessage();
            m_chain.take(line);
            m_part = Part::Frames;
            return Verdict::More;
        }
        if (const Trace& trace = m_chain.current(); trace.type.empty() && trace.message.empty() && !text.empty()) {
            describe(line, text);
            return Verdict::More;
        }
        // Taking a diff as it comes keeps the trace open, however long the diff is.
        if (m_inJest && DiffLine.matches(text)) {
            m_chain.adoptAsMessage();
            m_chain.addMessage(line, text);
            return Verdict::More;
        }
        const Match code = CodeFrame.match(text);
        if (!code)
            return m_chain.decline(line,
                                   m_chain.traces().size() == 1 ? ChainBuilder::AnyLines : ChainBuilder::StrayLines);
        m_chain.adoptAsMessage();
        m_chain.take(line);
        if (!code[1].empty())
            m_quotedCode = trimmed(code[2]);
        return Verdict::More;
    }

    Verdict addFrame(const LogLine& line, std::string_view text, Frame frame)
    {
        if (m_chain.empty())
            m_chain.open(line);
        if (m_part == Part::Message)
            m_chain.adoptAsMessage();
        // Jest quotes the first frame that is not a dependency's.
        if (!m_quotedCode.empty() && !frame.file.empty() && !contains(frame.file, "node_modules"))
            frame.code = std::exchange(m_quotedCode, {});
        m_part = Part::Frames;
        m_depth += text.ends_with('{') ? 1 : 0;
        m_chain.addFrame(line, std::move(frame));
        return Verdict::More;
    }

    Verdict afterFrames(const LogLine& line, std::string_view text)
    {
        const Match cause = Cause.match(text);
        if (cause && m_chain.gap() == 0 && classify(cause.rest()) != Opening::Other) {
            openNested(line, cause.rest(), TraceLink::Wraps);
        } else if (m_depth > 0 && !text.empty()) {
            return readProperty(line, text);
        } else if (m_chain.gap() == 0 && FurtherStack.matches(text)) {
            m_chain.open(line, TraceLink::Detail, {}, text);
        } else if (m_chain.gap() == 0 && Omission.matches(text)) {
            m_chain.take(line);
        } else if (m_chain.gap() == 0 && text.starts_with(Version)) {
            m_chain.take(line);
            m_disposition = Disposition::Uncaught;
            return Verdict::Done;
        } else if (classify(text) != Opening::Other || ThrowSite.matches(text) || CodeFrame.matches(text)) {
            return Verdict::EndedBefore;
        } else {
            // After a blank line, other text is the next report's.
            return m_chain.decline(line, m_chain.unbroken() ? 1 : 0);
        }
        return Verdict::More;
    }

    Verdict readProperty(const LogLine& line, std::string_view text)
    {
        const Match nested = Mention.match(text);
        // Error: connect ECONNREFUSED ::1:80, among the errors of an AggregateError
        if (nested && !text.ends_with(',') && !contains(text.substr(0, nested.begin()), "'")) {
            openNested(line, nested[0], TraceLink::Detail);
            return Verdict::More;
        }
        if (Omission.matches(text)) {
            m_chain.take(line);
            return Verdict::More;
        }
        if (!Property.matches(text))
            return m_chain.decline(line, 1);
        const bool closes = text.starts_with('}') || text.starts_with(']');
        const bool opens = text.ends_with('{') || text.ends_with('[');
        m_depth += (opens ? 1 : 0) - (closes ? 1 : 0);
        m_chain.addMessage(line, opens || closes ? "" : text);
        return Verdict::More;
    }

    void openNested(const LogLine& line, std::string_view text, TraceLink link)
    {
        // [Error: ENOENT: no such file or directory] {
        if (text.ends_with("] {")) {
            text.remove_suffix(3);
            ++m_depth;
        }
        m_chain.open(line, link);
        describe(line, text);
        m_part = Part::Message;
    }

    /// The excerpt above an uncaught error quotes a frame or, for a syntax error, a place that no frame has.
    void placeThrowSite()
    {
        if (!m_site)
            return;
        std::vector<Trace>& traces = m_chain.traces();
        const auto frame = std::ranges::find_if(traces.front().frames, [&](const Frame& candidate) {
            return candidate.file == m_site->file && candidate.line == m_site->line;
        });
        if (frame != traces.front().frames.end()) {
            frame->code = m_site->code;
        } else if (traces.front().type == "SyntaxError" && !m_site->file.starts_with("node:")) {
            traces.insert(traces.begin() + 1,
                          {.kind = TraceKind::Node,
                           .link = TraceLink::Detail,
                           .messageLine = m_site->lines.begin,
                           .frames = {*m_site},
                           .lines = {m_site->lines}});
        }
    }

    ChainBuilder m_chain{TraceKind::Node};
    Disposition m_disposition = Disposition::Unknown;
    Part m_part = Part::Message;
    std::optional<Frame> m_site;
    std::string m_quotedCode;
    /// Of the brackets around an error's properties.
    int m_depth = 0;
    bool m_inJest = false;
    bool m_pastCaret = false;
};

std::unique_ptr<TraceParser> start(const LogLine& line, const LinesBefore& before)
{
    const std::string_view text = withoutLabel(trimmed(line.body));
    // systemd's status has the same bullet before a unit's name.
    if (text.starts_with("● ") && text != "● Console" && !contains(text.substr(0, text.find(" - ")), ".s"))
        return startParser<NodeParser>(line);
    if (const auto thrown
        = text.starts_with(Version) ? fromLast(before(), ThrowSite, ThrownValueReach) : std::span<const LogLine>();
        !thrown.empty())
        return startParser<NodeParser>(line, thrown);
    if (!readFrame(text))
        return nullptr;
    const std::span<const LogLine> opening = openingOf(line, before(), classify);
    // Above an uncaught error stand its place, the source line and a caret.
    const std::span<const LogLine> above = before().first(before().size() - opening.size());
    const bool quoted = !opening.empty() && !fromLast(above, Caret, 0).empty();
    const std::size_t excerpt = quoted ? fromLast(above, ThrowSite, 2).size() : 0;
    return startParser<NodeParser>(line, before().last(opening.size() + excerpt));
}

} // namespace

TraceLanguage nodeLanguage()
{
    return {{"    at ", ".js:", ".js?", ".mjs:", ".cjs:", ".jsx:", ".ts:", ".tsx:", ".vue:", "(node:", "<anonymous>",
             "● ", std::string(Version)},
            start};
}

} // namespace tracefold

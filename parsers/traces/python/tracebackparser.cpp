// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/tracebackparser.h"

#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/python/preamble.h"

namespace tracefold::python {
namespace {

// +-+---------------- 1 ----------------
// +------------------------------------
const Pattern GroupRule(R"(^\+(?:-\+)?-{8,}(?: (\d+|\.\.\.) -+)?$)");
// Cell In[1], line 1
const Pattern CellWithSyntaxError(R"(^(Cell In ?\[\d+\]), line (\d+)$)");

// Lines that may be more of a statement, where no indentation shows it.
constexpr std::size_t MaxUnsureLines = 12;
// After more foreign lines than this, only a name that is surely an exception's ends a stack.
constexpr int MaxLinesBeforeDoubtfulName = 2;

/// The same for all headers that one logging call prints, and 0 for a line without one.
std::size_t recordOf(const LogLine& line)
{
    auto hash = static_cast<std::size_t>(line.level);
    for (const char c : line.text.substr(0, line.text.size() - line.body.size()))
        hash = isLetter(c) ? hash * 31 + static_cast<std::size_t>(c) : hash;
    return line.hasHeader() ? hash * 2 + 1 : 0;
}

} // namespace

std::optional<TracebackParser> TracebackParser::start(const LogLine& line, const LinesBefore& before)
{
    const std::string_view content = trimmed(line.body);
    const Header header = headerOf(content);
    const Match cell = header == Header::None ? CellWithSyntaxError.match(content) : Match();
    if (header == Header::None && !cell && !(content.starts_with("File ") && frameOf(content)))
        return std::nullopt;

    TracebackParser parser;
    parser.m_record = recordOf(line);
    parser.m_headerless = header == Header::None;
    parser.m_disposition = readPreamble(before(), parser.m_draft)
                               .value_or(header == Header::Stack ? Disposition::Ignored : Disposition::Unknown);
    if (cell) {
        addInnerFrame(parser.m_draft.current(),
                      {.file = std::string(cell[1]), .line = cell.number(2), .lines = line.lines()});
        parser.take(parser.inputOf(line));
    } else {
        parser.beginStack(parser.inputOf(line));
    }
    return parser;
}

TracebackParser::Input TracebackParser::inputOf(const LogLine& line) const
{
    const bool otherRecord = line.hasHeader() && recordOf(line) != m_record;
    // What looks like a header in a trace without any may be an exception's name: "error: [Errno 2]".
    Input input{.line = line, .text = otherRecord && m_record == 0 ? line.text : line.body, .otherRecord = otherRecord};
    input.content = trimmed(input.text);
    input.header = headerOf(trimmed(line.body));
    if (m_inGroup && input.content.starts_with('|')) {
        input.text.remove_prefix(indentOf(input.text) + 1);
        input.content = trimmed(input.text);
        input.inMargin = true;
    }
    return input;
}

bool TracebackParser::collidesWith(const LogLine& line) const
{
    if (m_state != State::Frames || m_headerless || m_inGroup || !std::holds_alternative<PlainStack>(m_stack))
        return false;
    const std::string_view content = trimmed(line.body);
    const Header header = headerOf(content);
    return (header == Header::Traceback || header == Header::Quoted) && !exceptionOf(content)
        && !inputOf(line).otherRecord;
}

Verdict TracebackParser::feed(const LogLine& line)
{
    const Input input = inputOf(line);
    if (input.content.empty()) {
        m_held.add(line.lines());
        return input.inMargin ? take(input) : Verdict::NotMine;
    }
    if (m_inGroup && readGroupRule(input))
        return Verdict::More;
    if (const auto link = chainMarkerOf(input.content))
        return readMarker(input, *link);

    switch (m_state) {
    case State::Frames:
    case State::BareFrames:
        return readFrames(input);
    case State::Construct:
        return readConstruct(input);
    case State::Message:
        return readMessage(input);
    case State::AwaitingTrace:
        break;
    }
    return readAwaited(input);
}

Verdict TracebackParser::take(const Input& input)
{
    m_held.moveTo(m_draft.current());
    m_draft.current().take(input.line.lines());
    m_foreignLines = 0;
    m_bareMessage.reset();
    return Verdict::More;
}

Verdict TracebackParser::beginStack(const Input& input)
{
    if (input.header == Header::IPython)
        m_stack = IPythonStack(trimmed(input.line.body));
    else if (input.header == Header::Rich)
        m_stack = RichStack();
    else
        m_stack = PlainStack();
    m_state = input.header == Header::Stack ? State::BareFrames : State::Frames;
    m_wrapsLines = m_wrapsLines || input.header == Header::Rich;
    m_inGroup = m_inGroup || input.header == Header::Group;
    m_endBeforeDoubt.reset();
    if (input.header == Header::None)
        return readFrames(input);
    return take(input);
}

/// Stacks without headers follow each other with nothing to mark it, except that the outermost frame comes again.
bool TracebackParser::startsAnew(const Input& input) const
{
    if (!m_headerless || frames().empty())
        return false;
    const std::optional<Frame> frame = frameOf(input.content);
    return frame && frame->line == frames().front().line && frame->file == frames().front().file
        && (m_foreignLines > 0 || frame->function == "<module>");
}

StackLine TracebackParser::readStackLine(const Input& input)
{
    Trace& trace = m_draft.current();
    const LineRange lines = input.line.lines();
    if (auto* plain = std::get_if<PlainStack>(&m_stack))
        return plain->read(input.text, lines, m_foreignLines > 0, trace);
    if (auto* rich = std::get_if<RichStack>(&m_stack))
        return rich->read(input.text, lines, trace);
    return std::get<IPythonStack>(m_stack).read(input.text, lines, trace);
}

Verdict TracebackParser::readFrames(const Input& input)
{
    if (input.header != Header::None && !exceptionOf(input.content)) {
        // A logger's record may land in the middle of a traceback, which then goes on.
        return input.otherRecord && !m_headerless ? Verdict::NotMine : Verdict::EndedBefore;
    }
    if (startsAnew(input))
        return Verdict::EndedBefore;
    if (input.otherRecord && !frameOf(input.content)) {
        const auto exception = exceptionOf(input.content);
        const bool named = exception && (exception->sure || exception->type == "error");
        return named && m_record == 0 && m_state == State::Frames ? readException(input) : readForeign(input);
    }
    // The first frame shows whether every line has a logger's header, or only the first.
    if (frames().empty()) {
        m_record = recordOf(input.line);
        if (input.otherRecord)
            return readFrames(inputOf(input.line));
    }

    const StackLine kind = readStackLine(input);
    if (kind == StackLine::Own)
        return take(input);
    if (m_state == State::BareFrames) {
        m_state = State::Message;
        return m_draft.current().link == TraceLink::Detail ? readMessage(input) : Verdict::EndedBefore;
    }
    if (kind == StackLine::Exception
        && (m_foreignLines <= MaxLinesBeforeDoubtfulName || exceptionOf(input.content)->sure))
        return readException(input);
    if (kind != StackLine::Perhaps || m_held.size() >= MaxUnsureLines)
        return readForeign(input);
    if (m_held.empty() && m_foreignLines == 0)
        m_bareMessage = {input.line.number, std::string(input.content)};
    m_held.add(input.line.lines());
    return Verdict::NotMine;
}

Verdict TracebackParser::readForeign(const Input& input)
{
    if (m_foreignLines++ == 0 && m_held.empty() && !input.otherRecord)
        m_bareMessage = {input.line.number, std::string(input.content)};
    m_held.clear();
    return Verdict::NotMine;
}

Verdict TracebackParser::readException(const Input& input)
{
    const ExceptionLine exception = *exceptionOf(input.content);
    Trace& trace = m_draft.current();
    m_endBeforeDoubt.reset();
    if (!exception.sure && !trace.frames.empty())
        m_endBeforeDoubt = trace.extent().end;
    take(input);
    trace.type = exception.type;
    trace.message = exception.message;
    trace.messageLine = input.line.number;
    if (exception.type.ends_with("ChildFailedError"))
        m_launcherRules = 0;

    // ImportError: Traceback (most recent call last):
    if (input.header == Header::Traceback && input.content.ends_with(':')) {
        m_draft.addCause();
        m_endBeforeDoubt.reset();
        m_stack = PlainStack();
        m_state = State::Frames;
        return Verdict::More;
    }
    m_state = State::Message;
    m_message = MessageReader(input.text, m_wrapsLines);
    return Verdict::Shared;
}

Verdict TracebackParser::readMarker(const Input& input, TraceLink link)
{
    // A quoted traceback ends in a line break of its own, so a second blank line shows that the quotation is over.
    const bool outermost = m_inGroup ? !input.inMargin : m_held.blanksAtEnd() >= 2;
    m_held.moveTo(m_draft.subject());
    if (m_state != State::AwaitingTrace && outermost)
        m_draft.addOutermost(link);
    else if (m_state != State::AwaitingTrace)
        m_draft.addEffect(link);
    m_inGroup = input.inMargin;
    m_headerless = false;
    m_state = State::AwaitingTrace;
    return take(input);
}

Verdict TracebackParser::readAwaited(const Input& input)
{
    if (input.header != Header::None || frameOf(input.content))
        return beginStack(input);
    const auto exception = exceptionOf(input.content);
    if (exception && (exception->sure || input.inMargin))
        return readException(input);
    // The end of a wrapped marker, or "and 3 more exceptions".
    if (input.inMargin || isRule(input.content) || (input.content.ends_with(':') && !input.otherRecord))
        return take(input);
    return readForeign(input);
}

bool TracebackParser::readGroupRule(const Input& input)
{
    const Match rule = GroupRule.match(input.content);
    if (!rule)
        return false;
    if (rule[1] == "1")
        m_draft.addCause();
    else if (rule.number(1) > 1)
        m_draft.addSibling();
    m_state = rule.number(1) > 0 ? State::AwaitingTrace : State::Message;
    m_endBeforeDoubt.reset();
    take(input);
    return true;
}

std::vector<TraceChain> TracebackParser::finish()
{
    if (m_headerless && m_state == State::Frames && m_draft.current().link == TraceLink::None) {
        Trace& trace = m_draft.current();
        // One line that names a file is no stack.
        if (trace.frames.size() < 2)
            return {};
        if (m_bareMessage) {
            trace.message = m_bareMessage->text;
            trace.messageLine = m_bareMessage->number;
            trace.take(LineRange::of(trace.messageLine));
        }
    }
    return m_draft.finish(m_disposition);
}

} // namespace tracefold::python

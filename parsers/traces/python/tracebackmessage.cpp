// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/python/tracebackparser.h"

#include "core/linelist.h"
#include "core/pattern.h"
#include "core/text.h"
#include "parsers/traces/python/constructstack.h"

// The half of TracebackParser that reads on after an exception's line: the sections, reports and stacks that a message
// may hold.
namespace tracefold::python {
namespace {

// - C++ Call Stack: (For framework developers)
const Pattern SectionTitle(R"(^- [A-Z][\w +]*:(?: \(.*\))?$)");
//   exitcode  : 1 (pid: 4242)
const Pattern LauncherLine(R"(^(?:.* FAILED$|(?:Other )?Failures:|Root Cause|<NO_OTHER_FAILURES>|\[\d+\]:$)"
                           R"(|(?:time|host|rank|exitcode|error_file|traceback|msg)\s*:))");

} // namespace

void TracebackParser::withdrawException()
{
    Trace& trace = m_draft.current();
    trace.type.clear();
    trace.message.clear();
    trace.moreMessage.clear();
    removeLines(trace.lines, {*m_endBeforeDoubt, trace.extent().end});
    m_endBeforeDoubt.reset();
    m_held.clear();
    m_state = State::Frames;
}

Verdict TracebackParser::readConstruct(const Input& input)
{
    if (input.otherRecord)
        return Verdict::NotMine;
    if (input.header == Header::None && readConstructLine(input.text, input.line.lines(), m_draft.current()))
        return take(input);
    m_state = State::Message;
    m_message = MessageReader();
    return readMessage(input);
}

bool TracebackParser::readSectionTitle(const Input& input)
{
    if (!isRule(m_held.lastText()) || m_held.blanksAtEnd() > 0 || !SectionTitle.matches(input.content))
        return false;
    m_endBeforeDoubt.reset();
    if (!contains(input.content, "Net Construct")) {
        m_message.accept(input.line.lines(), input.text, m_held, m_draft.subject());
        m_message.beginSection(input.content);
        return true;
    }
    const LineRange rule = m_held.takeLast();
    m_held.moveTo(m_draft.subject());
    m_draft.addDetail(TraceKind::Construct);
    m_draft.current().take(rule);
    m_state = State::Construct;
    take(input);
    return true;
}

bool TracebackParser::readLauncherReport(const Input& input)
{
    if (!m_launcherRules || !(isRule(input.content) || LauncherLine.matches(input.content)))
        return false;
    if (input.header == Header::Traceback) {
        // The first rank to fail is listed last.
        m_held.moveTo(m_draft.outermost());
        m_draft.addRoot();
        beginStack(input);
        return true;
    }
    m_held.add(input.line.lines(), input.content);
    m_held.moveTo(m_draft.outermost());
    m_message = MessageReader();
    if (input.content.starts_with('=') && ++*m_launcherRules == 2)
        m_launcherRules.reset();
    return true;
}

/// A header or a frame after an exception: either its message quotes a stack, or another trace begins.
Verdict TracebackParser::readStackInMessage(const Input& input)
{
    const Trace& subject = m_draft.subject();
    const bool adjacent = m_held.lastText().empty() || isRule(m_held.lastText());
    const bool announced = adjacent && m_message.announcesMore();
    const bool framesOnly = input.header == Header::None;
    const bool cause = input.header == Header::Quoted || (input.header == Header::Traceback && announced)
        || (input.header == Header::IPython && subject.type.ends_with("ExecutionError"))
        || (framesOnly && (contains(subject.type, "RayTaskError") || subject.message == "in user code:"));
    // Caused by op 'MatMul', defined at:
    const bool detail = framesOnly ? announced || m_held.lastText().ends_with(':') : input.header == Header::Stack;
    if (input.otherRecord || (m_message.ended() && input.header != Header::IPython) || !(cause || detail))
        return Verdict::EndedBefore;

    m_held.moveTo(m_draft.subject());
    if (cause) {
        m_draft.addCause();
        return beginStack(input);
    }
    m_draft.addDetail(TraceKind::Python);
    m_endBeforeDoubt.reset();
    m_message = MessageReader();
    m_stack = PlainStack();
    m_state = State::BareFrames;
    return framesOnly ? readFrames(input) : take(input);
}

Verdict TracebackParser::readMessage(const Input& input)
{
    if (readLauncherReport(input) || readSectionTitle(input))
        return Verdict::More;
    const bool frame = input.content.starts_with("File \"") && frameOf(input.content);
    if (m_endBeforeDoubt && m_held.blanksAtEnd() == 0) {
        const auto exception = exceptionOf(input.content);
        if (frame || (exception && exception->sure && !contains(m_draft.current().type, "."))) {
            withdrawException();
            return readFrames(input);
        }
    }
    if (input.inMargin && input.header == Header::None) {
        m_message.accept(input.line.lines(), input.text, m_held, m_draft.subject());
        return Verdict::More;
    }
    if (frame || input.header != Header::None)
        return readStackInMessage(input);
    if (isConstructFrame(input.content) && !m_message.ended()) {
        m_held.moveTo(m_draft.subject());
        m_draft.addDetail(TraceKind::Construct);
        m_endBeforeDoubt.reset();
        m_state = State::Construct;
        return readConstruct(input);
    }
    return m_message.read(input.line, input.text, input.otherRecord, m_held, m_draft.subject());
}

} // namespace tracefold::python
